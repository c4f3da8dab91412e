"""What is left of a blow's worth after the actions that must come first.

Time is counted in actions, two to a round, and the same moment is worth the same from wherever
it is seen. So the first step of a plan never makes another plan look better.
"""

from ..engine.actions import reload_cost
from ..engine.combatants import ACTIONS_PER_ROUND, Combatant
from ..engine.weapons import Weapon

_ONE_ACTION = 0.8
_ONE_ROUND = 0.4
_SPARE = -1
"""The main action is spent, and the minor one that is left comes before the next round's."""
_HORIZON = 24


def moment(me: Combatant) -> int:
    """Where it stands in the round of its next attack."""
    return int(me.actions_left == 1) if me.main_left else _SPARE


def can_ready(me: Combatant, weapon: Weapon) -> bool:
    if weapon.loaded != 0:
        return True
    return not (weapon.spent or (weapon.natural and weapon.name != me.in_hand))


def share(me: Combatant, weapon: Weapon, moves: int = 0) -> float:
    """After drawing and reloading as needed, and that many other minor actions."""
    now = moment(me)
    then = now + (not weapon.natural and weapon.name != me.in_hand)
    if weapon.loaded != 0:
        then += moves
    elif reload_cost(weapon) == "minor":
        then += 1 + moves
    else:
        next_round = (max(then, 0) // ACTIONS_PER_ROUND + 1) * ACTIONS_PER_ROUND
        then = max(then + 1 + moves, next_round)
    return _value(then) / _value(now)


def one_action(me: Combatant) -> float:
    now = moment(me)
    return _value(now + 1) / _value(now)


def _value(when: int) -> float:
    if when == _SPARE:
        return 1 / _ONE_ACTION
    rounds, actions = divmod(min(when, _HORIZON), ACTIONS_PER_ROUND)
    return _ONE_ROUND**rounds * _ONE_ACTION**actions
