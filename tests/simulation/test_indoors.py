"""The tactics and the simulator among walls."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from noc_combat import (
    Act,
    Attack,
    Character,
    Encounter,
    Fight,
    Move,
    Refusal,
    Settings,
    UseDoor,
    Wall,
    Zone,
    simulate,
    stock_weapon,
)
from noc_combat.engine import geometry
from noc_combat.engine.events import Hit
from noc_combat.simulation.starting_fight import stage
from noc_combat.tactics.choosing import TACTICS, choose
from tests.generators import random_command
from tests.plans import building, obstacles, scattered, spot_in

shapely = pytest.importorskip("shapely")

ARMS = ("Revolver", "Hache", "Couteau", "Grenade")


def fighter(name, side, weapon, position, **more):
    weapons = [stock_weapon(weapon)] if weapon else []
    sheet = {"action": 3, "combat": 2, "weapons": weapons, "in_hand": weapon} | more
    return Character(name, side, position=position, **sheet)


def cast(random, place):
    return [
        fighter(f"{side} {n}", side, random.choice(ARMS), place(), movement=random.randint(0, 2))
        for side in ("hero", "enemy")
        for n in range(random.randint(1, 4))
    ]


def play_watched(fight, command):
    """Shapely says whether anything went through a wall. Returns the events."""
    solid, opaque = obstacles(fight.walls), obstacles(fight.walls, windows=False)
    before = {name: each.position for name, each in fight.combatants.items()}
    walls, attack = geometry.plan_of(fight), fight.attack
    events = fight.play(command)
    if walls is None:
        return events

    def crosses(what, *points):
        shape = shapely.LineString(points) if len(set(points)) > 1 else shapely.Point(points[0])
        return what.intersects(shape)

    if isinstance(command, Attack) and command.distance is None:
        ends = before[command.who], before[command.target]
        assert not (all(ends) and crosses(opaque, *ends))
    if isinstance(command, Move) and (start := before[command.who]):
        end = fight.find(command.who).position
        if end != start and not crosses(solid, start):
            assert not crosses(solid, *walls.layout.route(start, end, walls.shut).points)
    for hit in (each for each in events if isinstance(each, Hit) and command.do == "advantages"):
        ends = before[attack.target], before[hit.who]
        assert hit.who == attack.target or not (all(ends) and crosses(opaque, *ends))
    return events


def fought(encounter, tactic, random, rounds=30):
    """The fight at its end, and the commands that it took."""
    fight, commands = Fight.start(encounter), []
    while not fight.winner and fight.round <= rounds:
        commands.append(command := choose(fight, fight.decisions()[0], tactic, random))
        assert not isinstance(command, Attack) or command.distance is None
        play_watched(fight, command)
    return fight, commands


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("tactic", TACTICS[:3])
def test_a_fight_in_a_building_crosses_no_wall_and_comes_to_an_end(tactic, seed):
    random = Random(seed)
    zones = (Zone(1, 1, 2, 5, 1), Zone(7, 5, 4, 2, 2))[: seed % 3]
    people = cast(random, lambda: spot_in(random, 5, 4))
    encounter = Encounter(walls=building(random, 5, 4), zones=zones, combatants=people)
    assert fought(encounter, tactic, random, 60)[0].winner


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("tactic", TACTICS)
def test_no_tactic_crosses_walls_that_are_drawn_anyhow(tactic, seed):
    """Some begin on a wall, or walled in."""
    random = Random(seed)
    people = cast(random, lambda: (random.randint(0, 24) / 2, random.randint(0, 24) / 2))
    encounter = Encounter(walls=scattered(random, 14, random.randint, 12), combatants=people)
    assert fought(encounter, tactic, random, 8)[1]


@pytest.mark.parametrize("seed", range(20))
def test_nobody_crosses_a_wall_whatever_the_loi_does(seed):
    random = Random(seed)
    people = cast(random, lambda: spot_in(random, 2, 1))
    walls = scattered(random, 6, random.randint, 8)
    fight, played = Fight.start(Encounter(walls=walls, combatants=people)), 0
    for _ in range(120):
        with suppress(Refusal):
            play_watched(fight, random_command(fight, random))
            played += 1
    assert played > 10


def room(*more):
    """It spans 0 to 6 m, with a gap from (6, 2) to (6, 3)."""
    return (Wall(((6, 2), (6, 0), (0, 0), (0, 6), (6, 6), (6, 3))), *more)


def besieged(walls, weapon, start=(12, 12), inside=(1, 5)):
    """The turns that an enemy takes against a hero who only waits, up to its first attack."""
    people = [fighter("A", "hero", None, inside), fighter("B", "enemy", weapon, start)]
    fight, random, turns = Fight.start(Encounter(walls=walls, combatants=people)), Random(0), []
    while fight.round < 8 and not fight.attack:
        decision = fight.decisions()[0]
        command = choose(fight, decision, "balanced", random)
        if decision.question == "turn":
            command = Act("A", "wait") if decision.who == "A" else command
            turns += [command] * (decision.who == "B")
        play_watched(fight, command)
    return fight, turns


@pytest.mark.parametrize("weapon", ["Revolver", "Hache"])
@pytest.mark.parametrize(
    ("start", "inside"), [((12, 12), (1, 5)), ((12, 2.5), (5.75, 2.5)), ((6.1, 2.5), (5.9, 2.4))]
)
def test_a_shut_door_is_opened_once(weapon, start, inside):
    fight, turns = besieged(room(Wall(((6, 2), (6, 3)), "door", "Cave")), weapon, start, inside)
    assert [each for each in turns if each.do == "door"] == [UseDoor("B", "Cave")]
    assert fight.attack


def test_a_shooter_finds_the_window_of_a_sealed_room():
    fight, _ = besieged(room(Wall(((6, 2), (6, 3)), "window")), "Revolver")
    assert fight.attack
    assert fight.find("B").position[0] > 6


def test_a_blade_reaches_over_a_counter():
    fight, _ = besieged(room(Wall(((6, 2), (6, 3)), "window")), "Hache", inside=(5, 2.5))
    assert fight.attack


def test_someone_who_cannot_be_reached_is_waited_for():
    _, turns = besieged(room(Wall(((6, 2), (6, 3)))), "Revolver")
    assert Counter(each.do for each in turns).keys() == {"wait"}


def test_those_who_cannot_be_reached_do_not_hide_one_who_can():
    sealed = [fighter(f"A{n}", "hero", None, (5, n + 1)) for n in range(4)]
    people = [*sealed, fighter("C", "hero", None, (-9, 3)), fighter("B", "enemy", "Hache", (7, 3))]
    encounter = Encounter(walls=room(Wall(((6, 2), (6, 3)))), combatants=people)
    _, commands = fought(encounter, "balanced", Random(0), 6)
    assert any(isinstance(each, Attack) for each in commands)


def test_two_who_stand_on_walls_step_off_and_fight():
    people = [fighter("A", "hero", "Hache", (0, 3)), fighter("B", "enemy", "Hache", (3, 6))]
    assert fought(Encounter(walls=room(), combatants=people), "balanced", Random(0))[0].winner


def test_the_random_tactic_opens_doors_too():
    people = [fighter("A", "hero", None, (5, 2.5)), fighter("B", "enemy", None, (7, 2.5))]
    encounter = Encounter(walls=room(Wall(((6, 2), (6, 3)), "door", "Cave")), combatants=people)
    runs = (fought(encounter, "random", Random(seed), 3)[1] for seed in range(10))
    assert any(each.do == "door" for commands in runs for each in commands)


@pytest.mark.parametrize("changes", [{"map": False}, {}])
def test_the_simulator_leaves_out_walls_that_nobody_is_placed_among(changes):
    spots = [(1, 1), (9, 9)] if changes else [None, None]
    people = [fighter("A", "hero", "Hache", spots[0]), fighter("B", "enemy", "Hache", spots[1])]
    walled = Encounter(walls=room(Wall(((6, 2), (6, 3)))), combatants=people, **changes)
    assert stage(walled, 10)[0] == stage(Encounter(combatants=people, **changes), 10)[0]


def test_the_simulator_puts_a_side_without_positions_where_it_can_be_reached():
    people = [fighter("A", "hero", "Hache", None), fighter("B", "enemy", "Hache", (1, 1))]
    fight, _ = stage(Encounter(walls=room(Wall(((6, 2), (6, 3)))), combatants=people), 10)
    assert geometry.route(fight, fight.find("A").position, (1, 1)).metres > 2


def test_a_seeded_report_does_not_depend_on_what_the_map_has_been_asked():
    random = Random(3)
    people = cast(random, lambda: spot_in(random, 4, 4))
    encounter = Encounter(walls=building(random, 4, 4), combatants=people)
    cold, warm = (simulate(encounter, Settings(runs=40, seed=1, jobs=1)) for _ in range(2))
    assert cold == warm
