"""Walls, windows and doors, as they are drawn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .combatants import Point

WallKind = Literal["wall", "window", "door"]


@dataclass(frozen=True, slots=True)
class Wall:
    """A chain of segments, in metres. A window stops movement only; an open door, nothing."""

    points: tuple[Point, ...]
    kind: WallKind = "wall"
    name: str = ""
    """A door has one of its own."""
    open: bool = False

    def __post_init__(self) -> None:
        # Prepared maps are found by the value of their walls, so lists won't do.
        object.__setattr__(self, "points", tuple(map(tuple, self.points)))


def segment_count(walls: Iterable[Wall]) -> int:
    return sum(len(wall.points) - 1 for wall in walls)
