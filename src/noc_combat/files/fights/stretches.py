"""Where each command of a played fight stood, worked out from states and events alone.

A saved fight has a state after each entry of its log, but none between the commands of one entry.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from ...engine.commands import Action, Add, Answer, Command, DiceAnswer, Direct, Enter, Roll
from ...engine.decisions import open_tests
from ...engine.events import Event, Purpose, Rolled
from ...engine.state import State


@dataclass(frozen=True, slots=True)
class Awaited:
    """What a fight is in the middle of."""

    opening: bool
    """The initiative tests that open it."""
    action: bool
    """An attack, a struggle, or a test that the Loi called for."""
    tests: dict[str, Purpose]
    """The unfinished ones, by roller."""
    mustering: bool = False

    @classmethod
    def of(cls, state: State) -> Self:
        tests = {test.who: test.purpose for test in reversed(open_tests(state))}
        action = bool(state.attack or state.struggle or state.trial)
        return cls(state.phase == "initiative", action, tests, state.mustering)


@dataclass(frozen=True, slots=True)
class Stretch:
    """Commands that were played in one go, and what came of them."""

    commands: Sequence[Command]
    events: Sequence[Event]
    after: Awaited


def unannounced(before: Awaited, stretch: Stretch) -> list[str]:
    """Those who have come to owe an initiative test, though no command brought them in."""
    commands, after = stretch.commands, stretch.after
    if not after.mustering and any(isinstance(c, Enter) or c == Direct("begin") for c in commands):
        return []
    known = {each.combatant.name for each in commands if isinstance(each, Add)}
    known.update(who for who, purpose in before.tests.items() if purpose == "initiative")
    return [who for who, why in after.tests.items() if why == "initiative" and who not in known]


class Placed(NamedTuple):
    command: Command
    purpose: Purpose | None
    """That of the test which it answers, if that can be told."""
    before: Awaited


def placed(before: Awaited, stretch: Stretch) -> list[Placed]:
    """Each command, with what awaited it. That is read backwards, from what answers follow."""
    found: list[Placed] = []
    then = stretch.after
    pairs = list(zip(stretch.commands, _purposes(before, stretch), strict=True))
    for command, purpose in reversed(pairs[1:]):
        if isinstance(command, DiceAnswer) and purpose == "initiative":
            then = Awaited(before.opening, then.action, then.tests | {command.who: purpose})
        elif isinstance(command, Answer):
            then = Awaited(then.opening, not isinstance(command, Action), then.tests)
        found.append(Placed(command, purpose, then))
    return [Placed(*first, before) for first in pairs[:1]] + found[::-1]


def _purposes(before: Awaited, stretch: Stretch) -> Iterator[Purpose | None]:
    current = before.tests.copy()
    answered: set[tuple[str, Purpose]] = set()
    for command in stretch.commands:
        if isinstance(command, Add):
            current[command.combatant.name] = "initiative"
        if not isinstance(command, DiceAnswer):
            yield None
            continue
        who, purpose = command.who, current.get(command.who)
        if isinstance(command, Roll) and (purpose is None or (who, purpose) in answered):
            fitting = (each for each in _fitting(command, stretch) if (who, each) not in answered)
            purpose = next(fitting, None)
        if purpose:
            current[who] = purpose
            answered.add((who, purpose))
        yield purpose


def _fitting(roll: Roll, stretch: Stretch) -> Iterator[Purpose]:
    """The tests that it may have begun, in order. One that left no choice took no command."""
    for event in stretch.events:
        if (
            isinstance(event, Rolled)
            and (event.who, len(event.faces)) == (roll.who, len(roll.faces))
            and (not roll.vecu or "vecu" in event.terms)
            and roll.bonus == event.terms.get("bonus", 0)
        ):
            yield event.purpose
    if purpose := stretch.after.tests.get(roll.who):
        yield purpose
