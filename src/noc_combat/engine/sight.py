"""What the party has in sight. `State.is_unseen` is the one question to ask about a combatant."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from .combatants import PARTY, Character, Point
from .encounter import Setting
from .geometry import clear_line, distance, towards
from .veils import is_veiled
from .walls import Wall

_GLANCES = 16
"""The points of each leaf of a door at which the party looks."""
_SHORT = 0.001
"""How far before a door a glance stops, in metres: a shut door stops the lines that touch it."""


def is_obstructed(setting: Setting) -> bool:
    """Whether the map can keep anything from sight."""
    return bool(setting.walls or setting.veils) and setting.map is not False


def eyes(everyone: Iterable[Character]) -> list[Point]:
    """Where the party looks from. A hidden ally is a secret, and so is what it sees."""
    return [
        each.position
        for each in everyone
        if each.side in PARTY
        and each.position
        and not (each.off_stage or (each.hidden and each.side != "hero"))
    ]


def sees_spot(setting: Setting, lookouts: Sequence[Point], spot: Point | None) -> bool:
    """Whatever has no position is in sight."""
    if spot is None or setting.map is False:
        return True
    if is_veiled(setting.veils, spot):
        return False
    return not setting.walls or any(clear_line(setting, eye, spot) for eye in lookouts)


def sees_door(setting: Setting, lookouts: Sequence[Point], door: Wall) -> bool:
    """Some part of it, from a side that isn't veiled."""
    return any(
        sees_spot(setting, [eye], towards(point, eye, _SHORT))
        for eye in lookouts
        for point in _along(door)
    )


def sees_through(setting: Setting, lookouts: Sequence[Point], door: Wall, spot: Point) -> bool:
    """Whether one of the lines that show the party that spot passes through the door."""
    return any(
        _parts(a, b, eye, spot) and _parts(eye, spot, a, b) and sees_spot(setting, [eye], spot)
        for eye in lookouts
        for a, b in pairwise(door.points)
    )


def _along(door: Wall) -> Iterator[Point]:
    for start, end in pairwise(door.points):
        step = distance(start, end) / _GLANCES
        yield from (towards(start, end, step * (rank + 0.5)) for rank in range(_GLANCES))


def _parts(a: Point, b: Point, one: Point, other: Point) -> bool:
    """Whether the line through `a` and `b` passes between those two points, or by one."""

    def side(point: Point) -> float:
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    return side(one) * side(other) <= 0 and side(one) != side(other)
