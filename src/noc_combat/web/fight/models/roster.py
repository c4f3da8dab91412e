"""The order of play. Fields are cheap to compare; properties run only when it has to be drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ....engine.rules import Rules
from ....engine.weapons import Weapon
from ....text.rule_numbers import rule_numbers
from ....views.combatant import CombatantView
from ...widgets import Budget, budget_of, wound_track


@dataclass(slots=True)
class Entry:
    combatant: CombatantView
    active: bool
    rules: Rules
    online: bool | None
    """None if no phone has its seat."""
    portrait: str
    resting: bool

    @property
    def out(self) -> bool:
        return self.combatant.health == "out"

    @property
    def fights(self) -> bool:
        return not (self.resting or self.out or self.combatant.withdrawn)

    @property
    def shocked(self) -> bool:
        return self.combatant.health == "shocked"

    @property
    def tells_health(self) -> bool:
        """In words: where the wounds are secret, or bad enough to matter."""
        return not self.combatant.sheet or self.shocked or self.out

    @property
    def numbers(self) -> dict[str, int]:
        return rule_numbers(self.rules)

    @property
    def budget(self) -> Budget:
        return budget_of(self.combatant)

    @property
    def track(self) -> list[bool]:
        return wound_track(self.combatant.sheet) if self.combatant.sheet else []

    @property
    def weapon(self) -> Weapon | None:
        sheet = self.combatant.sheet
        return sheet.weapon(self.combatant.weapon) if sheet else None


@dataclass(slots=True)
class Roster:
    everyone: list[CombatantView]
    active: str | None
    rules: Rules
    phones: Mapping[str, bool]
    moment: str
    """The phase, or "interlude"."""
    portraits: Mapping[str, str] = field(default_factory=dict)

    @property
    def resting(self) -> bool:
        return self.moment == "interlude"

    @property
    def takes_newcomers(self) -> bool:
        return self.moment not in ("ended", "interlude")

    @property
    def entries(self) -> list[Entry]:
        return [
            Entry(
                each,
                each.name == self.active,
                self.rules,
                self.phones.get(each.name),
                self.portraits.get(each.name, "") if each.side == "hero" else "",
                self.resting,
            )
            for each in self.everyone
        ]
