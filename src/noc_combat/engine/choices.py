"""The answers that a pending decision can take, each with its refusal if it isn't allowed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from . import acting, attack, damage, dice
from .actions import ACTIONS
from .combatants import Combatant
from .commands import (
    Advantages,
    Answer,
    Attack,
    CancelDrops,
    DeclareVecu,
    React,
    Reroll,
    Roll,
    RollExtra,
)
from .decisions import Decision
from .reactions import REACTIONS
from .refusal import Refusal, refusal_of
from .state import DiceTest, PendingAttack, State
from .weapons import Weapon


@dataclass(slots=True)
class Choice:
    """A command, less the faces of the `dice` that it throws."""

    command: Answer
    dice: int = 0
    refusal: Refusal | None = None

    def rolled(self, random: Random) -> Answer:
        """The command, with its dice thrown."""
        if self.dice and isinstance(self.command, Roll | Reroll | RollExtra):
            faces = tuple(random.choices(dice.DIE_FACES, k=self.dice))
            return replace(self.command, faces=faces)
        return self.command


def choices(
    state: State,
    decision: Decision,
    edition: int = 1,
    weapons: Sequence[Weapon] | None = None,
    metres: float | None = None,
) -> Iterator[Choice]:
    """A move may also name where it goes, a reroll other dice, and later hits other targets.

    Actions newer than `edition` are left out, and `weapons` narrows the attacks listed. So does
    `metres`, of those that name their range.
    """
    who = state.combatants[decision.who]
    if decision.test:
        yield from _dice(who, decision.test)
    elif state.attack is None:
        weapons = weapons or who.usable_weapons()
        for rule in ACTIONS.values():
            for action in rule.offered(state, who, weapons) if rule.edition <= edition else ():
                if metres and isinstance(action, Attack) and action.distance not in (None, metres):
                    continue
                yield Choice(action, 0, refusal_of(acting.check, state, who, action))
    elif decision.question == "react":
        yield from _reactions(state, state.attack, who)
    elif decision.question == "vecu":
        yield from (Choice(DeclareVecu(who.name, spent)) for spent in _spends(who.vecu))
    else:
        most = state.attack.margin if state.attack.weapon.traits.multiple else 0
        yield from (Choice(Advantages(who.name, spread)) for spread in range(most + 1))


def stray_targets(state: State, pending: PendingAttack, spread: int) -> list[str]:
    """Those besides the main target whom later hits may strike, with that much Étendue."""
    if damage.hit_count(pending.weapon, spread) < 2 or not damage.deals_wounds(pending.weapon):
        return []
    return [
        name
        for name in state.order
        if name != pending.target
        and not refusal_of(damage.check_stray, state, pending, spread, name)
    ]


def only_answer(state: State, decision: Decision) -> Answer | None:
    """The answer to a decision that leaves no real choice."""
    if decision.question == "turn":
        return None
    if decision.question == "advantages" and state.attack:
        # Being asked because of an unseen neighbour alone would give it away.
        strays = stray_targets(state, state.attack, 0)
        if any(not state.is_unseen(state.combatants[name]) for name in strays):
            return None
    allowed = (choice for choice in choices(state, decision) if choice.refusal is None)
    first = next(allowed)
    return None if first.dice or next(allowed, None) else first.command


def _spends(reserve: int) -> tuple[bool, ...]:
    return (False, True) if reserve else (False,)


def _reactions(state: State, pending: PendingAttack, target: Combatant) -> Iterator[Choice]:
    yield Choice(React(target.name))
    for reaction in REACTIONS:
        for vecu in _spends(target.vecu):
            command = React(target.name, reaction, vecu)
            yield Choice(command, 0, refusal_of(attack.check_react, state, pending, command))


def _dice(roller: Combatant, test: DiceTest) -> Iterator[Choice]:
    who = roller.name
    if test.stage == "reroll":
        yield Choice(Reroll(who))
        again = dice.failed(roller.rules, test) or tuple(dice.rerollable(test))
        yield Choice(Reroll(who, again), len(again))
    elif test.stage == "extra":
        yield from (Choice(RollExtra(who), count) for count in range(test.extra_offered + 1))
    elif test.stage == "singularite":
        most = dice.cancellable_drops(roller, test)
        yield from (Choice(CancelDrops(who, drops)) for drops in range(most + 1))
    elif test.fixed_dice:
        if test.purpose == "protection":
            yield Choice(Roll(who))
        if test.purpose != "protection" or roller.espoir:
            yield Choice(Roll(who), test.fixed_dice)
    elif roller.out:
        yield Choice(Roll(who))
    else:
        cap = dice.most_dice(roller, test)
        for vecu in _spends(dice.may_spend_vecu(roller, test)):
            for count in range(dice.most_dice(roller, test, dice.may_spend_espoir(roller)) + 1):
                yield Choice(Roll(who, (), vecu, count > cap), count)
