"""What an attack is worth to the tactics, from the exact odds.

A hit's worth is half the chance that it puts the target out, plus half the share that it takes
of the wounds that the target can still bear: 1 at best.
"""

from collections.abc import Hashable
from functools import lru_cache
from typing import TypeVar

from ..engine import aim, damage
from ..engine.combatants import Combatant
from ..engine.weapons import Weapon
from ..odds import pools
from ..odds.blow import Blow
from ..odds.pools import Pool

NO_REACTION = (0, 0)
_KNOCKOUT = 0.8
_HINDRANCE = 0.1
"""A lost action, or a hold on someone who is free."""
_RARE = 1e-4
"""Results less likely than this change no choice."""
_T = TypeVar("_T")


class Memory(dict[Hashable, _T]):
    """What has been worked out already. It starts afresh when full, so its size is bounded."""

    def __init__(self, most: int = 5000) -> None:
        self._most = most

    def keep(self, key: Hashable, value: _T) -> _T:
        if len(self) >= self._most:
            self.clear()
        self[key] = value
        return value


class Matchup:
    """One attacker and weapon against one target, both as they stand."""

    def __init__(self, attacker: Combatant, weapon: Weapon, target: Combatant, floor: bool) -> None:
        self.blow = Blow(attacker.copy(), weapon, target.copy())
        self._weapon = weapon
        self._floor = floor
        self._wounds_left = target.max_wounds - target.wounds
        self._free = not target.struggles
        self._by_margin: list[float] = []
        self._known: dict[tuple[int, int, int, tuple[int, int]], float] = {}

    def worth(
        self, required: int, base: int, dice: int, reaction: tuple[int, int] = NO_REACTION
    ) -> float:
        """Of a test of `base` plus `dice`, against a reaction given as the same two numbers."""
        key = (required, base, dice, reaction)
        worth = self._known.get(key)
        if worth is None:
            lowest, chances = _leads(base, dice, reaction, self._floor)
            margin, values = lowest - required, self._by_margin
            while len(values) < margin + len(chances):
                values.append(self._hit_worth(len(values)))
            worth = pools.dot(chances[max(-margin, 0) :], values[max(margin, 0) :])
            self._known[key] = worth
        return worth

    def _hit_worth(self, margin: int) -> float:
        if self._by_margin and self._by_margin[-1] == 1:
            return 1.0
        _, wounds, put_out = self.blow.at(margin)
        if damage.deals_wounds(self._weapon):
            wounds *= 2 if self._weapon.traits.recurring else 1
            return (put_out + min(wounds / self._wounds_left, 1)) / 2
        hinders = self._weapon.traits.stun or self._free
        return max(put_out * _KNOCKOUT, _HINDRANCE * hinders)


class Appraiser:
    """Remembers matchups by name, so it serves fights in which the sheets stay the same."""

    def __init__(self, attack_floor: bool) -> None:
        self._floor = attack_floor
        self._matchups: Memory[Matchup] = Memory(2000)

    def matchup(self, attacker: Combatant, weapon: Weapon, target: Combatant) -> Matchup:
        strength = attacker.talent("constitution") if weapon.adds_constitution else 0
        free = not target.struggles
        key = (attacker.name, strength, weapon.name, target.name, target.wounds, free)
        return self._matchups.get(key) or self._matchups.keep(
            key, Matchup(attacker, weapon, target, self._floor)
        )


@lru_cache(maxsize=4096)
def _leads(
    base: int, dice: int, reaction: tuple[int, int], floor: bool
) -> tuple[int, pools.Chances]:
    """The margin before the required level comes off: its lowest value, and chances from there."""
    leads: dict[int, float] = {}
    opposed = _likely(*reaction)
    for result, chance in _likely(base, dice):
        for against, other in opposed:
            lead = aim.margin(result, 0, against, floor)
            leads[lead] = leads.get(lead, 0.0) + chance * other
    return min(leads), tuple(leads.get(lead, 0.0) for lead in range(min(leads), max(leads) + 1))


def _likely(base: int, dice: int) -> list[tuple[int, float]]:
    return [each for each in enumerate(pools.successes(Pool(dice)), base) if each[1] > _RARE]
