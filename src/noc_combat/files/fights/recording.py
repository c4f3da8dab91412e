"""Turns the commands of a played fight into the shortest script that replays to the same state."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...engine.commands import (
    Action,
    Add,
    Advantages,
    Answer,
    CallTest,
    Command,
    DeclareVecu,
    DiceAnswer,
    Direct,
    Enter,
    React,
    Reroll,
    Roll,
    RollExtra,
)
from ...engine.encounter import Encounter
from ...engine.events import Purpose
from ...engine.fight import Fight
from .script import Script, Step, Throw
from .stretches import Awaited, Stretch, placed, unannounced

_BEGIN = Direct("begin")


def record(encounter: Encounter, commands: Iterable[Command]) -> Script:
    """`commands` are those given to `Fight.play` after `Fight.start(encounter)`."""
    fight = Fight.start(encounter)
    recorder = Recorder(Awaited.of(fight))
    for command in commands:
        events = fight.play(command)
        recorder.add(Stretch([command], events, Awaited.of(fight)))
    return recorder.script()


class Recorder:
    """Is told what happened after the call for initiative, or from before it. It runs no rule."""

    def __init__(self, awaited: Awaited, *, begun: bool = True) -> None:
        self._awaited = awaited
        self._script: Script = []
        self._run: _Run | None = _Run(_BEGIN) if begun else None
        self._hold_open(list(awaited.tests) if awaited.mustering else [], awaited)

    def add(self, stretch: Stretch) -> None:
        for command, purpose, before in placed(self._awaited, stretch):
            if self._run and (self._run.is_over(before) or not self._run.takes(command, purpose)):
                self._script += self._run.steps(before)
                self._run = None
            if self._run:
                self._run.answers.append((command, purpose))
            elif isinstance(command, Action | Add | CallTest) or command == _BEGIN:
                self._run = _Run(command)
            else:
                self._script.append(Step(command, pending=isinstance(command, Enter)))
        self._hold_open(unannounced(self._awaited, stretch), stretch.after)
        self._awaited = stretch.after

    def _hold_open(self, arrivals: Sequence[str], awaited: Awaited) -> None:
        """Or else the replay would give them Instinct alone."""
        if arrivals:
            self._script += self._run.steps(awaited) if self._run else []
            self._script += [Step(Enter(who), pending=True) for who in arrivals[:-1]]
            self._run = _Run(Enter(arrivals[-1]))

    def script(self) -> Script:
        script = self._script + (self._run.steps(self._awaited) if self._run else [])
        return script[1:] if script[0] == Step(_BEGIN) else script


class _Run:
    """A command and the answers that follow from it. They make one step if nothing interrupts."""

    def __init__(self, head: Command) -> None:
        self.head = head
        self.newcomer = head.combatant.name if isinstance(head, Add) else None
        self.newcomer = head.who if isinstance(head, Enter) else self.newcomer
        self.answers: list[tuple[Command, Purpose | None]] = []

    def is_over(self, awaited: Awaited) -> bool:
        if self.newcomer:
            return self.newcomer not in awaited.tests
        return not (awaited.opening if isinstance(self.head, Direct) else awaited.action)

    def takes(self, command: Command, purpose: Purpose | None) -> bool:
        if not isinstance(command, Answer):
            return False
        if self.newcomer:
            return purpose == "initiative" and command.who == self.newcomer
        return (purpose == "initiative") == isinstance(self.head, Direct)

    def steps(self, awaited: Awaited) -> Script:
        if step := self.is_over(awaited) and self._as_one_step():
            return [step]
        return [Step(self.head, pending=True), *(Step(each) for each, _ in self.answers)]

    def _as_one_step(self) -> Step | None:
        """None if an answer has no place in it: each then gets a step of its own."""
        step = Step(self.head)
        throws: dict[tuple[str, Purpose], Throw] = {}
        for command, purpose in self.answers:
            if isinstance(command, DiceAnswer) and purpose:
                test = command.who, purpose
                throws[test] = _thrown(throws.get(test, Throw()), command)
            elif isinstance(command, Advantages):
                step.spread, step.hits = command.spread, tuple(command.hits)
            elif isinstance(command, React):
                step.reaction = command.reaction
                throws[command.who, "reaction"] = Throw(vecu=command.vecu)
            elif isinstance(command, DeclareVecu):
                throws[command.who, "attack"] = Throw(vecu=command.vecu)
            elif not (isinstance(command, Roll) and command == Roll(command.who)):
                return None
        for (who, purpose), throw in throws.items():
            if throw == Throw():
                continue
            if purpose == "protection":
                step.protect[who] = replace(throw, espoir=False)
            elif isinstance(self.head, Direct) or purpose in ("test", "help", "opposition"):
                step.tests[who] = throw
            else:
                step.throws[purpose] = throw
        return step


def _thrown(throw: Throw, answer: DiceAnswer) -> Throw:
    """With one more answer. A reroll is written as the faces ended."""
    if isinstance(answer, Roll):
        vecu = throw.vecu or answer.vecu
        return Throw(tuple(answer.faces), vecu=vecu, espoir=answer.espoir, bonus=answer.bonus)
    if isinstance(answer, Reroll):
        new = dict(zip(answer.indexes, answer.faces, strict=False))
        return replace(throw, dice=tuple(new.get(n, face) for n, face in enumerate(throw.dice)))
    if isinstance(answer, RollExtra):
        return replace(throw, extra=throw.extra + tuple(answer.faces))
    return replace(throw, singularite=answer.drops)
