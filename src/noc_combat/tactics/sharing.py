"""A sensible way to spend a Multiple weapon's margin: on the target, and on the foes around it."""

from ..engine import damage
from ..engine.combatants import Combatant
from ..engine.commands import Advantages
from ..engine.refusal import refusal_of
from ..engine.shot import Shot
from ..engine.state import PendingAttack, State
from .memory import Memory, as_attacker, as_target
from .threats import opponents

_MOST_SPREAD = 24
"""Each later hit is weaker than the last, so more Étendue than this buys nothing at a table."""
_FIRST_BLOOD = 1.5
_PUT_OUT = 3
"""What wounding one more foe, and putting one out, are worth, in wounds."""


def sensible_spread(
    state: State, attack: PendingAttack, memory: Memory[Advantages] | None = None
) -> Advantages:
    """The Étendue and the victims that do the most useful harm. No hit strays onto a friend or
    onto anyone hidden. A `memory` serves many runs of one fight."""
    if not (attack.weapon.traits.multiple and damage.deals_wounds(attack.weapon)):
        return Advantages(attack.who)
    shot, most = state.shot(attack), min(attack.margin, _MOST_SPREAD)
    near = _within_reach(state, attack, most) if attack.weapon.ranged else []
    key = (
        as_attacker(shot.attacker),
        attack.weapon.name,
        attack.margin,
        as_target(shot.target),
        *((as_target(foe), least) for foe, least in near),
    )
    if memory and (known := memory.get(key)):
        return known
    hits = damage.hit_count(attack.weapon, most)
    victims = [_Victim(shot, foe, least, hits) for foe, least in ((shot.target, 0), *near)]
    # Past this, Étendue brings no other victim and no hit that wounds.
    wounding = 1 + max(len(each.later) for each in victims)
    enough = max(wounding - damage.hit_count(attack.weapon, 0), *(each.least for each in victims))
    tries = [
        (spread, *_shared(shot, attack.margin - spread, spread, victims))
        for spread in range(min(int(enough), most) + 1)
    ]
    spread, _, names = max(tries, key=lambda each: each[1])
    best = Advantages(attack.who, spread, names)
    return memory.keep(key, best) if memory else best


def _within_reach(state: State, attack: PendingAttack, most: int) -> list[tuple[Combatant, float]]:
    """The other foes whom a hit may strike, each with the least Étendue that it takes."""
    return [
        (foe, least)
        for foe in opponents(state, state.combatants[attack.who])
        if foe.name != attack.target
        and not foe.hidden
        and (least := damage.least_spread(state, attack, foe)) <= most
        and not refusal_of(damage.check_stray, state, attack, most, foe.name)
    ]


class _Victim:
    __slots__ = ("later", "least", "left", "name")

    def __init__(self, shot: Shot, foe: Combatant, least: float, hits: int) -> None:
        self.name, self.left, self.least = foe.name, foe.wounds_left, least
        self.later: list[int] = []
        """The wounds of each later hit, for as long as they deal any."""
        at_foe, stray = shot.at(foe), foe is not shot.target
        for number in range(2, hits + 1):
            if (wounds := sum(damage.later_hit(at_foe, number, stray=stray).values())) <= 0:
                break
            self.later.append(wounds)

    def worth(self, wounds: int) -> float:
        if wounds >= self.left:
            return self.left + _FIRST_BLOOD + _PUT_OUT
        return wounds + _FIRST_BLOOD if wounds else 0


def _shared(
    shot: Shot, precision: int, spread: int, victims: list[_Victim]
) -> tuple[float, tuple[str, ...]]:
    """Sends each later hit where it is worth most; on a tie, to the first, the main target."""
    target, first = victims[0], sum(damage.first_hit(shot, precision).values())
    reached = [each for each in victims if each.least <= spread]
    taken = dict.fromkeys(reached, 0) | {target: first}
    worths = dict.fromkeys(reached, 0.0) | {target: target.worth(first)}
    names = []
    for rank in range(damage.hit_count(shot.weapon, spread) - 1):
        chosen, most = None, 0.0
        for each in reached:
            if rank < len(each.later):
                gain = each.worth(taken[each] + each.later[rank]) - worths[each]
                if gain > most:
                    chosen, most = each, gain
        if chosen is None:
            break
        taken[chosen] += chosen.later[rank]
        worths[chosen] += most
        names.append(chosen.name)
    while names and names[-1] == target.name:
        names.pop()  # Those that are not named go to the target.
    return sum(worths.values()), tuple(names)
