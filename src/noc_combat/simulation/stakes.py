"""What the tactics put into an attack or a reaction: an action, dice, Vécu and Espoir."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from ..engine import aim, dice
from ..engine.combatants import PARTY, Combatant
from ..engine.limits import FIEL_GAUGE
from ..engine.state import DiceTest, PendingAttack, State
from .appraisal import NO_REACTION, Appraiser, Memory
from .temper import Temper

_MINOR_ACTION_PRICE = 0.03
_PREPARED_PRICE = 0.08

# Everything that a stake depends on and that the fight can change, the required level aside.
_as_fighter = attrgetter("name", "wounds", "struggles")
_as_declared = attrgetter("prepared", "vecu", "vecu_declared")


class Stake(NamedTuple):
    dice: int = 0
    vecu: bool = False
    espoir: bool = False


class Gambler:
    """Spends a reserve, or rolls a die, when it buys more than the tactic's price for it."""

    def __init__(self, temper: Temper, appraiser: Appraiser) -> None:
        self._temper = temper
        self._appraiser = appraiser
        self._stakes: Memory[Stake] = Memory()

    def stake(self, state: State, me: Combatant, attack: PendingAttack, test: DiceTest) -> Stake:
        """For the attack test or the reaction's; no Vécu if it is too late to declare it."""
        may_spend = me.vecu > 0 and not test.vecu_declared
        fiel = state.fiel if me.side in PARTY and self._temper.menace_price else None
        if fiel is None and not (may_spend or me.espoir):
            return Stake(me.dice_cap)
        attacker, target = state.combatants[attack.who], state.combatants[attack.target]
        required = _required(state, attack, target)
        key = (
            _as_fighter(attacker),
            _as_fighter(target),
            *map(_as_declared, attack.tests),
            (attack.weapon.name, required, test.purpose, may_spend, me.espoir > 0, fiel),
        )
        if stake := self._stakes.get(key):
            return stake
        matchup = self._appraiser.matchup(attacker, attack.weapon, target)
        strike = _declared(attacker, attack.tests[0])
        reaction = _declared(target, attack.tests[1]) if attack.reaction else NO_REACTION
        temper = self._temper
        # A die's chance of a 1, times what a drop costs: more as the gauge fills.
        drop_price = 0 if fiel is None else temper.menace_price / (FIEL_GAUGE - fiel)
        die_price = drop_price / len(dice.DIE_FACES)

        def gain(stake: Stake) -> float:
            if me is attacker:
                worth = matchup.worth(required, strike[0] + stake.vecu, stake.dice, reaction)
            else:
                harm = matchup.worth(required, *strike, (reaction[0] + stake.vecu, stake.dice))
                worth = -harm * temper.prudence
            reserves = temper.vecu_price * stake.vecu + temper.espoir_price * stake.espoir
            return worth - reserves - die_price * stake.dice

        return self._stakes.keep(key, max(_stakes(me, may_spend), key=gain))

    def reaction_gain(
        self, state: State, me: Combatant, attack: PendingAttack
    ) -> tuple[float, bool]:
        """What a reaction saves, less the price of a minor action; and whether to spend Vécu."""
        attacker, temper = state.combatants[attack.who], self._temper
        worth = self._appraiser.matchup(attacker, attack.weapon, me).worth
        required = _required(state, attack, me)
        base, count = attacker.talent("combat") + attack.prepared, attacker.dice_cap
        price = _MINOR_ACTION_PRICE + _PREPARED_PRICE * me.prepared
        unopposed = worth(required, base, count)
        movement, cap = me.talent("movement"), me.dice_cap
        harm = worth(required, base, count, (movement, cap))
        gain = (unopposed - harm) * temper.prudence - price
        if me.vecu:
            more = (harm - worth(required, base, count, (movement + 1, cap))) * temper.prudence
            if more > temper.vecu_price:
                return gain + more - temper.vecu_price, True
        return gain, False


def _stakes(me: Combatant, may_spend: bool) -> Iterator[Stake]:
    for vecu in (False, True) if may_spend else (False,):
        yield from (Stake(count, vecu) for count in range(me.dice_cap, -1, -1))
        if me.espoir:
            yield Stake(dice.most_dice(me, espoir=True), vecu, True)


def _required(state: State, attack: PendingAttack, target: Combatant) -> int:
    terms = aim.required_level(state, attack.weapon, target, attack.distance, attack.modifier)
    return sum(terms.values())


def _declared(roller: Combatant, test: DiceTest) -> tuple[int, int]:
    """A test as it was declared, before any die: its base, and the full cap."""
    return roller.talent(dice.TALENTS[test.purpose]) + test.prepared + test.vecu, roller.dice_cap
