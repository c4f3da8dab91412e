"""Answers to any decision, as a game master would give them."""

from dataclasses import replace
from itertools import product
from math import cos, floor, sin, tau
from random import Random

from ..engine import dice, doors, geometry, movement, reactions
from ..engine.acting import breaks_free, check
from ..engine.choices import Choice, choices
from ..engine.combatants import PARTY, Combatant
from ..engine.commands import (
    Advantages,
    Answer,
    Attack,
    CancelDrops,
    DeclareVecu,
    Faces,
    Move,
    React,
    Reroll,
    Roll,
    RollExtra,
)
from ..engine.decisions import Decision
from ..engine.limits import MAX_METRES
from ..engine.refusal import Refusal, refusal_of
from ..engine.state import DiceTest, PendingAttack, State
from . import turn
from .attack_worth import Matchups
from .memory import Memory
from .sharing import sensible_spread
from .spending import Spender, Spending, spending
from .styles import STYLES, TACTICS, Tactic
from .targeting import Planner
from .threats import opponents

__all__ = ["TACTICS", "Tactic", "Tactician", "at_random", "check_tactic", "choose"]

_SPOTS_TRIED = 5
"""For a random move among walls, before it stays where it is."""
_FEW = 3
_THROWS = [list(product(dice.DIE_FACES, repeat=count)) for count in range(_FEW + 1)]
"""Every way that a few dice can fall: drawing one is quicker than throwing each die."""


def choose(fight: State, decision: Decision, tactic: Tactic, random: Random) -> Answer:
    """A legal answer to that decision, with its dice thrown. The fight is left as it is."""
    check_tactic(tactic)
    if tactic == "random":
        return at_random(fight, decision, random)
    return Tactician(tactic, Matchups()).choose(fight, decision, random)


def check_tactic(tactic: str) -> None:
    if tactic not in TACTICS:
        raise Refusal("unknown_tactic", tactic=str(tactic))


def at_random(state: State, decision: Decision, random: Random) -> Answer:
    """Any legal answer, each as likely as the next; a move goes anywhere within its reach."""
    me = state.combatants[decision.who]
    allowed = [choice for choice in choices(state, decision) if choice.refusal is None]
    if decision.question == "turn":
        foes = {foe.name for foe in opponents(state, me)}
        unseen = {name for name, each in state.combatants.items() if each.hidden} - foes
        allowed = [
            choice
            for choice in allowed
            if not (isinstance(choice.command, Attack) and choice.command.target in unseen)
        ]
        handles = doors.within_reach(state, me) if state.walls else ()
        allowed += (Choice(each) for each in handles if not refusal_of(check, state, me, each))
    command = random.choice(allowed).rolled(random)
    if isinstance(command, Move) and (here := geometry.position_of(state, me)):
        reach = movement.reach(me, command.do)
        for _ in range(_SPOTS_TRIED if geometry.plan_of(state) else 1):
            metres, angle = reach * random.random(), tau * random.random()
            x, y = here[0] + metres * cos(angle), here[1] + metres * sin(angle)
            if max(abs(x), abs(y)) <= MAX_METRES and geometry.route(state, here, (x, y), reach):
                return replace(command, to=(x, y))
    return command


class Tactician:
    """One tactic but "random". What it remembers makes it quick over many runs of one fight."""

    def __init__(self, tactic: Tactic, matchups: Matchups) -> None:
        self._style = STYLES[tactic]
        self._planner = Planner(self._style, matchups)
        self._spender = Spender(self._style, matchups)
        self._spreads: Memory[Advantages] = Memory(2000)

    def choose(self, state: State, decision: Decision, random: Random) -> Answer:
        who, question = decision.who, decision.question
        me = state.combatants[who]
        if question == "turn":
            return turn.act(state, me, self._style, self._planner)
        if test := decision.test:
            if question == "dice":
                spent = self._spending(state, me, test)
                return Roll(who, _throw(random, spent.dice), spent.vecu, spent.espoir)
            if question == "extra":
                return RollExtra(who, _throw(random, test.extra_offered))
            if question == "reroll":
                again = dice.failed(state.rules, test)
                return Reroll(who, again, _throw(random, len(again)))
            return CancelDrops(who, self._drops_to_cancel(state, me, test))
        if (attack := state.attack) is None:
            raise Refusal("not_asked", who=who)
        if question == "react":
            return self._react(state, me, attack)
        if question == "vecu":
            return DeclareVecu(who, self._spender.on_test(state, me, attack, attack.tests[0]).vecu)
        return sensible_spread(state, attack, self._spreads)

    def _spending(self, state: State, me: Combatant, test: DiceTest) -> Spending:
        purpose, attack = test.purpose, state.attack
        if purpose == "initiative":
            most = 0 if me.out else dice.most_dice(me, test, me.encouraged)
            if me.side in PARTY and (dared := self._style.initiative_dice) is not None:
                most = min(most, dared, state.rules.fiel_size - 1 - state.fiel)
            return _with_any_gift(me, test, most)
        if state.trial:
            return _with_any_gift(me, test, dice.most_dice(me, test, me.encouraged))
        if attack is None:
            if breaks_free(me, dice.outlook(me, test)[0]):
                return Spending()
            if me.vecu and breaks_free(me, dice.outlook(me, dice.with_vecu(test))[0]):
                return Spending(vecu=True)
            return _with_any_gift(me, test, dice.most_dice(me, test, me.encouraged))
        if purpose == "quantum":
            return spending(test.fixed_dice)
        if purpose == "protection":
            return spending(test.fixed_dice if self._protects(me, attack.wounds[me.name]) else 0)
        return self._spender.on_test(state, me, attack, test)

    def _react(self, state: State, me: Combatant, attack: PendingAttack) -> React:
        """React when the harm avoided outweighs what the action would otherwise do."""
        for reaction in reactions.REACTIONS:
            if not reactions.obstacle(me, reaction, attack.weapon):
                break
        else:
            return React(me.name)
        gain, vecu = self._spender.reaction_gain(state, me, attack, reaction)
        if (
            gain > 0
            and me.main_left
            and (reactions.REACTIONS[reaction].main or me.actions_left == 1)
        ):
            gain -= self._attack_forgone(state, me)
        return React(me.name, reaction, vecu) if gain > 0 else React(me.name)

    def _attack_forgone(self, state: State, me: Combatant) -> float:
        if me.name not in state.queue and state.pass_number >= state.passes:
            return 0.0
        foes = opponents(state, me)
        return max(self._planner.best(state, me, foes)[0].worth, 0.0) if foes else 0.0

    def _protects(self, me: Combatant, wounds: int) -> bool:
        if not me.espoir:
            return False
        too_many = wounds - me.wounds_left + 1
        if too_many > 0:
            return too_many <= dice.PROTECTION_DICE
        return wounds >= self._style.protects_from

    def _drops_to_cancel(self, state: State, me: Combatant, test: DiceTest) -> int:
        """The cautious cancel every drop; others, those that would fill or overflow the gauge."""
        most = dice.cancellable_drops(me, test)
        if self._style.prudence > 1:
            return most
        highest = state.rules.fiel_size - (2 if self._style.menace_price else 1)
        return min(most, max(state.fiel + dice.ones(test) - highest, 0))


def _with_any_gift(me: Combatant, test: DiceTest, count: int) -> Spending:
    """That many dice. Those past the cap are an encouragement's, which this test ends anyway."""
    if me.encouraged and count > dice.most_dice(me, test):
        return Spending(count, espoir=True)
    return spending(count)


def _throw(random: Random, count: int) -> Faces:
    if count > _FEW:
        return _throw(random, count // 2) + _throw(random, count - count // 2)
    throws = _THROWS[count]
    return throws[floor(random.random() * len(throws))]
