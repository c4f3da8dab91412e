"""The live screens tell the fight's own rules."""

import re
from dataclasses import replace

import pytest

from noc_combat import Act, Attack, CorrectTable, Encounter, React, Roll, stock_weapon
from noc_combat.engine.armoury import BARE_HANDS
from noc_combat.engine.weapons import Traits
from noc_combat.table import starting
from noc_combat.text.translator import LANGUAGES, LOCALES
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import buttons, drawn, words


def start(table, **options):
    cast = [hero("A", espoir=1), enemy("B")]
    starting.from_file(table, Encounter(combatants=cast, options=options))


def successes(html):
    return re.findall(r'class="die success">(\d+)', html)


def test_a_line_keeps_the_colours_of_the_rule_it_was_rolled_under(table, loi):
    start(table, success_from=6)
    play(table, Roll("B", (5, 6)), CorrectTable(options={"success_from": 9}), Roll("A", (8, 9)))
    for html in (drawn(table, "journal"), drawn(table, "journal", "A")):
        assert successes(html) == ["6", "9"]
    assert sorted(successes(loi.get("/journal").text)) == ["6", "6", "9", "9"]  # and in the sums


def test_the_dice_of_an_attack_in_progress_follow_the_rule(table):
    open_fight(table, hero("A", instinct=3), enemy("B"), options={"success_from": 6})
    play(table, Attack("A", "B"), React("B", "dodge"), Roll("A", (5, 6)))
    assert successes(drawn(table, "stage")) == ["6"]


@pytest.mark.parametrize(
    ("options", "french", "english"),
    [
        ({}, "chaque 8, 9 ou 10 ajoute", "each 8, 9 or 10 adds"),
        ({"success_from": 6}, "chaque 6, 7, 8, 9 ou 10 ajoute", "each 6, 7, 8, 9 or 10 adds"),
        ({"success_from": 10}, "chaque 10 ajoute", "each 10 adds"),
        ({"espoir_dice": 1}, "Espoir : +1 dé (", "Espoir: +1 die ("),
        ({"espoir_dice": 5}, "Espoir : +5 dés (", "Espoir: +5 dice ("),
    ],
)
def test_a_dice_card_quotes_the_rules(table, options, french, english):
    start(table, **options)
    assert french in words(drawn(table, "stage", "A"))
    assert english in words(drawn(table, "stage", "A", "en"))


def test_wounds_weigh_from_the_tables_thresholds(table):
    cast = hero("A", action=3, combat=2, wounds=3), enemy("B", wounds=1)
    open_fight(table, *cast, options={"shocked_at": 1, "crippled_at": 3})
    assert "Action 3 2 Combat 2 1" in words(drawn(table, "sheet", "A"))
    titles = re.findall(r'title="(\d+ blessures?) ou plus', drawn(table, "roster"))
    assert sorted(titles) == ["1 blessure", "3 blessures"]
    play(table, CorrectTable(options={"shocked_at": 4, "crippled_at": 9}))
    assert "Action 3 Combat 2 Constitution" in words(drawn(table, "sheet", "A"))


def test_initiative_by_level_asks_nobody_for_dice(table):
    start(table)
    assert "Un jet d’Instinct" in drawn(table, "stage")
    play(table, CorrectTable(options={"initiative": "level"}))
    for stage in (drawn(table, "stage"), drawn(table, "stage", "A")):
        assert re.findall(r'data-question="(\w+)"', stage) == ["turn"]


def test_a_reaction_by_level_speaks_of_no_roll(table):
    cast = hero("A", movement=2, wounds=2), enemy("B", instinct=3)
    open_fight(table, *cast, options={"reaction": "level", "shocked_at": 1, "crippled_at": 2})
    play(table, Attack("B", "A"))
    assert "le niveau de Déplacement (1), sans dés" in words(drawn(table, "stage", "A"))


def test_the_weapon_switch_has_the_tables_bare_hands(table):
    fists = replace(BARE_HANDS[0].figures, damage=4, traits=Traits(stun=True))
    open_fight(table, hero("A", instinct=3), enemy("B"), options={"armoury": (fists,)})
    stage = drawn(table, "stage", "A")
    assert "Mains nues Mains nues (Choc) Mains nues (Contrainte)" in words(stage)
    assert "Constitution + 4 · Choc" in words(stage)


def shooter(**more):
    return hero("A", instinct=3, weapons=[stock_weapon("Revolver")], in_hand="Revolver", **more)


def shots(table):
    found = buttons(drawn(table, "stage", "A"), "attack")
    return [command["distance"] for command, _, allowed in found if allowed and "weapon" in command]


def test_far_shots_have_two_more_bands(table):
    open_fight(table, shooter(), enemy("B"), options={"far_shots": True})
    ranges = re.findall(r'name="distance" value="(\d+)"', drawn(table, "stage", "A"))
    assert list(map(int, ranges)) == [2, 5, 10, 20, 40, 80]


def test_far_shots_reach_anyone_on_a_map(table):
    open_fight(table, shooter(position=(0, 0)), enemy("B", position=(300, 0)))
    assert shots(table) == []
    play(table, CorrectTable(options={"far_shots": True}))
    assert shots(table) == [None]


def test_delaying_quotes_its_bonus(table):
    open_fight(table, hero("A", instinct=3), enemy("B"))
    assert "Initiative +2 dès" in words(drawn(table, "stage"))
    play(table, Act("A", "delay"))
    assert "initiative +2 dès" in words(drawn(table, "journal"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_types_a_number_of_the_rules(language):
    """But for the faces of a die, and the 1 that a point or a state is worth."""
    text = "".join(
        (LOCALES / language / name).read_text(encoding="utf-8")
        for name in ("screens.ftl", "engine.ftl")
    )
    messages = re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", text, re.MULTILINE)
    typed = {key for key, body in messages if re.search(r"[2-9]|\d\d", body)}
    assert typed <= {"bad-faces", "refusal-bad_face", "refusal-no_extra_die"}
