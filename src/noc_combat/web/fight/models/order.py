"""The order of play on a phone. Every phone is sent the same."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....engine.rules import Rules
from ....views.combatant import CombatantView
from ....views.fight import FightView


@dataclass(slots=True)
class Place:
    combatant: CombatantView
    active: bool
    portrait: str
    rules: Rules

    @property
    def tells_health(self) -> bool:
        """In words: where the wounds are secret, or bad enough to matter."""
        return not self.combatant.sheet or self.combatant.health in ("shocked", "out")


@dataclass(slots=True)
class Order:
    resting: bool
    places: list[Place]


def order_of(view: FightView, portraits: Mapping[str, str]) -> Order:
    return Order(
        view.interlude,
        [
            Place(
                each,
                each.name == view.active,
                portraits.get(each.name, "") if each.side == "hero" else "",
                view.rules,
            )
            for each in view.combatants
        ],
    )
