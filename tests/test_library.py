"""A program reaches every command, and plays beyond the attack, with the public names alone."""

from dataclasses import replace
from random import Random
from typing import get_args

import noc_combat
from noc_combat import (
    AddFiel,
    AddMark,
    ApplyEffect,
    CallTest,
    Character,
    Command,
    Encounter,
    Entrant,
    Fight,
    Harm,
    Mark,
    Other,
    Propose,
    Roll,
    Scars,
    Survive,
    Trial,
    tell,
)


def cast():
    margot = Character("Margot", "hero", instinct=1, charisma=2, madness=1, constitution=1)
    return Encounter(
        combatants=[margot, Character("Milos", "hero", conviction=2), Character("Garde", "enemy")]
    )


def test_every_command_has_a_public_name():
    assert {each.__name__ for each in get_args(Command)} - set(noc_combat.__all__) == set()


def test_a_helped_test_before_the_fight():
    fight = Fight.prepare(cast())
    fight.play(CallTest("Margot", Trial("charisma", 4, helpers=(Entrant("Milos", "conviction"),))))
    assert [decision.who for decision in fight.decisions()] == ["Milos"]
    fight.play(Roll("Milos"))
    fight.play(Roll("Margot", faces=(8, 9)))
    (result,) = fight.verdict.results
    assert (result.who, result.margin, result.outcome) == ("Margot", 1, "success")


def test_a_proposal_becomes_an_action():
    fight = Fight.start(cast())
    while fight.phase == "initiative":
        fight.play(Roll(fight.decisions()[0].who))
    fight.play(Propose("Margot", "Renverser la table"))
    assert fight.proposal.label == "Renverser la table"
    fight.play(Other("Margot", fight.proposal.label, "main", Trial("constitution", 1)))
    fight.play(fight.choices(fight.decisions()[0])[0].rolled(Random(1)))
    assert (fight.proposal, fight.active) == (None, "Milos")
    assert fight.verdict.results[0].outcome == "success"
    assert not fight.combatants["Margot"].main_left


def test_harm_leaves_a_scar_and_a_hero_may_survive_it():
    fight = Fight.prepare(cast())
    fight.play(Harm(("Margot", "Milos"), 9))
    assert [fight.combatants[name].wounds for name in ("Margot", "Milos")] == [8, 9]
    fight.play(Harm("Milos", fall=7))
    assert fight.combatants["Milos"].out
    fight.play(Survive("Milos"))
    milos = fight.combatants["Milos"]
    assert (milos.wounds, milos.fervor, milos.scars) == (9, -1, Scars(wounds=1))


def test_an_overflow_owes_an_effect_which_a_mark_helps_to_resist():
    fight = Fight.prepare(cast())
    fight.play(AddMark("Milos", "Serein", bonus=2, talent="madness"))
    assert fight.combatants["Milos"].marks == (Mark("Serein", bonus=2, talent="madness"),)
    fight.play(AddFiel(5))
    assert (fight.fiel, fight.menace, fight.effects_owed) == (0, 1, 1)
    events = fight.play(ApplyEffect("tension"))
    assert [each.trauma for each in fight.combatants.values()] == [1, 0, 0]
    assert fight.effects_owed == 0
    assert "Tension" in tell(events, "en")[0]


def test_a_fight_still_takes_the_two_options_of_the_first_release():
    assert Fight(name="A", turns="together").passes == 1
    fight = Fight.start(Encounter(combatants=[Character("A", "hero")]))
    floored = replace(fight, attack_floor=True)
    assert floored.attack_floor and floored.find("A").rules.attack_floor
    assert not (fight.attack_floor or fight.find("A").rules.attack_floor)
