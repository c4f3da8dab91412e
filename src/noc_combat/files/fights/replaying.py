"""Replays a script on the engine."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any

from ...engine import aim, waves
from ...engine.choices import only_answer
from ...engine.commands import (
    Action,
    Add,
    Advantages,
    Answer,
    Attack,
    CallTest,
    CancelDrops,
    Command,
    Correct,
    DeclareVecu,
    DiceAnswer,
    Direct,
    Enter,
    Entrant,
    Handle,
    PickUp,
    React,
    Reroll,
    Roll,
    RollExtra,
    SetDoor,
    Trial,
    UseDoor,
)
from ...engine.decisions import Decision
from ...engine.encounter import numbered
from ...engine.events import Event, Resolved
from ...engine.fight import Fight
from ...engine.refusal import Refusal
from ...engine.state import DiceTest
from ..combatants.weapons import carried_name
from ..contents import Reading
from ..parsing.tree import Node
from ..parsing.values import says_nothing
from ..parsing.vocabulary import match, nearest
from ..problems import FileError, Place, Problem, fault
from .arrivals import Arrivals
from .script import Step, Throw

_BEGIN = Direct("begin")


@dataclass(slots=True)
class Replay:
    fight: Fight
    events: list[Event] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    """The script's own: what it gave that was not spent."""
    preparation: list[Command] = field(default_factory=list)
    """For `Fight.play`, after `Fight.prepare` and before the fight begins."""
    commands: list[Command] = field(default_factory=list)
    """For `Fight.play`, once the fight has begun. They give the same fight if `playable`."""
    steps: list[list[Command]] = field(default_factory=list)
    """For `Fight.step`, after `Fight.prepare`: every command, by script step, initiative first."""
    playable: bool = True
    """False if a test that `Fight.play` never asks for was given a bonus or dice."""


def replay(reading: Reading) -> Replay:
    """Raises `FileError`, with the number of the step that the engine refuses."""
    script = reading.script
    numbered_steps: list[tuple[int | None, Step]] = list(enumerate(script, 1))
    if all(step.command != _BEGIN for step in script):
        numbered_steps.insert(0, (None, Step(_BEGIN, Place(reading.file))))
    try:
        result = Replay(Fight.prepare(reading.encounter))
    except Refusal as refusal:
        raise FileError([Problem.refused(Place(reading.file), refusal)]) from None
    arrivals = Arrivals(result.fight, [step for _, step in numbered_steps])
    for index, (number, step) in enumerate(numbered_steps):
        result.steps.append([])
        try:
            _Player(result, step, number, arrivals).play(index)
        except Refusal as refusal:
            raise FileError([replace(Problem.refused(step.place, refusal), step=number)]) from None
        except FileError as error:
            raise FileError(replace(each, step=number) for each in error.problems) from None
    return result


class _Player:
    """Plays one step. An answer leaves `throws` or `protect` once it is spent."""

    def __init__(self, result: Replay, step: Step, number: int | None, arrivals: Arrivals) -> None:
        self.result, self.fight, self.step, self.number = result, result.fight, step, number
        self.arrivals = arrivals
        self.throws = dict(step.throws)
        self.tests = self._by_name(step.tests)
        self.protect = self._by_name(step.protect)
        self.hits = tuple(map(self._name, step.hits))

    def play(self, index: int) -> None:
        command = self._resolved(self.step.command)
        if isinstance(command, Add) and self.step.count > 1:
            for copy in numbered(command.combatant, self.step.count, self.fight.combatants):
                self._play(Add(copy))
                if copy.group:
                    self.throws.pop("initiative", None)
        else:
            self._play(command)
        self.tests = {}
        while unanswered := self.arrivals.unanswered(index):
            self._answer_all(unanswered)
            self._send_forced()

    def _take_initiative(self, newcomers: list[str]) -> None:
        rolling = self.arrivals.rolling()
        if throw := self.throws.get("initiative"):
            self.tests[next(filter(rolling.__contains__, newcomers), newcomers[0])] = throw
        for name, throw in self.tests.items():
            if name not in rolling and throw != Throw():
                waves.check_on_stage(member := self.fight.combatants[name])
                raise Refusal("shares_initiative", who=name, group=member.group)
        if tested := rolling.intersection(newcomers):
            self._answer_all(tested)

    def _play(self, command: Command) -> None:
        start = len(self.result.events)
        newcomers = self.arrivals.named_by(command)
        if not (isinstance(command, Enter) and self.arrivals.have_come(newcomers)):
            self._send(command, asked=command != _BEGIN)
        if isinstance(command, DiceAnswer):
            self.arrivals.leave_open([command.who])
        if self.step.pending:
            self.arrivals.leave_open(newcomers)
        elif newcomers or command == _BEGIN:
            self._take_initiative(newcomers)
        elif isinstance(command, Action):
            self._finish_action(command, start)
        elif isinstance(command, CallTest):
            self._answer_all(())
        self._send_forced()

    def _send_forced(self) -> None:
        while answer := self.fight.forced_answer():
            self._send(answer, asked=False)

    def _send(self, command: Command, *, asked: bool = True) -> None:
        begun = self.fight.phase != "preparation"
        self.fight.step(command, self.result.events)
        self.result.steps[-1].append(command)
        if asked:
            (self.result.commands if begun else self.result.preparation).append(command)

    def _finish_action(self, action: Action, start: int) -> None:
        fight = self.fight
        if "struggle" in self.throws and not fight.struggle:
            raise fault(self.step.place, "not-held", who=action.who)
        if not (fight.attack or fight.struggle or fight.trial):
            return
        if isinstance(action, Attack) and self.step.spread:
            attacker = fight.find(action.who)
            weapon = (
                fight.attack.weapon if fight.attack else aim.usable_weapon(attacker, action.weapon)
            )
            if not weapon.traits.multiple:
                raise Refusal("spread_needs_multiple", weapon=weapon.name)
        self._answer_all(())
        if isinstance(action, Attack):
            ends = (event for event in self.result.events[start:] if isinstance(event, Resolved))
            self._account_for_leftovers(next(ends, None))

    def _account_for_leftovers(self, end: Resolved | None) -> None:
        for name in self.protect:
            if not self.fight.find(name).espoir:
                raise Refusal("no_espoir", who=name)
        if end and end.margin >= 0:
            if "quantum" in self.throws:
                raise fault(self.step.place, "not-quantum")
            for name in self.protect:
                self._warn("protection-unused", who=name)
        elif self.throws or self.protect or self.hits or self.step.spread:
            self._warn("unused-after-miss" if end else "unused-after-struggle")
        elif end is None and self.step.reaction:
            self._warn("unused-after-struggle")

    def _warn(self, code: str, **details: str) -> None:
        self.result.warnings.append(Problem(self.step.place, code, details, self.number))

    def _answer_all(self, entering: Iterable[str]) -> None:
        """Answer for the action in progress, or for the initiative of those `entering`.

        Forced answers go first, as in `Fight.play`, so both tell the fight in the same order.
        """
        names = set(entering)

        def ours(decision: Decision) -> bool:
            if decision.test and decision.test.purpose == "initiative":
                return decision.who in names
            return not names and decision.question != "turn"

        while owed := list(filter(ours, self.fight.decisions())):
            forced = [(decision, only_answer(self.fight, decision)) for decision in owed]
            for decision, only in sorted(forced, key=lambda pair: pair[1] is None):
                if decision.test:
                    self._take_test(decision.test, only)
                else:
                    self._send(self._declaration(decision), asked=only is None)

    def _declaration(self, decision: Decision) -> Answer:
        if decision.question == "advantages":
            return Advantages(decision.who, self.step.spread, self.hits)
        if decision.question == "vecu":
            return DeclareVecu(decision.who, self.throws.get("attack", Throw()).vecu)
        return React(decision.who, self.step.reaction, self.throws.get("reaction", Throw()).vecu)

    def _take_test(self, test: DiceTest, only: Answer | None) -> None:
        who = test.who
        if test.purpose == "initiative" or test.talent:
            throw = self.tests.get(who, Throw())
        elif test.purpose == "protection":
            throw = replace(self.protect.pop(who), espoir=True) if who in self.protect else Throw()
        else:
            throw = self.throws.pop(test.purpose, Throw())
        if test.purpose == "quantum" and not throw.dice:
            raise fault(self.step.place, "quantum-needed", count=test.fixed_dice)
        roll = Roll(
            who, throw.dice, throw.vecu and not test.vecu_declared, throw.espoir, throw.bonus
        )
        self._send(roll, asked=only is None)
        asked = only is None
        if only and roll != only:
            self.result.playable = False
        if test.stage == "reroll":
            self._send(Reroll(who), asked=asked)
        if throw.extra:
            if test.stage != "extra":
                raise Refusal("no_extra_die")
            self._send(RollExtra(who, throw.extra), asked=asked)
        if test.stage == "extra":
            self._send(RollExtra(who), asked=asked)
        if test.stage == "singularite":
            self._send(CancelDrops(who, throw.singularite), asked=asked)
        elif throw.singularite:
            raise Refusal("too_much_singularite", who=who, most=0)

    def _resolved(self, command: Command) -> Command:
        """The command, with its names spelt as the fight spells them."""
        if isinstance(command, Enter):
            groups = {each.group for each in self.fight.combatants.values() if each.group}
            return Enter(self._name(command.who, groups))
        named = {
            each.name: self._names(getattr(command, each.name))
            for each in fields(command)
            if each.name in ("who", "target", "owner", "hits", "test")
        }
        command = replace(command, **named)
        if isinstance(command, UseDoor | SetDoor):
            doors = [wall.name for wall in self.fight.walls if wall.kind == "door"]
            if (door := match(command.door, doors)) is None:
                raise self._unknown("door", command.door, doors, door=command.door)
            command.door = door
        if isinstance(command, PickUp):
            lying = [each.weapon for each in self.fight.dropped]
            within = self.fight.combatants[command.owner].weapons if command.owner else lying
            command.weapon = carried_name(command.weapon, within) or command.weapon
        if not isinstance(command, Attack | Handle | Correct):
            return command
        sheet = self.fight.combatants[command.who]
        if isinstance(command, Attack | Handle) and command.weapon:
            known = [
                *sheet.weapons,
                *(w for w in sheet.usable_weapons() if not sheet.weapon(w.name)),
            ]
            name = carried_name(command.weapon, known)
            if name is None:
                names = [weapon.name for weapon in known]
                raise self._unknown(
                    "weapon", command.weapon, names, who=sheet.name, weapon=command.weapon
                )
            command.weapon = name
        if isinstance(command, Correct) and (wielded := command.in_hand):
            name = carried_name(
                wielded, sheet.weapons if command.weapons is None else command.weapons
            )
            command.in_hand = name or (
                "" if says_nothing(Node(wielded, self.step.place)) else wielded
            )
        return command

    def _names(self, named: Any) -> Any:
        """A name, several, or those in a test."""
        if isinstance(named, Trial):
            return replace(
                named, against=self._names(named.against), helpers=self._names(named.helpers)
            )
        if isinstance(named, Entrant):
            return replace(named, who=self._name(named.who))
        return (
            tuple(map(self._names, named))
            if isinstance(named, tuple)
            else named and self._name(named)
        )

    def _name(self, written: str, groups: Collection[str] = ()) -> str:
        names = {*self.fight.combatants, *groups} if groups else self.fight.combatants
        if name := written if written in names else match(written, names):
            return name
        raise self._unknown("combatant", written, names, who=written)

    def _by_name(self, throws: dict[str, Throw]) -> dict[str, Throw]:
        named: dict[str, Throw] = {}
        for written, throw in throws.items():
            if (name := self._name(written)) in named:
                raise fault(self.step.place, "key-twice", value=written)
            named[name] = throw
        return named

    def _unknown(self, what: str, written: str, names: Iterable[str], **details: str) -> FileError:
        if guess := nearest(written, names):
            details |= {"value": written, "guess": guess}
        return fault(self.step.place, f"refusal-unknown_{what}", **details)
