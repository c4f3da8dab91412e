"""What a phone always shows of its hero."""

from dataclasses import dataclass

from ....views.screen import ScreenView
from ...widgets import Budget, budget_of, pips

_RESERVES = ("vecu", "espoir", "singularite")
_LONGEST_TRACK = 10


@dataclass(frozen=True, slots=True)
class Vitals:
    health: str
    wounds: int
    max_wounds: int
    budget: Budget | None
    """None for a hero who is in no fight."""
    reserves: list[tuple[str, int]]
    fiel: int
    fiel_size: int

    @property
    def track(self) -> list[bool]:
        return pips(self.wounds, self.max_wounds) if self.max_wounds <= _LONGEST_TRACK else []


def vitals_of(seen: ScreenView) -> Vitals | None:
    view, hero, shown = seen.view, seen.hero, seen.hero_view
    if hero is None or shown is None:
        return None
    fights = view.phase == "fighting" and view.combatant(hero.name) is shown and not hero.out
    return Vitals(
        shown.health,
        hero.wounds,
        hero.max_wounds,
        budget_of(shown) if fights else None,
        [(key, getattr(hero, key)) for key in _RESERVES],
        view.fiel,
        view.rules.fiel_size,
    )
