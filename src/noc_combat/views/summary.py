"""What each combatant did in a fight, for the Loi's closing summary."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from ..engine.commands import Correct
from ..engine.events import Resolved
from ..store.history import History


@dataclass(slots=True)
class Tally:
    attacks: int = 0
    hits: int = 0
    wounds_dealt: int = 0


def tallies(history: History) -> dict[str, Tally]:
    return _tallies(history, history.revision)


@lru_cache(maxsize=1)
def _tallies(history: History, _revision: int) -> dict[str, Tally]:
    found: defaultdict[str, Tally] = defaultdict(Tally)
    for number in history.done:
        story = history.story(number)
        for command in story.commands:
            if isinstance(command, Correct) and command.name:
                found[command.name] = found.pop(command.who, Tally())
        for event in story.events:
            if isinstance(event, Resolved):
                tally = found[event.who]
                tally.attacks += 1
                tally.hits += event.margin >= 0
                tally.wounds_dealt += sum(event.wounds.values())
    return {name: found[name] for name in history.fight.combatants}
