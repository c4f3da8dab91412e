"""What is inside a building, for placing a token. No answer depends on which doors are open."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import cos, sin, sqrt, tau

from ..engine.combatants import Point
from ..engine.geometry import distance
from ..engine.plan.prepared import Layout

_WAYS = [(cos(rank * tau / 8), sin(rank * tau / 8)) for rank in range(8)]
_ELBOW_ROOM = 0.7
"""Metres. It keeps a token off the walls, and out of a pillar."""
_MOST_SPOTS = 900


def is_indoors(layout: Layout, spot: Point) -> bool:
    """There is a wall, a window or a door whichever way one looks."""
    return all(_touched(layout, spot, distance(*_bounds(layout))))


def floor_spots(layout: Layout) -> list[Point]:
    """Evenly spread over the box that holds the walls, a metre apart or more."""
    (left, top), (right, bottom) = _bounds(layout)
    step = 1 + int(sqrt((right - left) * (bottom - top) / _MOST_SPOTS))
    across, down = range(int(left), int(right) + 1, step), range(int(top), int(bottom) + 1, step)
    return list(product(across, down))


def is_roomy(layout: Layout, spot: Point) -> bool:
    """Indoors, with room to stand."""
    return not any(_touched(layout, spot, _ELBOW_ROOM)) and is_indoors(layout, spot)


def _touched(layout: Layout, spot: Point, metres: float) -> Iterator[int]:
    x, y = spot
    return (layout.touched(spot, (x + dx * metres, y + dy * metres)) for dx, dy in _WAYS)


@lru_cache(maxsize=4)
def _bounds(layout: Layout) -> tuple[Point, Point]:
    xs = [x for x1, _, x2, _, _ in layout.segments for x in (x1, x2)]
    ys = [y for _, y1, _, y2, _ in layout.segments for y in (y1, y2)]
    return (min(xs), min(ys)), (max(xs), max(ys))
