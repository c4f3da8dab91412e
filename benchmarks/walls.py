"""What walls add to a command, at the table and in the simulator, once the map is prepared.

Run as `python -m benchmarks.walls`. The same twelve combatants fight in the open, and in buildings
of about 300 and 3,000 segments. The three take turns, and processor time is compared.
"""

from collections import Counter
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

from benchmarks.live import commands, crowd
from noc_combat import Direct, Encounter, Fight, Settings, Wall
from noc_combat.engine import geometry
from noc_combat.engine.walls import segment_count
from noc_combat.simulation.run_player import RunPlayer
from noc_combat.simulation.starting_fight import stage
from noc_combat.table import starting
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import GUEST, LOI, Viewer
from noc_combat.web.fight.screens import regions
from tests.plans import building, pillars, spot_in
from tests.seated import play

TURNS = 6
COMMANDS_A_TURN = 50
RUNS_A_TURN = 100
WARMING_RUNS = 1000


def encounters():
    """The fight takes place in the same corner of either building."""
    random, cast = Random(4), crowd(12).combatants
    for each in cast:
        each.position = spot_in(random, 6, 6)
    plans = [(), building(Random(1), 8, 8), building(Random(1), 26, 26)]
    return [Encounter(combatants=cast, walls=walls) for walls in plans]


def at_the_table(encounter, table):
    """Each turn's seconds a command: played, saved, and drawn on eight screens."""
    starting.from_file(table, encounter)
    if table.fight.phase == "preparation":
        play(table, Direct("begin"))
    screens = [("loi", LOI), ("shared", GUEST)]
    screens += [("player", Viewer("player", each.name)) for each in encounter.combatants[:6]]
    script, t = iter(list(islice(commands(encounter), (TURNS + 1) * COMMANDS_A_TURN))), Translator()
    while True:
        began = process_time()
        for command in islice(script, COMMANDS_A_TURN):
            play(table, command)
            for screen, viewer in screens:
                regions(table, screen, viewer, t, ())
        yield (process_time() - began) / COMMANDS_A_TURN


def in_the_simulator(encounter):
    """Each turn's seconds a command. No run is played twice."""
    player = RunPlayer(stage(encounter, 10)[0], Settings(seed=1))
    runs = range(WARMING_RUNS)
    while True:
        began = process_time()
        for _ in player.play(runs, Counter()):
            pass
        spent = process_time() - began
        yield spent / steps_in(player, runs[:RUNS_A_TURN])
        runs = range(runs.stop, runs.stop + RUNS_A_TURN)


def steps_in(player, runs):
    with patch.object(Fight, "step", autospec=True, side_effect=Fight.step) as step:
        for _ in player.play(runs, Counter()):
            pass
    return step.call_count


def compare(title, sizes, turns, target):
    """The first turn of each prepares its map."""
    _, *timed = ([next(each) for each in turns] for _ in range(TURNS + 1))
    none, some, many = (sum(column) / TURNS for column in zip(*timed, strict=True))
    print(f"{title}: {none * 1000:.3f} ms a command without walls")
    for label, ratio, most in (
        (f"{sizes[1]:,} segments against none", some / none, target),
        (f"{sizes[2]:,} segments against {sizes[1]:,}", many / some, 10),
    ):
        print(
            f"  {label}: {ratio:.2f} times (target {most}): {'met' if ratio <= most else 'MISSED'}"
        )


def worst_ways():
    """On maps at the limits, each asked for the first time."""
    split = Wall(((50, -2), (50, 110), (-2, 110), (-2, -2), (50, -2)))
    for label, walls, goal in (
        ("across the largest building", building(Random(1), 31, 31, shut=0), (122, 122)),
        ("none, in a hall of pillars cut in two", (*pillars(35), split), (100, 100)),
    ):
        began = process_time()
        geometry.route(Encounter(walls=walls), (2, 2), goal)
        spent = process_time() - began
        print(f"A first way, {label} ({segment_count(walls):,} segments): {spent:.2f} s")


def main():
    fights = encounters()
    sizes = [segment_count(each.walls) for each in fights]
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(TemporaryDirectory())) for _ in fights]
        tables = [stack.enter_context(closing(Table(folder))) for folder in folders]
        compare("At the table", sizes, list(map(at_the_table, fights, tables)), 1.5)
    compare("In the simulator", sizes, list(map(in_the_simulator, fights)), 3)
    worst_ways()


if __name__ == "__main__":
    main()
