"""Odds that can be worked out by hand, and what `choice_odds` promises of any fight."""

from dataclasses import astuple
from random import Random

import pytest
from pytest import approx

from noc_combat.engine.choices import Choice
from noc_combat.engine.combatants import Character
from noc_combat.engine.commands import (
    Act,
    Advantages,
    Correct,
    Modify,
    React,
    Reroll,
    Roll,
)
from noc_combat.engine.fight import Fight
from noc_combat.engine.refusal import Refusal
from noc_combat.engine.weapons import Traits, Weapon
from noc_combat.odds.attack import attack_odds
from noc_combat.odds.decision import choice_odds
from tests.generators import random_command, random_encounter
from tests.odds.scenes import attacking, begun, duel, offered


def figures(fight, who, key):
    return [getattr(odds, key) for _, odds in offered(fight, who)]


def test_a_turn_and_a_refused_choice_have_no_odds():
    assert {odds for _, odds in offered(begun(duel("Revolver")), "A")} == {None}
    reactions = {c.command.reaction: odds for c, odds in offered(attacking(duel("Revolver")), "B")}
    assert reactions["parry"] is None
    assert reactions["dodge"].hit < reactions[None].hit == 1


def test_initiative_counts_extra_dice():
    fight = Fight.start(duel("Couteau", {"instinct": 1}))
    assert figures(fight, "A", "mean_result") == approx([1, 1 + 1 / 3, 1 + 2 / 3])
    assert figures(fight, "A", "fiel_risk") == approx([0, 1 / 9, 1 - (8 / 9) ** 2])


def test_initiative_feeds_the_gauge_in_order_of_entry():
    encounter = duel("Couteau", fiel=4)
    for order, risk in ((1, 1 / 9), (-1, 0)):
        encounter.combatants.sort(key=lambda each: each.name, reverse=order < 0)
        fight = Fight.start(encounter)
        fight.play(Roll("B", (1,)))
        assert figures(fight, "A", "overflow")[1] == approx(risk)


def test_struggle():
    fight = begun(duel("Couteau", {"constitution": 1}))
    fight.play(Correct("A", held=2))
    fight.play(Act("A", "prepare"))
    assert figures(fight, "A", "success") == approx([0, 0.3, 0.51])


def test_the_screens_odds_are_the_tables():
    encounter = duel("Mitraillette", {"vecu": 1, "action": 4}, {"armor": 1}, fiel=3)
    rows = attack_odds(Fight.prepare(encounter), "A", "B", distance=8)
    shown = offered(attacking(encounter, React("B"), distance=8), "A")
    for row, (_, odds) in zip(sorted(rows, key=lambda row: row.vecu), shown, strict=True):
        assert astuple(row)[2:] == approx([each for each in astuple(odds) if each is not None])


def test_the_defender_sees_the_attackers_finished_result():
    fight = attacking(duel("Couteau"), React("B", "parry"), Roll("A", (8, 2)))
    assert figures(fight, "B", "hit") == approx([1, 0.7, 0.49])
    fight.combatants["A"].combat = 5
    assert figures(fight, "B", "hit") == approx([1, 0.7, 0.49])


def test_a_rerolled_ten_gives_up_its_extra_die():
    fight = attacking(duel("Sabre", conditions=1), React("B"), Roll("A", (10, 3)))
    (decision,) = fight.decisions()
    choices = [Choice(Reroll("A", again), len(again)) for again in ((), (1,), (0,))]
    hits = [odds.hit for odds in choice_odds(fight, decision, choices)]
    assert hits == approx([0.3, 0.51, 0.03])


def test_extra_dice_are_weighed_one_by_one():
    fight = attacking(duel("Couteau", conditions=2), React("B"), Roll("A", (10, 10)))
    assert figures(fight, "A", "hit") == approx([0, 0.3, 0.51])


def test_singularite_keeps_the_gauge_from_overflowing():
    fight = attacking(duel("Couteau", {"singularite": 2}, fiel=3), React("B"), Roll("A", (1, 1)))
    assert figures(fight, "A", "overflow") == [1, 0, 0]


def test_advantages_and_stray_hits():
    encounter = duel("Mitraillette", {"combat": 1})
    encounter.combatants.append(Character("C", "enemy"))
    fight = attacking(encounter, React("B"), Roll("A"))
    assert figures(fight, "A", "mean_wounds") == [6 + 3, 5 + 3 + 2, 4 + 3 + 2 + 1]
    assert figures(fight, "A", "put_out") == [0, 1, 1]
    (stray,) = choice_odds(fight, fight.decisions()[0], [Choice(Advantages("A", 1, ("C",)))])
    assert stray.mean_wounds == 5 + 2


def test_protection_trusts_the_wounds_worked_out():
    encounter = duel("Couteau", {"combat": 1}, {"espoir": 1, "wounds": 8, "constitution": 1})
    fight = attacking(encounter, React("B"), Roll("A"), Advantages("A"))
    fight.combatants["A"].constitution = 7
    assert figures(fight, "B", "put_out") == approx([1, 0.7**3])
    one_success = 3 * 0.27 * 0.7**2
    assert figures(fight, "B", "mean_wounds") == approx([2, 2 * 0.7**3 + one_success])


def test_choc_knocks_out_and_contrainte_does_not():
    for trait, chance in (("stun", 0.3), ("hold", 0)):
        weapon = Weapon("Gourdin", 1, traits=Traits(**{trait: True}))
        fight = attacking(duel(weapon, {"combat": 1}, {"constitution": 1}), React("B"))
        odds = offered(fight, "A")[1][1]
        assert (odds.hit, odds.mean_wounds, odds.put_out) == approx((1, 0, chance))


def test_the_largest_attack_allowed():
    weapon = Weapon("Canon", 99, traits=Traits(multiple=20, quantum=20, dark_energy=20, long=True))
    sheet = {"action": 10, "combat": 7, "vecu": 1, "espoir": 1, "max_wounds": 999}
    fight = attacking(duel(weapon, sheet, sheet), Modify(-99), React("B", "dodge"))
    assert figures(fight, "A", "put_out") == [1, 1]


def test_any_decision_has_sane_odds_and_changes_nothing():
    weighed = 0
    for seed in range(25):
        random = Random(seed)
        fight = Fight.start(random_encounter(random))
        for _ in range(80):
            for decision in fight.decisions():
                before, choices = fight.copy(), fight.choices(decision)
                for choice, odds in zip(
                    choices, choice_odds(fight, decision, choices), strict=True
                ):
                    assert (odds is None) == bool(choice.refusal or decision.question == "turn")
                    for key in (
                        ("hit", "success", "put_out", "fiel_risk", "overflow") if odds else ()
                    ):
                        assert 0 <= (getattr(odds, key) or 0) <= 1
                        weighed += 1
                assert fight == before
            try:
                fight.play(random_command(fight, random))
            except Refusal:
                continue
    assert weighed > 5000


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"target": "A", "distance": 3}, "self_target"),
        ({"target": "Z"}, "unknown_combatant"),
        ({}, "distance_needed"),
        ({"distance": 21}, "out_of_reach"),
        ({"distance": float("nan")}, "out_of_range"),
        ({"weapon": "Mains nues", "distance": 3}, "out_of_reach"),
        ({"weapon": "Sabre"}, "unknown_weapon"),
        ({"distance": 3, "reaction": "parry"}, "parry_melee_only"),
        ({"distance": 3, "reaction": "flee"}, "unknown_reaction"),
        ({"distance": 3, "reaction_dice": 1}, "dice_need_reaction"),
        ({"distance": 3, "reaction": "dodge", "reaction_dice": 6}, "reaction_dice"),
        ({"distance": 3, "reaction": "dodge", "reaction_dice": -1}, "reaction_dice"),
    ],
)
def test_an_impossible_attack_is_refused(arguments, code):
    with pytest.raises(Refusal) as caught:
        attack_odds(Fight.prepare(duel("Revolver")), "A", **{"target": "B"} | arguments)
    assert caught.value.code == code


def test_the_table_supposes_what_is_only_a_matter_of_time():
    ready = Fight.prepare(duel("Revolver"))
    unready = begun(duel("Revolver", {"in_hand": None}))
    unready.combatants["A"].weapons[0].loaded = unready.combatants["B"].actions_left = 0
    before = unready.copy()
    asked = {"weapon": "Revolver", "distance": 8, "reaction": "dodge", "reaction_dice": 2}
    assert attack_odds(unready, "A", "B", **asked) == attack_odds(ready, "A", "B", **asked)
    assert unready == before
