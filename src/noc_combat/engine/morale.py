"""When a Rouage has had enough. This is our own rule: no source gives one."""

from typing import Literal, NamedTuple

from .combatants import FOES, Combatant, Morale, Withdrawal
from .geometry import distance_between
from .movement import SNEAK_METRES
from .state import State

Breakdown = Literal["too_hurt", "outnumbered"]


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


def breakdown(state: State, rouage: Combatant) -> Breakdown | None:
    """Why its morale fails, if it does."""
    if not rouage.morale or rouage.side in ("hero", "neutral"):
        return None
    if not (foes := len(_foes(state, rouage))):
        return None
    point = BREAKING_POINTS[rouage.morale]
    if rouage.wounds >= point.hurt * rouage.max_wounds:
        return "too_hurt"
    others = ("neutral", *FOES[rouage.side])
    own = [each for each in state.combatants.values() if each.joined and each.side not in others]
    standing = sum(each.is_standing() for each in own)
    return "outnumbered" if standing < len(own) and foes >= point.odds * standing else None


def rout(state: State, rouage: Combatant) -> Withdrawal:
    """How it leaves the fight as its turn comes, if it does. It can't flee a foe who is near."""
    if not breakdown(state, rouage):
        return ""
    metres = (distance_between(state, rouage, foe) for foe in _foes(state, rouage))
    cornered = rouage.struggles or any(e is not None and e <= SNEAK_METRES for e in metres)
    return "surrendered" if cornered else "fled"


def _foes(state: State, rouage: Combatant) -> list[Combatant]:
    sides = FOES[rouage.side]
    return [
        e for e in state.combatants.values() if e.side in sides and e.joined and e.is_standing()
    ]
