"""When a Rouage has had enough. This is our own rule: no source gives one."""

from typing import NamedTuple

from .combatants import FOES, Combatant, Morale, Withdrawal
from .geometry import distance_between
from .movement import SNEAK_METRES
from .state import State


class BreakingPoint(NamedTuple):
    hurt: float
    """The share of its most wounds."""
    odds: float
    """Foes standing for each of its own side, once one of its own has fallen or left."""


BREAKING_POINTS: dict[Morale, BreakingPoint] = {
    "low": BreakingPoint(0.3, 1.5),
    "ordinary": BreakingPoint(0.5, 2),
    "high": BreakingPoint(0.8, 3),
}


def rout(state: State, rouage: Combatant) -> Withdrawal:
    """How it leaves the fight as its turn comes, if it does. It can't flee a foe who is near."""
    if not rouage.morale or rouage.side == "hero" or rouage.side == "neutral":
        return ""
    present = [each for each in state.combatants.values() if each.joined and each.side != "neutral"]
    own = [each for each in present if each.side not in FOES[rouage.side]]
    foes = [e for e in present if e.side in FOES[rouage.side] and e.is_standing()]
    point, standing = BREAKING_POINTS[rouage.morale], sum(each.is_standing() for each in own)
    outnumbered = standing < len(own) and len(foes) >= point.odds * standing
    if not foes or not (outnumbered or rouage.wounds >= point.hurt * rouage.max_wounds):
        return ""
    metres = (distance_between(state, rouage, foe) for foe in foes)
    cornered = rouage.struggles or any(e is not None and e <= SNEAK_METRES for e in metres)
    return "surrendered" if cornered else "fled"
