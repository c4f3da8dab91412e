"""The shortest way between two points, from corner to corner."""

from collections.abc import Generator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from math import dist, inf

from ..combatants import Point
from .corners import LINE_WORK, Corner, Corners
from .segments import TOUCH, WALL, WINDOW, Grid

MOST_WORK = 2_500_000
"""A search gives up after that many steps, a few seconds' worth.

Crossing a building of 5,000 segments takes under half of them.
"""
_HEAD_START = 50_000
_FORWARD_SHARE = 8
_START = -1


@dataclass(frozen=True, slots=True)
class Route:
    points: tuple[Point, ...]
    """From the start to the goal. It passes each corner by a centimetre."""
    metres: float
    """Measured from the very corners."""


_Search = Generator[int, None, Route | None]


def shortest(
    grid: Grid, corners: Corners, start: Point, goal: Point, shut: int, most: float
) -> Route | None:
    """`shut` is the mask of the doors in the way, and `most` the longest way worth finding.

    A search that drags on is joined by one from the goal, which soon ends if that is walled in.
    """
    searches = (
        _search(grid, corners, start, goal, shut, most),
        _search(grid, corners, goal, start, shut, most),
    )
    work = [0, 0]
    while sum(work) < MOST_WORK:
        backwards = work[1] * _FORWARD_SHARE < work[0] - _HEAD_START
        try:
            work[backwards] += next(searches[backwards])
        except StopIteration as end:
            route: Route | None = end.value
            return Route(route.points[::-1], route.metres) if route and backwards else route
    return None


def _search(
    grid: Grid, corners: Corners, start: Point, goal: Point, shut: int, most: float
) -> _Search:
    """A*. It yields the work of each step, which is the same whatever was worked out before."""
    blocks, every = WALL | WINDOW | shut, corners.all
    came_from: dict[int, int] = {}
    least: dict[int, float] = {}
    waiting: list[tuple[float, float, int]] = []
    here, corner, gone = _START, Corner(start, start), 0.0
    while True:
        links, work = corners.onward(corner)
        for rank, metres, doors, own_door in links:
            length = gone + metres
            if length < least.get(rank, inf) - TOUCH and not (doors & shut or own_door & ~shut):
                least[rank], came_from[rank] = length, here
                if (hope := length + dist(every[rank].tip, goal)) <= most:
                    heappush(waiting, (hope, length, rank))
        yield work + LINE_WORK
        while True:
            if not waiting:
                return None
            _, gone, here = heappop(waiting)
            if gone == least[here]:
                break
        corner = every[here]
        if not grid.touched(corner.spot, goal, blocks) & blocks:
            return _route(start, goal, every, came_from, here)


def _route(
    start: Point, goal: Point, every: list[Corner], came_from: dict[int, int], last: int
) -> Route:
    bends: list[Corner] = []
    while last != _START:
        bends.insert(0, every[last])
        last = came_from[last]
    tips = (start, *(each.tip for each in bends), goal)
    metres = sum(dist(*leg) for leg in pairwise(tips))
    return Route((start, *(each.spot for each in bends), goal), metres)
