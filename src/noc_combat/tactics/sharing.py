"""A sensible way to spend a Multiple weapon's margin: on the target, and on the foes around it."""

from ..engine import damage
from ..engine.choices import stray_targets
from ..engine.combatants import Combatant
from ..engine.commands import Advantages
from ..engine.shot import Shot
from ..engine.state import PendingAttack, State
from .targeting import opponents

_MOST_SPREAD = 24
"""Each later hit is weaker than the last, so more Étendue than this buys nothing at a table."""
_FIRST_BLOOD = 1.5
_PUT_OUT = 3
"""What wounding one more foe, and putting one out, are worth, in wounds."""


def sensible_spread(state: State, attack: PendingAttack) -> Advantages:
    """The Étendue and the victims that do the most useful harm. No hit strays onto a friend or
    onto anyone hidden."""
    if not (attack.weapon.traits.multiple and damage.deals_wounds(attack.weapon)):
        return Advantages(attack.who)
    shot = state.shot(attack)
    foes = [each for each in opponents(state, shot.attacker) if not each.hidden]
    tries = []
    for spread in range(min(attack.margin, _MOST_SPREAD) + 1):
        near = set(stray_targets(state, attack, spread))
        around = [each for each in foes if each.name in near]
        worth, hits = _shared(shot, attack.margin - spread, spread, around)
        tries.append((worth, Advantages(attack.who, spread, hits)))
    return max(tries, key=lambda each: each[0])[1]


def _shared(
    shot: Shot, precision: int, spread: int, around: list[Combatant]
) -> tuple[float, tuple[str, ...]]:
    """Sends each later hit where it is worth most; on a tie, to the main target."""
    target = shot.target
    taken = {target.name: sum(damage.first_hit(shot, precision).values())}
    total, hits = _worth(target, taken[target.name]), []
    for number in range(2, damage.hit_count(shot.weapon, spread) + 1):
        options = []
        for victim in (target, *around):
            terms = damage.later_hit(shot.at(victim), number, stray=victim is not target)
            before = taken.get(victim.name, 0)
            after = before + max(sum(terms.values()), 0)
            options.append((_worth(victim, after) - _worth(victim, before), victim.name, after))
        gain, name, taken_now = max(options, key=lambda each: each[0])
        total, taken[name] = total + gain, taken_now
        hits.append(name)
    while hits and hits[-1] == target.name:
        hits.pop()  # Those that are not named go to the target.
    return total, tuple(hits)


def _worth(victim: Combatant, wounds: int) -> float:
    left = victim.wounds_left
    return min(wounds, left) + _FIRST_BLOOD * (wounds > 0) + _PUT_OUT * (wounds >= left)
