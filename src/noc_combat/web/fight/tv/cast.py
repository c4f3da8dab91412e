"""The two sides. Fields are cheap to compare; properties run only when they have to be drawn."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from ....engine.combatants import PARTY
from ....engine.rules import Rules
from ....views.combatant import CombatantView
from ....views.fight import FightView
from ...widgets import Budget, budget_of, wound_track
from .faces import Face, Faces

_COLUMNS_IN_ROWS = {1: 6, 2: 7, 3: 9, 4: 12, 5: 16}
"""Without a map: the most columns that each number of rows has room for."""
_BESIDE_THE_MAP = {"roomy": 6, "snug": 10, "tight": 15, "packed": 20}
"""With one: the most that a side's list holds at each size. Any more take two columns."""


@dataclass(slots=True)
class Member:
    combatant: CombatantView
    face: Face
    place: int | None
    """In the order of play, from 1."""
    active: bool
    rules: Rules

    @property
    def gone(self) -> bool:
        return self.combatant.health == "out" or bool(self.combatant.withdrawn)

    @property
    def tells_health(self) -> bool:
        """In words: where the wounds are secret, or bad enough to matter."""
        return not self.combatant.sheet or self.combatant.health in ("shocked", "out")

    @property
    def track(self) -> list[bool]:
        return wound_track(self.combatant.sheet) if self.combatant.sheet else []

    @property
    def budget(self) -> Budget | None:
        return budget_of(self.combatant) if self.place and not self.gone else None


@dataclass(slots=True)
class Side:
    kind: str
    size: str
    members: list[Member]


@dataclass(slots=True)
class Cast:
    everyone: list[CombatantView]
    active: str | None
    rules: Rules
    fighting: bool
    portraits: Mapping[str, str]

    @property
    def sides(self) -> list[Side]:
        faces = Faces(self.everyone, self.portraits)
        members: dict[str, list[Member]] = {"party": [], "others": []}
        for place, each in enumerate(self.everyone, 1):
            active, face = each.name == self.active, faces.of(each.name)
            member = Member(each, face, place if self.fighting else None, active, self.rules)
            members["party" if each.side in PARTY else "others"].append(member)
        return [Side(kind, _size(len(found)), found) for kind, found in members.items() if found]

    @property
    def rows(self) -> int:
        party = sum(each.side in PARTY for each in self.everyone)
        for rows, most in _COLUMNS_IN_ROWS.items():
            if ceil(party / rows) + ceil((len(self.everyone) - party) / rows) <= most:
                return rows
        return max(_COLUMNS_IN_ROWS)


def _size(count: int) -> str:
    return next((size for size, most in _BESIDE_THE_MAP.items() if count <= most), "throng")


def cast_of(view: FightView, portraits: Mapping[str, str]) -> Cast:
    return Cast(view.combatants, view.active, view.rules, view.phase == "fighting", portraits)
