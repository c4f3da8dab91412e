"""The help follows the declarations, and the rules in force."""

import re
from dataclasses import replace
from html import unescape
from pathlib import Path
from typing import get_args

import pytest

import noc_combat.web
from noc_combat import CorrectTable, Direct, stock_weapon
from noc_combat.engine.actions import ACTIONS
from noc_combat.engine.combatants import DOMAINS, GAUGES, STATES, TALENTS
from noc_combat.engine.commands import Effect
from noc_combat.engine.reactions import REACTIONS
from noc_combat.engine.rules import OPTIONS, Rules
from noc_combat.text.translator import LANGUAGES, Translator, catalogue
from tests.seated import enemy, hero, open_fight, play


def read(client, language="fr"):
    page = client.get("/help", headers={"Accept-Language": language}).raise_for_status()
    return unescape(page.text).replace("\u00a0", " ")


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_declared_has_its_lines(language):
    needed = {f"{family}-{do}" for do in (*ACTIONS, *REACTIONS) for family in ("do", "rule-action")}
    needed |= {f"{family}-{key}" for key in STATES for family in ("key", "rule-state")}
    for key, option in OPTIONS.items():
        needed |= {f"{family}-{key}" for family in ("key", "rule-option", "rule-source")}
        needed |= {f"{key}-{word}" for word in option.words}
    missing = sorted(needed - catalogue(language).keys())
    assert not missing, f"text/locales/{language}/ lacks {', '.join(missing)}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_action_and_state_is_listed(loi, language):
    text, t = read(loi, language), Translator(language)
    names = [t(f"do-{do}") for do in (*ACTIONS, *REACTIONS)] + [t(f"key-{key}") for key in STATES]
    assert [name for name in names if f"<li><b>{name}</b>" not in text] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_sheet_and_every_effect_of_the_fiel_are_listed(loi, language):
    text, t = read(loi, language), Translator(language)
    names = [t(f"key-{key}") for key in (*DOMAINS, *GAUGES)]
    names += [t(f"fiel-{effect}") for effect in get_args(Effect)]
    assert [name for name in names if f"<li><b>{name}</b>" not in text] == []
    assert [key for key in TALENTS if t(f"key-{key}") not in text] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", OPTIONS)
def test_each_option_is_announced_and_changes_the_sentences(table, loi, key, language):
    def sentences(page):
        return re.sub(r"(?s)<section.*</section>", "", page).split()

    usual, option = read(loi, language), OPTIONS[key]
    values = option.values
    value = values[values.index(option.default) - 1]
    table.set_rules(Rules().changed({key: value}))
    changed = read(loi, language)
    assert Translator(language)(f"rule-option-{key}").replace("\u00a0", " ") in changed
    follows = sentences(changed) != sentences(usual)
    assert follows, f"no sentence of web/templates/help/{language}.html follows `rules.{key}`"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_writes_no_figure_of_its_own(language):
    source = Path(noc_combat.web.__file__).with_name("templates") / "help" / f"{language}.html"
    assert re.findall(r"\d", re.sub(r"</?h\d>", "", source.read_text(encoding="utf-8"))) == []


def test_the_figures_are_the_engines(table, loi):
    table.set_rules(Rules(far_shots=True, success_from=7))
    text = read(loi)
    assert "−2 jusqu’à 2 m, −1 jusqu’à 5 m, 0 jusqu’à 10 m, +1 jusqu’à 20 m" in text
    assert "+2 jusqu’à 40 m, +3 jusqu’à 80 m" in text
    assert "(7, 8, 9, 10)" in text
    assert "au moins 2 (Perforant) ou 1 (Tranchant)" in text


def test_players_read_the_running_fights_rules_and_none_of_its_secrets(table, client_for):
    table.set_rules(Rules(fiel_size=9))
    open_fight(table, hero("A"), enemy("Spectre", hidden=True), name="Embuscade")
    heavy = replace(stock_weapon("Revolver").figures, damage=17)
    play(table, CorrectTable(options={"fiel_size": 7, "armoury": (heavy,)}))
    player = client_for(table.take_seat("A"))
    text = read(player)
    assert "Fiel atteint 7" in text
    assert "Dommages 17" in text
    assert "Spectre" not in text
    assert "Embuscade" not in text
    play(table, Direct("end"))
    assert "Fiel atteint 9" in read(player)


def test_every_key_that_a_template_names_is_among_the_shortcuts(loi):
    templates = Path(noc_combat.web.__file__).with_name("templates").rglob("*.html")
    source = "".join(path.read_text(encoding="utf-8") for path in templates)
    listed = re.findall(r"\w", " ".join(re.findall(r"<kbd>(.*?)</kbd>", read(loi))).lower())
    assert set(re.findall(r'data-key="(\w)"', source)) - set(listed) == set()


def test_the_loi_reads_how_to_bring_phones_in(table, loi, client_for):
    open_fight(table, hero("A"), enemy("B"))
    assert all(each in read(loi) for each in ("Inviter les joueurs", "Pare-feu Windows"))
    assert "Inviter les joueurs" not in read(client_for(table.take_seat("A")))
