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
    shot, spreads = state.shot(attack), range(min(attack.margin, _MOST_SPREAD) + 1)
    near = _within_reach(state, attack, spreads) if attack.weapon.ranged else []
    key = (
        as_attacker(shot.attacker),
        attack.weapon.name,
        attack.margin,
        as_target(shot.target),
        *((as_target(foe), least) for foe, least in near),
    )
    if memory and (known := memory.get(key)):
        return known
    tries = []
    later: dict[tuple[str, int], int] = {}
    for spread in spreads:
        around = [foe for foe, least in near if least <= spread]
        tries.append((spread, *_shared(shot, attack.margin - spread, spread, around, later)))
    spread, _, hits = max(tries, key=lambda each: each[1])
    best = Advantages(attack.who, spread, hits)
    return memory.keep(key, best) if memory else best


def _within_reach(
    state: State, attack: PendingAttack, spreads: range
) -> list[tuple[Combatant, int]]:
    """The other foes whom a hit may strike, each with the least Étendue that it takes."""

    def reaches(foe: Combatant, spread: int) -> bool:
        return not refusal_of(damage.check_stray, state, attack, spread, foe.name)

    return [
        (foe, next(spread for spread in spreads if reaches(foe, spread)))
        for foe in opponents(state, state.combatants[attack.who])
        if foe.name != attack.target and not foe.hidden and reaches(foe, spreads[-1])
    ]


def _shared(
    shot: Shot,
    precision: int,
    spread: int,
    around: list[Combatant],
    later: dict[tuple[str, int], int],
) -> tuple[float, tuple[str, ...]]:
    """Sends each later hit where it is worth most; on a tie, to the main target. `later` keeps
    the wounds of each later hit on each victim, which are the same whatever the Étendue."""
    target = shot.target
    taken = {target.name: sum(damage.first_hit(shot, precision).values())}
    total, hits = _worth(target, taken[target.name]), []
    for number in range(2, damage.hit_count(shot.weapon, spread) + 1):
        options = []
        for victim in (target, *around):
            if (wounds := later.get((victim.name, number))) is None:
                terms = damage.later_hit(shot.at(victim), number, stray=victim is not target)
                wounds = later[victim.name, number] = max(sum(terms.values()), 0)
            before = taken.get(victim.name, 0)
            after = before + wounds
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
