"""What the journal, a phone and the shared screen tell of tests, harm and their consequences."""

import pytest

from noc_combat import Act, Direct, Encounter, Roll
from noc_combat.engine.commands import (
    AddMark,
    ApplyEffect,
    CallTest,
    Conclude,
    Correct,
    Entrant,
    Harm,
    Other,
    Trial,
)
from noc_combat.table import starting
from noc_combat.table.requests import Withdraw
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import GUEST, LOI
from noc_combat.web.fight.screens import regions
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import drawn, unfolded, words


def shared(table):
    return words(regions(table, "shared", GUEST, Translator(), ())["roll"])


def told(table, viewer, count):
    return [words(line.text) for line in table.view(viewer, Translator()).journal[-count:]]


def search(table, names):
    open_fight(table, enemy("G", instinct=3), *map(hero, names))
    play(table, CallTest(tuple(names), Trial("research", 1)))


@pytest.mark.parametrize("names", ["A", "ABC", "ABCDEF"])
def test_the_shared_screen_shows_each_roll_of_a_group_then_every_outcome(table, names):
    search(table, names)
    for who in names[:-1]:
        play(table, Roll(who, (9,)))
        assert f"{who} 9 → 1" in shared(table)
    play(table, Roll(names[-1], (9,)))
    assert shared(table).count("9 → 1 réussite") == len(names)


@pytest.mark.parametrize("waiting", [True, False])
def test_a_phone_shows_its_own_outcome_among_many(table, waiting):
    search(table, "ABCDEF")
    play(table, *(Roll(who, (9,)) for who in "ABCDEF"))
    if not waiting:
        play(table, Act("G", "wait"), CallTest(tuple("ABCDEF"), Trial("rank", 1)))
        play(table, *map(Roll, "ABCDEF"))
    outcome = "A, Recherche : réussite" if waiting else "A, Rang : échec"
    assert outcome in words(drawn(table, "stage", "A"))


def test_a_phone_shows_the_effect_of_the_fiel_and_what_it_did_to_its_hero(table):
    open_fight(table, enemy("G", instinct=3), *(hero(who, trauma=6) for who in "ABCD"))
    play(table, ApplyEffect("tension"))
    stage = drawn(table, "stage", "A")
    for text in ("Effet du Fiel : Tension", "A : Trauma +2", "A en gardera une séquelle"):
        assert text in words(stage)
    play(table, AddMark("B", "Suivi", secret=True))
    assert drawn(table, "stage", "A") == stage


def test_resisting_someone_unseen_is_not_told_as_part_of_the_test_before(table):
    search(table, "A")
    play(table, Roll("A", (9,)), Correct("G", hidden=True))
    play(table, CallTest("G", Trial("movement", against=Entrant("A", "instinct"))))
    play(table, Roll("G"), Roll("A", (7,)))
    assert shared(table).startswith("La Loi demande un jet à A. A Opposition 7 → 0")


def test_a_tie_says_what_settled_it(table):
    open_fight(table, hero("A"), enemy("G"))
    play(table, CallTest("A", Trial("rank", against=Entrant("G", "rank"))))
    play(table, Roll("A", (3,)), Roll("G", (5,)))
    assert "A : échec (à la plus haute face)" in words(drawn(table, "slips"))
    assert "échec, marge 0. À marge nulle, la plus haute face" in unfolded(table)


def test_a_fall_is_told_as_one(table):
    open_fight(table, hero("A"), enemy("G"))
    play(table, Harm(("A", "G"), fall=4))
    for viewer in (LOI, GUEST):
        assert [line[:17] for line in told(table, viewer, 2)] == [
            "A fait une chute.",
            "G fait une chute.",
        ]


def test_a_surrender_is_told_once_and_not_as_a_correction(table):
    open_fight(table, hero("A"), enemy("G"))
    play(table, Withdraw(("A", "G"), "surrendered"))
    for viewer in (LOI, GUEST):
        assert told(table, viewer, 3) == ["Round 1", "A se rend.", "G se rend."]


@pytest.mark.parametrize(
    ("attempt", "consequence", "line"),
    [
        ("shove", "knock_down", "G tombe à terre."),
        ("smash", "expose", "G perd son couvert."),
        ("intimidate", "flee", "G prend la fuite."),
    ],
)
def test_everyone_reads_the_consequence_that_the_loi_chose(table, attempt, consequence, line):
    open_fight(table, hero("A", instinct=1), enemy("G", cover=1), enemy("H"))
    play(table, Other("A", "Hop", "main", Trial("rank", 0), "G", attempt), Roll("A"))
    play(table, Conclude(consequence))
    for viewer in (LOI, GUEST):
        outcome, last = told(table, viewer, 2)
        assert (outcome[:18], last) == ("A, Rang : réussite", line)


def test_what_a_test_offered_before_the_fight_is_gone_once_it_begins(table):
    starting.alone(table, Encounter(combatants=[hero("A", charisma=3), enemy("B")]))
    play(table, CallTest("A", Trial("charisma", against=Entrant("B", "conviction"))))
    play(table, Roll("A"), Roll("B"))
    assert "B se rend" in words(drawn(table, "slips"))
    play(table, Direct("begin"))
    assert "B se rend" not in words(drawn(table, "slips"))
