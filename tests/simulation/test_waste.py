"""The tactics don't undo their own actions, nor spend one on nothing."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from noc_combat.engine import geometry
from noc_combat.engine.armoury import WEAPONS
from noc_combat.engine.combatants import Character
from noc_combat.engine.commands import Act, Add, Correct, React, Roll
from noc_combat.engine.encounter import Encounter, Zone
from noc_combat.engine.fight import Fight
from noc_combat.files.examples import example
from noc_combat.simulation.starting_fight import stage
from noc_combat.tactics.attack_worth import Matchups
from noc_combat.tactics.choosing import Tactician
from noc_combat.tactics.destinations import shelter
from noc_combat.tactics.sharing import sensible_spread
from tests.odds.scenes import attacking, begun, duel
from tests.simulation.test_tactics import answer, apart, armed

RUNS = 20


def turns(name, who):
    """That combatant's actions in each of some seeded fights, each with where it stood."""
    start, tactician = stage(example(name), 10)[0], Tactician("balanced", Matchups())
    for seed in range(RUNS):
        fight, random, taken = start.copy(), Random(seed), []
        while not fight.winner and fight.round < 6:
            decision = fight.decisions()[0]
            command = tactician.choose(fight, decision, random)
            if (decision.who, decision.question) == (who, "turn"):
                taken.append((command, fight.find(who).position))
            fight.step(command, [])
        yield taken


def test_a_weapon_is_not_drawn_only_to_draw_another():
    for taken in turns("archives", "Contrôleur principal"):
        assert ("draw", "draw") not in pairwise(command.do for command, _ in taken)


def test_two_who_would_charge_do_not_run_past_each_other():
    for taken in turns("cantine", "Odile"):
        for (first, origin), (second, here) in pairwise(taken):
            if first.do == second.do == "move" and second.to:
                assert geometry.distance(second.to, origin) >= geometry.distance(here, origin) / 2


def test_of_two_sides_that_would_charge_one_does():
    encounter = duel("Sabre", {"position": (0, 0)}, {"position": (8, 0), **armed("Sabre")})
    fight = begun(encounter)
    assert answer(fight) == Act("A", "prepare")
    encounter.combatants.append(
        Character("C", "hero", instinct=-1, position=(0, 0), **armed("Sabre"))
    )
    assert answer(begun(encounter)).do == "move"


def test_a_prepared_attack_comes_before_a_move_into_cover():
    fight = apart("Revolver", 4, {}, armed("Revolver"), zones=(Zone(1, 2, 2, 2, 2),))
    fight.play(Correct("A", prepared=True))
    assert answer(fight).do == "attack"


def test_nobody_prepares_a_weapon_that_must_first_be_reloaded():
    fight = apart("Arbalète", 9, {"cover": 1}, armed("Revolver"))
    fight.find("A").weapons[0].loaded = 0
    fight.play(Correct("A", main_left=False, actions_left=1))
    assert answer(fight) == Act("A", "take_cover")


def test_preparing_does_not_delay_a_fair_attack():
    assert answer(apart("Couteau", 1, conditions=0, attacker={"combat": 0})).do == "attack"
    assert answer(apart("Revolver", 5, {"combat": 0}, conditions=1)).do == "attack"


@pytest.mark.parametrize(("spare", "expected"), [(6, "take_cover"), (0, "prepare")])
def test_nobody_takes_cover_from_a_spent_gun(spare, expected):
    fight = apart("Revolver", 9, {"cover": 2}, armed("Revolver"))
    gun = fight.find("B").weapons[0]
    gun.loaded, gun.spare = min(spare, 1), spare
    fight.play(Correct("A", main_left=False, actions_left=1))
    assert answer(fight, "cautious").do == expected


def test_those_with_claws_that_wound_do_not_punch():
    used = {
        command.weapon
        for taken in turns("pompes", "Noyé 1")
        for command, _ in taken
        if command.do == "attack"
    }
    assert used == {"Ongles"}


def test_fists_serve_when_no_weapon_can():
    fight = apart("Revolver", 1, {"constitution": 2})
    gun = fight.find("A").weapons[0]
    gun.loaded = gun.spare = 0
    assert answer(fight).weapon.startswith("Mains nues")


def test_the_wait_for_a_wave_goes_to_reloading_then_cover_then_preparing():
    encounter = duel("Revolver", {"position": (0, 0)}, {"position": (20, 0), "arrives": 4})
    fight = Fight.start(replace(encounter, zones=(Zone(1, 2, 2, 2, 2),)))
    fight.find("A").weapons[0].loaded = 2
    done = []
    while fight.round < 3:
        fight.step(command := answer(fight), [])
        done.append(command.do)
    assert [do for do in done if do not in ("roll", "wait")] == ["reload", "move", "prepare"]


def test_the_more_dangerous_of_two_targets_comes_first():
    encounter = duel("Hache", {"combat": 3})
    encounter.combatants.append(Character("C", "enemy", combat=3))
    assert answer(begun(encounter)).target == "C"


def test_a_grenade_is_shared_as_the_table_proposes():
    encounter = duel(WEAPONS["Grenade"].copy(), {"combat": 3})
    encounter.combatants += [Character(name, "enemy") for name in "CD"]
    fight = attacking(encounter, React("B"), Roll("A"), distance=8)
    chosen = Tactician("balanced", Matchups()).choose(fight, fight.decisions()[0], Random(0))
    assert chosen == sensible_spread(fight, fight.attack)
    assert {"C", "D"} <= set(chosen.hits)


def test_a_spare_action_goes_to_preparing_rather_than_to_leaving_good_cover():
    fight = apart("Revolver", 18, {"cover": 2}, {"cover": 1, "max_wounds": 3, **armed("Revolver")})
    fight.play(Correct("A", main_left=False, actions_left=1))
    assert answer(fight) == Act("A", "prepare")


@pytest.mark.parametrize(("hidden", "apart_by"), [(False, 1), (True, 0)])
def test_two_friends_take_cover_side_by_side(hidden, apart_by):
    fight = Fight.prepare(Encounter(zones=(Zone(4, 4, 3, 3, 1),)))
    for name, spot in (("A", (0, 0)), ("B", (4, 4))):
        fight.play(Add(Character(name, "enemy", position=spot, hidden=hidden)))
        fight.find(name).joined = True
    spot = shelter(fight, fight.find("A"), (0, 0), (20, 20), 40, 0)
    assert geometry.distance(spot, (4, 4)) == apart_by
    assert geometry.zone_cover(fight, spot) == 1
