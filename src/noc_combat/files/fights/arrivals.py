"""The initiative of those who come on stage during a script.

Whoever no step gives dice to takes Instinct alone. An `enter` step may name someone who has just
come by other means, to give those dice or, if it is pending, to leave the test open.
"""

from collections.abc import Iterable, Sequence
from itertools import islice

from ...engine import waves
from ...engine.commands import Add, Answer, Command, DiceAnswer, Direct, Enter
from ...engine.decisions import open_tests
from ...engine.fight import Fight
from ..parsing.vocabulary import match
from .script import Step


class Arrivals:
    def __init__(self, fight: Fight, steps: Sequence[Step]) -> None:
        self._fight, self._steps = fight, steps
        self._left_open: set[int] = set()
        """By rank of entry, which a new name doesn't change."""

    def rolling(self) -> set[str]:
        tests = open_tests(self._fight)
        return {test.who for test in tests if test.purpose == "initiative"}

    def named_by(self, command: Command) -> list[str]:
        """Those whose initiative that step speaks for. Ask before it is played."""
        if isinstance(command, Enter):
            members = waves.named(self._fight, command.who)
            return [each.name for each in members if not each.joined] or [members[0].name]
        if isinstance(command, Add):
            return [command.combatant.name]
        everyone = self._fight.combatants.values() if command == Direct("begin") else ()
        return [each.name for each in everyone if not each.off_stage or waves.is_due(each, 1)]

    def have_come(self, names: Sequence[str]) -> bool:
        on_stage = not any(self._fight.combatants[name].off_stage for name in names)
        return on_stage and not self.rolling().isdisjoint(names)

    def leave_open(self, names: Iterable[str]) -> None:
        self._left_open.update(self._fight.combatants[name].entry for name in names)

    def unanswered(self, index: int) -> list[str]:
        """Those who take Instinct alone once the step at that index is played."""
        everyone = self._fight.combatants
        if self._left_open:
            self._left_open &= {e.entry for e in everyone.values() if not (e.joined or e.off_stage)}
        rolling = [everyone[name] for name in self.rolling()]
        left = [each.name for each in rolling if each.entry not in self._left_open]
        names = {name for each in rolling for name in (each.name, each.group)}
        for step in islice(self._steps, index + 1, None) if left else ():
            if isinstance(step.command, Enter | DiceAnswer) and match(step.command.who, names):
                return []
            if isinstance(step.command, Answer):
                break
        return left
