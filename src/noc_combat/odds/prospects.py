"""The chance of hitting each target, before one is chosen."""

from ..engine import aim
from ..engine.attack import opposed_tests
from ..engine.combatants import Combatant
from ..engine.state import PendingAttack, State
from ..engine.weapons import Weapon
from .open_test import open_test
from .pools import clamped, dot


class Prospects:
    """One attacker's, with all its dice and no reserve, against a target that doesn't react.

    Most targets need the same level, and share one sum.
    """

    def __init__(self, state: State, attacker: Combatant, weapon: Weapon) -> None:
        self._state, self._attacker, self._weapon = state, attacker, weapon
        self._known: dict[tuple[int, bool], float] = {}

    def hit(self, target: str, required: int) -> float:
        state, who = self._state, self._attacker
        attack = PendingAttack(who.name, target, self._weapon, None, 0, who.prepared, False)
        test = opposed_tests(state, attack, None)[0]
        if (key := (required, test.may_reroll)) not in self._known:
            own = open_test(who, test)
            hits = [aim.margin(state.rules, each, required, 0) >= 0 for each in own.results]
            self._known[key] = clamped(dot(own.chances, hits))
        return self._known[key]
