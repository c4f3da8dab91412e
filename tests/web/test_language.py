"""Each page can switch language, and then has nothing of ours in the other."""

import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest

from noc_combat import Propose
from noc_combat.engine.armoury import ENGLISH_NAMES, WEAPONS
from noc_combat.files.example_words import in_language, name_in, words_of
from noc_combat.files.examples import EXAMPLES, example, stock_profiles
from noc_combat.store import library as stored
from noc_combat.table.requests import Autoplay
from noc_combat.text.translator import LANGUAGES, Translator, catalogue
from noc_combat.web import rendering
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import drawn, words

SHIPPED = [*stock_profiles(), *map(example, EXAMPLES)]
FRENCH = {text for each in SHIPPED for text in words_of(each)}
OTHER = dict(zip(LANGUAGES, reversed(LANGUAGES), strict=True))
HELP = Path(rendering.__file__).with_name("templates") / "help"
_LINK = re.compile(r'(?:href|data-dialog)="(/[^"#]*)')
_READ_OUT = re.compile(r'(?:title|aria-label|placeholder|alt)="([^"]*)"')


def vocabulary(language):
    """The words of our messages, help, armoury and examples in that language."""
    messages = [text.partition("=")[2] for text in catalogue(language).values()]
    messages.append(words((HELP / f"{language}.html").read_text(encoding="utf-8")))
    prose = re.sub(r"\$\w+|\*?\[\w+\]", " ", " ".join(messages))
    gear = map(Translator(language).gear, ENGLISH_NAMES)
    examples = (name_in(Translator(language).gear(text), language) for text in FRENCH)
    return set(re.findall(r"[^\W\d_]{4,}", " ".join([prose, *gear, *examples]).lower()))


def strays(html, language, foreign):
    html = re.sub(rf'<(\w+)[^>]* lang="{OTHER[language]}".*?</\1>|<code>.*?</code>', "", html)
    text = words(html) + unescape(" ".join(_READ_OUT.findall(html)))
    return set(re.findall(r"[^\W\d_]{4,}", re.sub(r"\S*/\S*", "", text).lower())) & foreign


def walk(client, *paths):
    """Each page and dialog that links lead to."""
    seen, waiting = set(paths), list(paths)
    while waiting:
        response = client.get(path := waiting.pop(), headers={"Accept": "text/html"})
        if response.headers["content-type"].startswith("text/html"):
            yield path, response.text
            links = set(map(unescape, _LINK.findall(response.text))) - seen
            seen |= links
            waiting += sorted(each for each in links if not each.startswith("/static"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_has_a_word_of_the_other_language(table, loi, client_for, language):
    foreign = vocabulary(OTHER[language]) - vocabulary(language)
    loi.post("/language", data={"language": language})
    loi.post("/fights/example")
    phone = client_for(table.take_seat("Irena"))
    phone.post("/language", data={"language": language})
    pages = []
    for step in range(40):
        play(table, Autoplay(table.fight.decisions()[0].who))
        if step % 3 == 0:
            pages += [("/fight", loi.get("/fight").text), ("/play", phone.get("/play").text)]
        if table.fight.winner:
            break
    encounter = next(each.id for each in table.library.items() if each.shelf == "encounters")
    editor = f"/encounters/{encounter}"
    pages += [*walk(loi, "/", editor, "/nowhere"), *walk(phone, "/play", "/screen", "/library")]
    assert len({path for path, _ in pages}) > 40
    found = {path: strays(html, language, foreign) for path, html in pages}
    assert {path: each for path, each in found.items() if each} == {}
    whole = [(path, html) for path, html in pages if html.startswith("<!doctype")]
    assert [path for path, html in whole if 'name="language"' not in html] == []


def test_the_glossary_has_every_word_of_the_examples_and_goes_both_ways():
    cast = (each for id in EXAMPLES for each in example(id).combatants)
    kept = {each.name for each in cast if each.side == "hero"} | WEAPONS.keys()
    assert {text for text in FRENCH - kept if name_in(text, "en") == text} == set()
    for french in SHIPPED:
        english = in_language(french, "en")
        assert english.name != french.name
        assert in_language(english, "fr") == french


def test_reading_in_english_stores_nothing_and_spares_her_own_words(table, loi):
    informer = next(each for each in table.library.items() if each.content.name == "Indicateur")
    table.library.edit(informer.id, replace(informer.content, notes="Mon voisin"))
    table.library.save(enemy("Sergent"))
    before = stored.items(table.database)
    loi.post("/language", data={"language": "en"})
    shown = words(loi.get("/library").text)
    assert all(each in shown for each in ("Night bailiff", "Indicateur", "Sergent"))
    assert stored.items(table.database) == before
    assert table.library.free_name(enemy("Night bailiff")) == "Night bailiff (2)"
    assert table.library.free_name(enemy("Huissier de nuit")) == "Huissier de nuit (2)"


def test_an_open_editor_follows_the_language_until_she_writes_in_it(table, loi):
    quay = next(each.id for each in table.library.items() if "quai" in each.content.name)
    editor = f"/encounters/{quay}"
    assert "Chien de garde" in loi.get(editor).text
    loi.post("/language", data={"language": "en"})
    assert "Guard dog" in loi.get(editor).text
    command = {"command": {"do": "correct", "who": "Guard dog", "name": "Rex"}}
    assert loi.post(f"/api/v1/commands?encounter={quay}", json=command).is_success
    loi.post("/language", data={"language": "fr"})
    assert "Sergeant" in loi.get(editor).text


def test_an_example_that_has_begun_keeps_its_names_and_she_is_told(table, loi, client_for):
    loi.post("/fights/example")
    assert "keeps its names" in loi.post("/language", data={"language": "en"}).json()["say"]
    assert "Sergent" in table.fight.combatants
    guest = client_for(table.seats.invitation)
    assert "say" not in guest.post("/language", data={"language": "en"}).json()


def test_a_ready_action_is_read_in_each_ones_language(table):
    open_fight(table, hero("Irena", instinct=2), enemy("G"))
    play(table, Propose("Irena", "Bousculer", "G", "shove"))
    for region, seat in (("slips", None), ("journal", None), ("stage", "Irena")):
        assert "Bousculer" not in words(drawn(table, region, seat, "en"))
        assert "Bousculer" in words(drawn(table, region, seat))
