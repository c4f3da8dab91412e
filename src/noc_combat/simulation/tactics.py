"""Answers to any decision, as a game master would give them."""

from dataclasses import replace
from itertools import product
from math import cos, sin, tau
from random import Random

from ..engine import aim, budget, damage, dice, ground
from ..engine.choices import choices, stray_targets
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
from .appraisal import NO_REACTION, Appraiser, Matchup
from .plans import Planner, opponents
from .temper import TACTICS, TEMPERS, Tactic

__all__ = ["TACTICS", "Tactic", "Tactician", "at_random", "check_tactic", "choose"]

_MINOR_ACTION_PRICE = 0.03
_PREPARED_PRICE = 0.08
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
            return DeclareVecu(who, self._opposed_stake(state, me, attack, attack.tests[0])[1])
        return self._advantages(state, me, attack)

    def _stake(self, state: State, me: Combatant, test: DiceTest) -> tuple[int, bool, bool]:
        """How many dice to roll, and whether to spend Vécu and Espoir."""
        purpose, attack = test.purpose, state.attack
        if me.out:
            return 0, False, False
        if purpose == "initiative":
            most = me.dice_cap
            if me.side in PARTY:
                room = FIEL_GAUGE - 1 - state.fiel if self._temper.menace_price else most
                most = min(most, self._temper.initiative_dice, room)
            return most, False, False
        if attack is None:
            short = me.held - me.talent("constitution")
            if short == 1 and me.vecu:
                return 0, True, False
            return me.dice_cap if short > 0 else 0, False, False
        if purpose == "quantum":
            return test.fixed_dice, False, False
        if purpose == "protection":
            return test.fixed_dice * self._protects(me, attack.wounds[me.name]), False, False
        count, vecu, espoir = self._opposed_stake(state, me, attack, test)
        return count, vecu and not test.vecu_declared, espoir

    def _opposed_stake(
        self, state: State, me: Combatant, attack: PendingAttack, test: DiceTest
    ) -> tuple[int, bool, bool]:
        """Each reserve is spent, and each die rolled, if it buys more than it costs."""
        count, temper = me.dice_cap, self._temper
        die_price = self._die_price(state, me)
        may_spend = me.vecu and not test.vecu_declared
        if not (die_price or may_spend or me.espoir):
            return count, False, False
        matchup, required = self._matchup(state, attack)
        strike = _standing(state, attack.tests[0])
        reaction = _standing(state, attack.tests[1]) if attack.reaction else NO_REACTION
        attacking = test.purpose == "attack"

        def gain(vecu: bool, dice: int) -> float:
            if attacking:
                return matchup.worth(required, strike[0] + vecu, dice, reaction) - dice * die_price
            harm = matchup.worth(required, *strike, (reaction[0] + vecu, dice))
            return -harm * temper.prudence - dice * die_price

        vecu, best = False, gain(False, count)
        if may_spend and (spent := gain(True, count)) - best > temper.vecu_price:
            vecu, best = True, spent
        if me.espoir and gain(vecu, most := dice.most_dice(me, True)) - best > temper.espoir_price:
            return most, vecu, True
        if die_price:
            for fewer in range(count):
                if (safer := gain(vecu, fewer)) > best:
                    count, best = fewer, safer
        return count, vecu, False

    def _die_price(self, state: State, me: Combatant) -> float:
        """A die's chance of a 1, times what a drop costs: more as the gauge fills."""
        if me.side not in PARTY:
            return 0.0
        return self._temper.menace_price / len(dice.DIE_FACES) / (FIEL_GAUGE - state.fiel)

    def _react(self, state: State, me: Combatant, attack: PendingAttack) -> React:
        """React when the harm avoided outweighs what the action would otherwise do."""
        reaction: Reaction = "dodge" if attack.weapon.ranged else "parry"
        main = budget.is_main(me, reaction)
        if not me.can_act or me.surprised or (main and not me.main_left):
            return React(me.name)
        attacker, temper = state.combatants[attack.who], self._temper
        matchup, required = self._matchup(state, attack)
        strike = (required, attacker.talent("combat") + attack.prepared, attacker.dice_cap)
        base, count = me.talent("movement"), me.dice_cap
        harm = matchup.worth(*strike, (base, count))
        saved, vecu = (matchup.worth(*strike) - harm) * temper.prudence, False
        if me.vecu:
            more = (harm - matchup.worth(*strike, (base + 1, count))) * temper.prudence
            if more > temper.vecu_price:
                saved, vecu = saved + more - temper.vecu_price, True
        saved -= _MINOR_ACTION_PRICE + _PREPARED_PRICE * me.prepared
        if saved > 0 and me.main_left and (main or me.actions_left == 1):
            saved -= self._attack_forgone(state, me)
        return React(me.name, reaction, vecu) if saved > 0 else React(me.name)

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
        spread = self._appraiser.matchup(me, weapon, target).blow.best_spread(attack.margin)
        if not weapon.ranged or damage.hit_count(weapon, spread) < 2:
            return Advantages(me.name, spread)
        wounds, needed = target.wounds, 0
        for hit in damage.hits(me, weapon, target, attack.margin, spread):
            if wounds < target.max_wounds:
                wounds, needed = wounds + sum(hit.terms.values()), hit.number
        spare = damage.hit_count(weapon, spread) - needed
        if wounds < target.max_wounds or not spare:
            return Advantages(me.name, spread)
        within = stray_targets(state, attack, spread)
        others = [foe for foe in opponents(state, me) if foe.name in within]
        if not others:
            return Advantages(me.name, spread)
        weakest = min(others, key=lambda foe: foe.max_wounds - foe.wounds + foe.cover + foe.armor)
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

    def _matchup(self, state: State, attack: PendingAttack) -> tuple[Matchup, int]:
        """The attack in progress, and its required level."""
        attacker, target = state.combatants[attack.who], state.combatants[attack.target]
        terms = aim.required_level(state, attack.weapon, target, attack.distance, attack.modifier)
        return self._appraiser.matchup(attacker, attack.weapon, target), sum(terms.values())


def _standing(state: State, test: DiceTest) -> tuple[int, int]:
    """A test as it was declared, before any die: its base, and the full cap."""
    roller = state.combatants[test.who]
    return roller.talent(dice.TALENTS[test.purpose]) + test.prepared + test.vecu, roller.dice_cap


def _throw(random: Random, count: int) -> Faces:
    if count >= len(_THROWS):
        return _throw(random, count // 2) + _throw(random, count - count // 2)
    throws = _THROWS[count]
    return throws[int(random.random() * len(throws))]
