"""The tactics count every penalty, and cope with surrenders, gifts and weapons on the ground."""

from dataclasses import replace
from random import Random

import pytest

from noc_combat.engine.armoury import WEAPONS
from noc_combat.engine.combatants import Character
from noc_combat.engine.commands import (
    Act,
    Attack,
    CallTest,
    Correct,
    PickUp,
    React,
    Roll,
    Trial,
)
from noc_combat.engine.fight import Fight
from noc_combat.engine.marks import Mark
from noc_combat.engine.refusal import Refusal
from noc_combat.engine.state import Dropped
from noc_combat.files.examples import example
from noc_combat.simulation.run import Settings, simulate
from noc_combat.simulation.run_player import RunPlayer, Tally
from noc_combat.simulation.starting_fight import stage
from noc_combat.tactics.attack_worth import Matchups
from noc_combat.tactics.choosing import TACTICS, Tactician, choose
from noc_combat.tactics.styles import STYLES
from noc_combat.tactics.targeting import Planner
from tests.odds.scenes import attacking, begun, duel

FEW = Settings(runs=30, jobs=1)
ABLE = {"action": 4, "combat": 2, "constitution": 2, "movement": 2, "instinct": 2}
LESSER = {"combat": 1, "constitution": 1, "movement": 1, "instinct": 1}
PENALTIES = {
    "shaken": ({"trauma": 5}, {"action": 3}),
    "traumatised": ({"trauma": 8}, {"action": 3, **LESSER}),
    "fatigued": ({"fatigued": True}, LESSER),
    "marked": ({"marks": (Mark("Ivre", bonus=-1),)}, LESSER),
    "secretly marked": ({"marks": (Mark("Maudit", bonus=-1, secret=True),)}, LESSER),
}
"""Each penalty, and the sheet that it amounts to."""


def answer(fight, tactic="balanced"):
    return choose(fight, fight.decisions()[0], tactic, Random(0))


def lying(fight, *weapons, at=(0, 0)):
    fight.dropped += tuple(Dropped(weapon.copy(), at, 0, False) for weapon in weapons)
    return fight


def face_to_face(weapon, **attacker):
    return begun(duel(weapon, ABLE | {"position": (0, 0)} | attacker, {"position": (1, 0)}))


@pytest.mark.parametrize("bearer", [0, 1])
@pytest.mark.parametrize("penalty", PENALTIES)
def test_a_penalty_plays_out_as_the_lesser_sheet_would(penalty, bearer):
    def report(changes):
        foe = ABLE | {"weapons": [WEAPONS["Sabre"].copy()], "in_hand": "Sabre", "vecu": 2}
        encounter = duel("Hache", ABLE | {"vecu": 2, "espoir": 2}, foe)
        encounter.combatants[bearer] = replace(encounter.combatants[bearer], **changes)
        return simulate(encounter, FEW)

    hindered, lesser = map(report, PENALTIES[penalty])
    assert hindered == lesser != report({})


@pytest.mark.parametrize("penalty", PENALTIES)
def test_a_plan_is_weighed_again_when_a_penalty_comes(penalty):
    fight, planner = face_to_face("Couteau"), Planner(STYLES["balanced"], Matchups())
    me, foe = fight.combatants.values()
    before = planner.best(fight, me, [foe])[0].worth
    for key, value in PENALTIES[penalty][0].items():
        setattr(me, key, value)
    assert planner.best(fight, me, [foe])[0].worth < before


@pytest.mark.parametrize("tactic", TACTICS[:3])
def test_what_is_remembered_follows_marks_that_run_out(tactic):
    quai = example("quai")
    for number, each in enumerate(quai.combatants):
        each.marks = (Mark("Ébloui", rounds=1 + number % 3, bonus=(-2, 1)[number % 2]),)
    veteran, random = Tactician(tactic, Matchups()), Random(0)
    for _ in range(3):
        fight = Fight.start(quai)
        while not fight.winner and fight.round < 5:
            decision, seed = fight.decisions()[0], random.random()
            command = veteran.choose(fight, decision, Random(seed))
            assert command == choose(fight, decision, tactic, Random(seed))
            fight.step(command, [])


@pytest.mark.parametrize("how", ["surrendered", "captive", "fled"])
def test_the_withdrawn_are_left_alone_and_count_as_beaten(how):
    encounter = duel("Hache", {"combat": 7}, {"max_wounds": 1, "withdrawn": how})
    with pytest.raises(Refusal, match="no_enemy"):
        simulate(encounter, FEW)
    encounter.combatants.append(Character("C", "enemy"))
    assert answer(begun(encounter)).target == "C"
    assert simulate(encounter, FEW).heroes_win == 1


def test_spare_hits_spare_those_who_surrendered():
    encounter = duel("Mitrailleuse", {"combat": 1}, {"max_wounds": 3})
    encounter.combatants.append(Character("C", "enemy", withdrawn="surrendered"))
    assert answer(attacking(encounter, React("B"), Roll("A"), distance=8)).hits == ()


def test_a_captive_does_not_react():
    nimble = {"movement": 3, "action": 3, "max_wounds": 3, "combat": -1, "withdrawn": "captive"}
    fight = attacking(duel("Revolver", {"combat": 2}, nimble), distance=8)
    assert answer(fight) == React("B")


def _strikes(fight):
    fight.step(Attack("A", "B"), [])
    fight.step(React("B"), [])


def _struggles(fight):
    fight.play(Correct("A", held=4))
    fight.step(Act("A", "prepare"), [])


def _is_tested(fight):
    fight.step(CallTest("A", Trial("combat", 3)), [])


@pytest.mark.parametrize("tested", [_strikes, _struggles, _is_tested])
def test_an_encouragement_is_used(tested):
    fight = face_to_face("Couteau", combat=0)
    fight.play(Correct("A", encouraged=True))
    tested(fight)
    roll = answer(fight)
    assert (roll.espoir, len(roll.faces)) == (True, 4 + fight.rules.espoir_dice)
    fight.step(roll, [])
    assert not fight.combatants["A"].encouraged


def test_the_disarmed_take_their_weapon_back():
    fight = face_to_face("Hache")
    fight.play(Act("A", "drop"))
    assert answer(fight) == PickUp("A", "Hache")
    fight.play(answer(fight))
    assert (fight.combatants["A"].in_hand, fight.dropped) == ("Hache", ())


def test_only_a_better_weapon_within_reach_is_picked_up():
    assert answer(lying(face_to_face("Hache"), WEAPONS["Couteau"])).do != "pick_up"
    assert answer(lying(face_to_face("Matraque"), WEAPONS["Hache"], at=(9, 9))).do != "pick_up"
    fight = lying(face_to_face("Matraque"), WEAPONS["Couteau"], WEAPONS["Hache"])
    before = fight.copy()
    assert answer(fight) == PickUp("A", "Hache")
    assert fight == before


def test_like_named_weapons_on_the_ground_are_told_apart():
    blunt, keen = (replace(WEAPONS["Sabre"], damage=damage) for damage in (0, 9))
    fight = lying(face_to_face("Matraque", weapons=[], in_hand=None), blunt, keen)
    start, tally = stage(fight, 10)[0], Tally()
    assert answer(start).weapon == start.dropped[1].weapon.name
    list(RunPlayer(start, FEW).play(range(30), tally))
    assert tally["rounds", 1] > 20
    assert [each.weapon.name for each in fight.dropped] == ["Sabre", "Sabre"]


def test_a_weapon_from_the_ground_keeps_a_name_that_a_story_can_tell():
    fight = lying(face_to_face("Matraque"), WEAPONS["Sabre"], WEAPONS["Matraque"])
    start = stage(fight, 10)[0]
    assert [each.weapon.name for each in start.dropped] == ["Sabre", "Matraque 2"]
    start.play(PickUp("A", "Sabre"))
    start.play(Correct("A", withdrawn="fled"))
