"""What a combatant may do on its turn. Each action is declared here, once.

Choices, costs, scripts, the API, the turn's buttons, the help and the tests' generators derive
from `ACTIONS`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from . import aim, attack, budget, doors, dropping, harm, initiative, movement, trials, turns, waves
from .combatants import PARTY, Combatant
from .commands import (
    Act,
    Action,
    Attack,
    Cost,
    Encourage,
    Handle,
    Move,
    Other,
    PickUp,
    Propose,
    UseDoor,
)
from .events import Acted, Log
from .geometry import distance_between
from .limits import check_name
from .refusal import Refusal, refusal_of
from .state import State
from .weapons import Weapon

EDITION = 2
"""The latest. A program is offered the actions of the edition that it asks for, 1 by default."""


@dataclass(frozen=True, slots=True)
class ActionRule:
    do: str
    cost: Cost | Callable[[Combatant, Any], Cost]
    effect: Callable[[State, Combatant, Any, Log], None]
    check: Callable[[State, Combatant, Any], object] | None = None
    """Raises `Refusal`, having changed nothing."""
    shape: type[Action] = Act
    """The command that asks for it."""
    offers: Callable[[State, Combatant, Sequence[Weapon]], Iterable[Action]] | None = None
    """Its choices, if they are not just its command without any detail."""
    runs_itself: bool = False
    """Its effect checks, pays and ends the action."""
    edition: int = EDITION

    def cost_for(self, actor: Combatant, action: Action) -> Cost:
        return self.cost if isinstance(self.cost, str) else self.cost(actor, action)

    def offered(
        self, state: State, actor: Combatant, weapons: Sequence[Weapon]
    ) -> Iterable[Action]:
        if self.offers:
            return self.offers(state, actor, weapons)
        shape: Any = self.shape
        return [shape(who=actor.name, do=self.do)]


def _sets(flag: str) -> Callable[[State, Combatant, Act, Log], None]:
    """The effect of an action that only puts its actor in a state."""

    def effect(_: State, actor: Combatant, act: Act, log: Log) -> None:
        setattr(actor, flag, True)
        log.append(Acted(actor.name, act.do))

    return effect


def _needs(attribute: str, code: str) -> Callable[[State, Combatant, Act], None]:
    def check(_: State, actor: Combatant, __: Act) -> None:
        if not getattr(actor, attribute):
            raise Refusal(code, who=actor.name)

    return check


def _attacks(state: State, actor: Combatant, weapons: Sequence[Weapon]) -> Iterator[Attack]:
    everyone = (state.combatants[name] for name in state.order)
    targets = [each for each in everyone if not refusal_of(aim.check_target, actor, each)]
    for weapon in weapons:
        for target in targets:
            if weapon.ranged and distance_between(state, actor, target) is None:
                for metres in aim.ranges(state.rules, weapon):
                    yield Attack(actor.name, target.name, weapon.name, metres)
            else:
                yield Attack(actor.name, target.name, weapon.name)


def _draws(_: State, actor: Combatant, __: Sequence[Weapon]) -> Iterator[Handle]:
    for weapon in actor.weapons:
        if not weapon.natural and weapon.name != actor.in_hand:
            yield Handle(actor.name, "draw", weapon.name)


def _check_handle(_: State, actor: Combatant, handle: Handle) -> None:
    if handle.object is not None:
        check_name(handle.object)
        if handle.weapon is not None:
            raise Refusal("weapon_or_object")
    elif handle.do == "stow":
        if actor.in_hand is None:
            raise Refusal("empty_hands", who=actor.name)
        if handle.weapon not in (None, actor.in_hand):
            raise Refusal("not_in_hand", who=actor.name, weapon=handle.weapon or "")
    elif handle.weapon is None:
        raise Refusal("weapon_or_object")
    elif (weapon := actor.weapon(handle.weapon)) is None:
        raise Refusal("unknown_weapon", who=actor.name, weapon=handle.weapon)
    elif weapon.natural:
        raise Refusal("natural_weapon", weapon=weapon.name)


def _handle(_: State, actor: Combatant, handle: Handle, log: Log) -> None:
    thing = handle.object or handle.weapon or actor.in_hand or ""
    if handle.object is None:
        actor.in_hand = handle.weapon if handle.do == "draw" else None
    log.append(Acted(actor.name, handle.do, thing))


def reload_cost(weapon: Weapon | None) -> Cost:
    return "minor" if weapon and weapon.nocked else "main"


def _reload_cost(actor: Combatant, _: Act) -> Cost:
    return reload_cost(actor.weapon(actor.in_hand))


def _check_reload(_: State, actor: Combatant, __: Act) -> None:
    weapon = actor.weapon(actor.in_hand)
    if weapon is None:
        raise Refusal("empty_hands", who=actor.name)
    if weapon.shots is None:
        raise Refusal("no_ammunition", weapon=weapon.name)
    if weapon.loaded == weapon.shots:
        raise Refusal("already_full", weapon=weapon.name)
    if weapon.spare == 0:
        raise Refusal("no_spare", who=actor.name, weapon=weapon.name)


def _reload(_: State, actor: Combatant, act: Act, log: Log) -> None:
    if weapon := actor.weapon(actor.in_hand):
        weapon.reload()
        log.append(Acted(actor.name, act.do, weapon.name))


def _delay(_: State, actor: Combatant, act: Act, log: Log) -> None:
    initiative.delay(actor)
    log.append(Acted(actor.name, act.do))


def _extinguish(_: State, actor: Combatant, act: Act, log: Log) -> None:
    harm.extinguish(actor)
    log.append(Acted(actor.name, act.do))


def _encouragements(state: State, actor: Combatant, _: Sequence[Weapon]) -> Iterator[Encourage]:
    """Anyone may be encouraged; only those of one's camp who would gain by it are offered."""
    camp = PARTY if actor.side in PARTY else (actor.side,)
    for each in (state.combatants[name] for name in state.order) if actor.espoir else ():
        if each.side in camp and each is not actor and each.is_standing() and not each.encouraged:
            yield Encourage(actor.name, each.name)


def _check_encourage(state: State, actor: Combatant, command: Encourage) -> None:
    aim.check_target(actor, state.find(command.target))
    if actor.espoir < 1:
        raise Refusal("no_espoir", who=actor.name)


def _encourage(state: State, actor: Combatant, command: Encourage, log: Log) -> None:
    actor.espoir -= 1
    state.combatants[command.target].encouraged = True
    log.append(Acted(actor.name, command.do, target=command.target))


def _in_own_words(*_: object) -> Iterable[Action]:
    """No list can hold what someone may think of trying."""
    return ()


def _check_words(state: State, _: Combatant, command: Propose | Other) -> None:
    check_name(command.label)
    if command.target is not None:
        waves.check_on_stage(state.find(command.target))


def _propose(state: State, actor: Combatant, command: Propose, log: Log) -> None:
    state.proposal = replace(command)
    log.append(Acted(actor.name, command.do, command.label, target=command.target))


def _check_other(state: State, actor: Combatant, other: Other) -> None:
    _check_words(state, actor, other)
    if other.test:
        trials.check(state, (actor.name,), other.test)


def _other(state: State, actor: Combatant, other: Other, log: Log) -> None:
    """With a test, the action ends when the test does."""
    _check_other(state, actor, other)
    was_prepared = actor.prepared
    if other.cost != "free":
        budget.pay(actor, other.cost == "main")
    log.append(Acted(actor.name, other.do, other.label, target=other.target))
    if other.test:
        trial = trials.begin(state, (actor.name,), other.test, log)
        trial.label, trial.attempt, trial.target = (
            other.label,
            other.attempt,
            other.target or trial.target,
        )
        trial.cost, trial.was_prepared = other.cost, was_prepared
    elif other.cost != "free":
        turns.end_action(state, actor, log)


def _wait(state: State, actor: Combatant, act: Act, log: Log) -> None:
    log.append(Acted(actor.name, act.do))
    turns.next_turn(state, log)


_DECLARED = (
    ActionRule(
        "attack",
        "main",
        attack.declare,
        aim.take_aim,
        Attack,
        _attacks,
        runs_itself=True,
        edition=1,
    ),
    ActionRule("move", "minor", movement.move, movement.check_move, Move, edition=1),
    ActionRule("sneak", "minor", movement.move, movement.check_move, Move, edition=1),
    ActionRule("run", "main", movement.move, movement.check_move, Move, edition=1),
    ActionRule("draw", "minor", _handle, _check_handle, Handle, _draws, edition=1),
    ActionRule("stow", "minor", _handle, _check_handle, Handle, edition=1),
    ActionRule(
        "take_cover", "minor", _sets("taking_cover"), _needs("cover", "no_cover"), edition=1
    ),
    ActionRule("prepare", "minor", _sets("prepared"), edition=1),
    ActionRule("drop_prone", "main", _sets("prone"), edition=1),
    ActionRule("reload", _reload_cost, _reload, _check_reload, edition=1),
    ActionRule("delay", "main", _delay, edition=1),
    ActionRule("extinguish", "main", _extinguish, _needs("burning", "not_burning"), edition=1),
    ActionRule("encourage", "minor", _encourage, _check_encourage, Encourage, _encouragements),
    ActionRule("drop", "free", dropping.drop, dropping.check_drop),
    ActionRule(
        "pick_up", "minor", dropping.pick_up, dropping.check_pick_up, PickUp, dropping.within_reach
    ),
    ActionRule("door", "minor", doors.use, doors.check_use, UseDoor, doors.within_reach),
    ActionRule("propose", "free", _propose, _check_words, Propose, _in_own_words),
    ActionRule(
        "other",
        lambda _, other: other.cost,
        _other,
        _check_other,
        Other,
        _in_own_words,
        runs_itself=True,
    ),
    ActionRule("wait", "free", _wait, edition=1),
)
ACTIONS = {rule.do: rule for rule in _DECLARED}
"""In the order in which they are offered."""
