"""The whole sheet on the phone, in the roster, on the map, and in the lines that sum a sheet up."""

import re

import pytest

from noc_combat import Act, Correct, Direct, stock_weapon
from noc_combat.engine.combatants import DOMAINS, GAUGES, TALENTS
from noc_combat.engine.commands import AddMark, CorrectTable, Harm, Survive
from noc_combat.engine.marks import Mark, Scars
from noc_combat.engine.rules import Rules
from noc_combat.text.translator import LANGUAGES, Translator, catalogue
from noc_combat.web.widgets import profile_text
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import drawn, words

t = Translator()


def phone_sheet(table, name="A"):
    """The words in view, and those in the fold."""
    in_view, _, folded = drawn(table, "sheet", name).partition("<details")
    return words(in_view), words(folded)


def entry(table, name, viewer=None):
    roster = drawn(table, "order" if viewer else "roster", viewer)
    return re.search(rf'<li [^>]*data-name="{name}".*?</li>', roster, re.S)[0]


def token(table, name, viewer=None):
    pieces = drawn(table, "map", viewer).split('<g class="token ')
    return next(each for each in pieces if f'data-token="{name}"' in each)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_threshold_has_a_name(language):
    needed = {f"threshold-{gauge}-{rank}" for gauge in GAUGES for rank in (1, 2, 3)}
    assert needed <= catalogue(language).keys()


def test_a_plain_sheet_keeps_all_but_the_fight_in_its_fold(table):
    open_fight(table, hero("A", trauma=2, traque=1, soul=4, rank=3), enemy("B"))
    in_view, folded = phone_sheet(table)
    assert in_view == (
        "Ma fiche A Blessures 0/10 · indemne Vécu 0 Espoir 0 Singularité 0 Action 2 Combat 0"
        " Constitution 0 Déplacement 0 Instinct 0 Lumière 0 Armure 0"
    )
    assert [key for key in (*DOMAINS, *TALENTS, *GAUGES) if t(f"key-{key}") not in folded] == []
    for told in (
        "Âme 4 dés",
        "Rang 3",
        "Traque 1/10 signalé à 5 · recherché à 8 · pourchassé à 10",
    ):
        assert told in folded


def test_each_penalty_is_told_with_its_cause(table):
    marks = (Mark("Ivre", 2, -1, "combat"),)
    sheet = {"action": 5, "combat": 4, "bulky": True, "fatigued": True, "marks": marks}
    open_fight(table, hero("A", wounds=5, trauma=8, scars=Scars(trauma=1), **sheet), enemy("B"))
    in_view, folded = phone_sheet(table)
    assert (
        "Blessures 5/10 · choqué Trauma 8/10 · traumatisé"
        " Blessures · −1 dé dans chaque Domaine"
        " Trauma · −1 dé dans chaque Domaine · −1 à tous les Talents"
        " fatigue · −1 à tous les Talents"
        " armure encombrante · −1 en Déplacement"
        " Ivre (−1 en Combat, 2 rounds) Vécu"
    ) in in_view
    assert "Action 5 3 Combat 4 1" in in_view
    assert "traumatisé · 1 séquelle" in folded
    assert "Âme 2 0 dé Extase 0 −1" in folded


def test_thresholds_follow_the_house_rules_and_the_most_wounds(table):
    table.set_rules(Rules(shocked_at=3, crippled_at=6))
    open_fight(table, hero("A", trauma=3, noirceur=6, max_wounds=5), enemy("B"))
    in_view, folded = phone_sheet(table)
    assert "Trauma 3/10 · choqué Noirceur 6/10 · possédé" in in_view
    assert "indemne choqué à 3 · hors de combat à 5 Trauma" in folded
    assert "Trauma 3 : choqué" in words(entry(table, "A"))


def test_someone_mad_is_not_said_to_be_out_by_wounds(table):
    open_fight(table, hero("A"), hero("Z"), enemy("B"))
    play(table, Harm("A", 10, "trauma"))
    assert "Blessures 0/10 · indemne Trauma 10/10 · fou" in phone_sheet(table)[0]
    assert "hors de combat Trauma 10 : fou" in words(entry(table, "A"))


def test_secret_marks_and_the_gauges_of_a_rouage_change_nothing_for_players(table):
    open_fight(table, hero("A", position=(0, 0)), enemy("B", position=(3, 0)))

    def seen():
        return [drawn(table, region, "A") for region in ("sheet", "vitals", "order", "map")]

    before = seen()
    play(table, AddMark(("A", "B"), "Maudit", bonus=-2, secret=True))
    play(table, Correct("B", trauma=8, traque=9, fatigued=True, scars=Scars(trauma=1)))
    assert seen() == before
    assert "Trauma 8 : traumatisé Fatigué Maudit (secret)" in words(entry(table, "B"))
    assert "Maudit (−2 à tous les Talents, secret)" in token(table, "A")


@pytest.mark.parametrize("viewer", [None, "A"])
def test_a_public_mark_shows_to_all_as_text(table, viewer):
    open_fight(table, hero("A", position=(0, 0)), enemy("B", position=(3, 0)))
    assert "badge" not in token(table, "B", viewer)
    play(table, AddMark("B", '<b>"Ivre'))
    for html in (entry(table, "B", viewer), token(table, "B", viewer)):
        assert "&lt;b&gt;&#34;Ivre" in html
        assert html.count("Ivre") == html.count("&lt;b&gt;&#34;Ivre")
    assert "badge marked" in token(table, "B", viewer)


@pytest.mark.parametrize("word", ["surrendered", "captive", "fled"])
def test_someone_withdrawn_looks_so_and_has_no_actions(table, word):
    open_fight(table, hero("A", position=(0, 0)), enemy("B", position=(3, 0)), enemy("C"))
    play(table, Correct("B", withdrawn=word))
    for viewer in (None, "A"):
        assert t(f"withdrawn-{word}") in words(entry(table, "B", viewer))
        assert "budget" not in entry(table, "B", viewer)
        assert f'class="badge {word}"' in token(table, "B", viewer)


def test_a_dropped_weapon_stays_on_the_map_and_in_its_frame(table):
    armed = hero("A", instinct=3, weapons=[stock_weapon("Sabre")], in_hand="Sabre")
    armed.position = (-80, 0)
    open_fight(table, armed, enemy("B", position=(3, 0)))
    play(table, Act("A", "drop"), Correct("A", position=(0, 0)))
    for viewer in (None, "A"):
        heap = re.search(r'class="heap" .* data-at="(.*?)".*', drawn(table, "map", viewer))
        assert heap[1] == "[-80, 0]"
        assert ">Sabre</text>" in heap[0]


def test_a_profile_names_the_best_other_talents_and_what_it_bears():
    plain = "ennemi · Action 2 · Blessures max 10"
    assert words(profile_text(t, enemy("B"))) == plain
    scores = {"soul": 3, "rank": 4, "craft": 2, "healing": 3, "bureau": -1}
    sheet = enemy("B", trauma=2, fatigued=True, marks=(Mark("Ivre"),), **scores)
    bears = "Trauma 2 · Fatigué · Ivre"
    assert words(profile_text(t, sheet)) == f"{plain} · Rang 4 · Soins 3 · Artisanat 2… · {bears}"
    whole = "Âme 3 · Bureau −1 · Rang 4 · Artisanat 2 · Soins 3"
    assert words(profile_text(t, sheet, whole=True)) == f"{plain} · {whole} · {bears}"


def test_the_preview_of_an_import_has_every_value_read(loi):
    keys = "{name: A, side: hero, soul: 3, rank: 4, craft: 2, healing: 3, bureau: 1, traque: 6}"
    sent = loi.post("/import", files={"files": ("a.yaml", f"combatants: [{keys}]")})
    preview = words(loi.get(sent.raise_for_status().json()["dialog"]).text)
    assert "Âme 3 · Bureau 1 · Rang 4 · Artisanat 2 · Soins 3 · Traque 6" in preview


def test_the_summary_and_the_home_page_tell_what_heroes_carry_on(table, loi):
    open_fight(table, hero("A", fervor=2, traque=3), hero("Z"), enemy("B"))
    play(table, Harm("A", 10), Survive("A"), Correct("B", withdrawn="fled"))
    play(table, CorrectTable(effects_owed=2), Direct("end"))
    summary, home = words(drawn(table, "stage")), words(loi.get("/").text)
    assert "A Traque 3 · Séquelles (Blessures 1) A perdu Espoir" in summary
    assert "B En fuite" in summary
    assert "9/10 Vécu 0 · Espoir 0 · Singularité 0 Traque 3 · Séquelles (Blessures 1)" in home
    assert "2 effets à choisir" in words(drawn(table, "slips"))
    assert "Effets dus 2" in home
