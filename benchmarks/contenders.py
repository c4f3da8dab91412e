"""Any revision's tactics on this checkout's engine, and the fights in which they are tried."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location

from benchmarks.side_by_side import HERE, checked_out
from noc_combat.engine import commands
from noc_combat.engine.encounter import Encounter
from noc_combat.engine.events import Log
from noc_combat.engine.fight import Fight
from noc_combat.files.examples import EXAMPLES, example
from noc_combat.files.reading import read_path
from noc_combat.simulation.run_player import RunPlayer
from noc_combat.simulation.settings import Settings
from noc_combat.simulation.starting_fight import stage
from noc_combat.tactics.attack_worth import Matchups
from noc_combat.tactics.choosing import Tactician

_THEIRS = "other_noc_combat"


@dataclass(frozen=True)
class Contender:
    chooser: Callable[[str], Callable]
    """Makes a player of that tactic, with an empty memory."""
    knows_walls: bool = True

    def can_play(self, encounter: Encounter) -> bool:
        return self.knows_walls or not encounter.walls


OURS = Contender(lambda tactic: Tactician(tactic, Matchups()).choose)


@contextmanager
def tactics_of(other: str) -> Iterator[Contender]:
    """That revision's package is imported beside ours. It reads our fights, and only chooses."""
    with checked_out(other) as checkout:
        package = checkout / "src/noc_combat"
        sys.modules[_THEIRS] = module_from_spec(
            spec_from_file_location(_THEIRS, package / "__init__.py")
        )
        try:
            later = (package / "tactics").is_dir()
            yield Contender(_later_chooser if later else _first_chooser, knows_walls=later)
        finally:
            for name in [each for each in sys.modules if each.startswith(_THEIRS)]:
                del sys.modules[name]


def _later_chooser(tactic: str) -> Callable:
    matchups = import_module(f"{_THEIRS}.tactics.attack_worth").Matchups()
    choose = import_module(f"{_THEIRS}.tactics.choosing").Tactician(tactic, matchups).choose
    return lambda fight, decision, random: _our_command(choose(fight, decision, random))


def _first_chooser(tactic: str) -> Callable:
    """The first release kept its tactics in `simulation/`."""
    appraiser = import_module(f"{_THEIRS}.simulation.appraisal").Appraiser(Fight().attack_floor)
    choose = import_module(f"{_THEIRS}.simulation.tactics").Tactician(tactic, appraiser).choose
    return lambda fight, asked, random: _our_command(
        choose(fight, (asked.who, asked.question, asked.test), random)
    )


def _our_command(theirs: object) -> commands.Answer:
    values = {each.name: getattr(theirs, each.name) for each in fields(theirs) if each.init}
    return getattr(commands, type(theirs).__name__)(**values)


def encounters() -> dict[str, Encounter]:
    """The shipped examples, the tests' encounters, then the benchmarks'. Nobody has a morale,
    since the first release's tactics would strike those who have fled."""
    folders = ("tests/simulation/encounters", "benchmarks/encounters")
    paths = [path for each in folders for path in sorted((HERE / each).glob("*.yaml"))]
    found = {name: example(name) for name in EXAMPLES}
    found |= {path.stem: read_path(path).encounter for path in paths}
    return {
        name: replace(each, combatants=[replace(one, morale="") for one in each.combatants])
        for name, each in found.items()
    }


def fights(encounter: Encounter, party, enemies, runs: int, seed: int = 0) -> Iterator[Fight]:
    """Each run as it ends, played as the simulator does but by those two choosers."""
    settings = Settings(runs, seed)
    start, _ = stage(encounter, settings.start_distance)
    player = RunPlayer(start, settings)
    for name, each in start.combatants.items():
        player.choosers[name] = enemies if each.side == "enemy" else party
    for run in range(runs):
        fight = start.copy()
        for _ in player.play_one(run, fight, Log()):
            pass
        yield fight
