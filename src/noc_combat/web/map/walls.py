"""Walls, windows and doors as SVG paths, in metres, for the screens and for paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...engine.combatants import Point
from ...engine.geometry import distance
from ...engine.walls import Wall

_LONGEST_LEAF = 1.5
"""Metres. A wider door is drawn with two leaves, which stay out of the room's way."""


@dataclass(frozen=True, slots=True)
class DoorDrawing:
    name: str
    open: bool
    line: str
    leaves: str
    swings: str
    """The quarter circles that the leaves of an open door have swept."""


@dataclass(frozen=True, slots=True)
class WallsDrawing:
    """One path holds all the walls, and one all the windows: thousands of segments stay light."""

    walls: str
    windows: str
    doors: list[DoorDrawing]


def walls_drawing(walls: Sequence[Wall]) -> WallsDrawing:
    solid, glazed = (
        "".join(_path(each.points) for each in walls if each.kind == kind)
        for kind in ("wall", "window")
    )
    return WallsDrawing(solid, glazed, [_door(each) for each in walls if each.kind == "door"])


def _path(points: Iterable[Point]) -> str:
    """With every digit, since the drawing tools name a segment by the ends that they read here."""
    return "M" + "L".join(" ".join(repr(v).removesuffix(".0") for v in each) for each in points)


def _door(door: Wall) -> DoorDrawing:
    leaves = swings = ""
    if door.open:
        start, end = door.points[0], door.points[-1]
        share = 1 if distance(start, end) <= _LONGEST_LEAF else 0.5
        dx, dy = (end[0] - start[0]) * share, (end[1] - start[1]) * share
        radius = distance((0, 0), (dx, dy))
        for (x, y), way in [(start, 1), (end, -1)][: round(1 / share)]:
            tip, shut = f"{x - dy:.2f} {y + dx:.2f}", f"{x + dx * way:.2f} {y + dy * way:.2f}"
            leaves += f"M{x:.2f} {y:.2f}L{tip}"
            swings += f"M{tip}A{radius:.2f} {radius:.2f} 0 0 {int(way < 0)} {shut}"
    return DoorDrawing(door.name, door.open, _path(door.points), leaves, swings)
