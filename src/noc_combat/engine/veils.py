"""Parts of the map that the Loi keeps from the players. They change no rule."""

from collections.abc import Iterable
from dataclasses import dataclass

from .combatants import Point


@dataclass(frozen=True, slots=True)
class Veil:
    """A rectangle, in metres, from its corner of lowest coordinates."""

    x: float
    y: float
    width: float
    height: float


def is_veiled(veils: Iterable[Veil], point: Point) -> bool:
    """A veil's edge is under it."""
    x, y = point
    return any(v.x <= x <= v.x + v.width and v.y <= y <= v.y + v.height for v in veils)
