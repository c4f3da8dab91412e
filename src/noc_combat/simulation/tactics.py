"""Answers to any decision, as a game master would give them."""

from dataclasses import replace
from itertools import product
from math import cos, sin, tau
from random import Random

from ..engine import budget, damage, dice, ground
from ..engine.choices import choices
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
    Reaction,
    Reroll,
    Roll,
    RollExtra,
)
from ..engine.decisions import Decision
from ..engine.limits import FIEL_GAUGE, MAX_METRES
from ..engine.refusal import Refusal
from ..engine.state import DiceTest, PendingAttack, State
from ..odds.forecast import failed_dice
from . import turn
from .appraisal import Appraiser
from .plans import Planner, opponents
from .stakes import Gambler, Stake
from .temper import TACTICS, TEMPERS, Tactic

__all__ = ["TACTICS", "Tactic", "Tactician", "at_random", "check_tactic", "choose"]

_THROWS = [list(product(dice.DIE_FACES, repeat=count)) for count in range(4)]
"""Every way that a few dice can fall: drawing one is quicker than throwing each die."""


def choose(fight: State, decision: Decision, tactic: Tactic, random: Random) -> Answer:
    """A legal answer to that decision, with its dice thrown. The fight is left as it is."""
    check_tactic(tactic)
    if tactic == "random":
        return at_random(fight, decision, random)
    return Tactician(tactic, Appraiser(fight.attack_floor)).choose(fight, decision, random)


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
    command = random.choice(allowed).rolled(random)
    if isinstance(command, Move) and me.position and state.map is not False:
        metres, angle = ground.reach(me, command.do) * random.random(), tau * random.random()
        x, y = me.position[0] + metres * cos(angle), me.position[1] + metres * sin(angle)
        if max(abs(x), abs(y)) <= MAX_METRES:
            return replace(command, to=(x, y))
    return command


class Tactician:
    """One tactic but "random". Its appraiser makes it quick over many runs of the same fight."""

    def __init__(self, tactic: Tactic, appraiser: Appraiser) -> None:
        self._temper = TEMPERS[tactic]
        self._appraiser = appraiser
        self._planner = Planner(self._temper, appraiser)
        self._gambler = Gambler(self._temper, appraiser)

    def choose(self, state: State, decision: Decision, random: Random) -> Answer:
        who, question, test = decision
        me, attack = state.combatants[who], state.attack
        if test:
            if question == "dice":
                count, vecu, espoir = self._stake(state, me, test)
                return Roll(who, _throw(random, count), vecu, espoir)
            if question == "extra":
                return RollExtra(who, _throw(random, test.extra_offered))
            if question == "reroll":
                again = failed_dice(test)
                return Reroll(who, again, _throw(random, len(again)))
            return CancelDrops(who, self._drops_to_cancel(state, me, test))
        if attack is None:
            return turn.act(state, me, self._temper, self._planner)
        if question == "react":
            return self._react(state, me, attack)
        if question == "vecu":
            return DeclareVecu(who, self._gambler.stake(state, me, attack, attack.tests[0]).vecu)
        return self._advantages(state, me, attack)

    def _stake(self, state: State, me: Combatant, test: DiceTest) -> Stake:
        purpose, attack = test.purpose, state.attack
        if purpose == "initiative":
            most = 0 if me.out else me.dice_cap
            if me.side in PARTY and (dared := self._temper.initiative_dice) is not None:
                most = min(most, dared, FIEL_GAUGE - 1 - state.fiel)
            return Stake(most)
        if attack is None:
            short = me.held - me.talent("constitution")
            if short == 1 and me.vecu:
                return Stake(vecu=True)
            return Stake(me.dice_cap if short > 0 else 0)
        if purpose == "quantum":
            return Stake(test.fixed_dice)
        if purpose == "protection":
            return Stake(test.fixed_dice if self._protects(me, attack.wounds[me.name]) else 0)
        return self._gambler.stake(state, me, attack, test)

    def _react(self, state: State, me: Combatant, attack: PendingAttack) -> React:
        """React when the harm avoided outweighs what the action would otherwise do."""
        reaction: Reaction = "dodge" if attack.weapon.ranged else "parry"
        main = budget.is_main(me, reaction)
        if (main and not me.main_left) or not me.can_act or me.surprised:
            return React(me.name)
        gain, vecu = self._gambler.reaction_gain(state, me, attack)
        if gain > 0 and me.main_left and (main or me.actions_left == 1):
            gain -= self._attack_forgone(state, me)
        return React(me.name, reaction, vecu) if gain > 0 else React(me.name)

    def _attack_forgone(self, state: State, me: Combatant) -> float:
        if me.name not in state.queue and state.pass_number >= state.passes:
            return 0.0
        foes = opponents(state, me)
        return max(self._planner.best(state, me, foes)[0].worth, 0.0) if foes else 0.0

    def _advantages(self, state: State, me: Combatant, attack: PendingAttack) -> Advantages:
        """Wound the target most, and send the hits that it doesn't need to its neighbours."""
        weapon, target = attack.weapon, state.combatants[attack.target]
        if not weapon.traits.multiple:
            return Advantages(me.name)
        blow = self._appraiser.matchup(me, weapon, target).blow
        spread = blow.best_spread(attack.margin)
        if not (weapon.ranged and blow.at(attack.margin).put_out):
            return Advantages(me.name, spread)
        others = [foe for foe in opponents(state, me) if _may_stray(state, attack, spread, foe)]
        if not others or not damage.deals_wounds(weapon):
            return Advantages(me.name, spread)
        weakest = min(others, key=lambda foe: foe.max_wounds - foe.wounds + foe.cover + foe.armor)
        left, needed = target.max_wounds - target.wounds, 0
        for hit in damage.hits(me, weapon, target, attack.margin, spread):
            if left > 0:
                left, needed = left - sum(hit.terms.values()), hit.number
        spare = damage.hit_count(weapon, spread) - needed if left <= 0 else 0
        return Advantages(me.name, spread, (target.name,) * (needed - 1) + (weakest.name,) * spare)

    def _protects(self, me: Combatant, wounds: int) -> bool:
        if not me.espoir:
            return False
        too_many = me.wounds + wounds - me.max_wounds + 1
        if too_many > 0:
            return too_many <= dice.PROTECTION_DICE
        return wounds >= self._temper.protects_from

    def _drops_to_cancel(self, state: State, me: Combatant, test: DiceTest) -> int:
        """The cautious cancel every drop; others, those that would fill or overflow the gauge."""
        most = dice.cancellable_drops(me, test)
        if self._temper.prudence > 1:
            return most
        highest = FIEL_GAUGE - (2 if self._temper.menace_price else 1)
        return min(most, max(state.fiel + dice.ones(test) - highest, 0))


def _may_stray(state: State, attack: PendingAttack, spread: int, foe: Combatant) -> bool:
    try:
        damage.check_stray(state, attack, spread, foe.name)
    except Refusal:
        return False
    return foe.name != attack.target


def _throw(random: Random, count: int) -> Faces:
    if count >= len(_THROWS):
        return _throw(random, count // 2) + _throw(random, count - count // 2)
    throws = _THROWS[count]
    return throws[int(random.random() * len(throws))]
