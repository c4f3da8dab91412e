"""A fight's walls, prepared once and found again by their identity or by their value."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise
from math import dist, inf, pi
from typing import TypeVar

from ..combatants import Point
from ..walls import Wall, WallKind
from .corners import Corners, beside
from .segments import WALL, WINDOW, Grid, Segment, nearest_on
from .ways import Route, shortest

_Key = TypeVar("_Key", bound=Hashable)
_T = TypeVar("_T")
_Shape = tuple[tuple[Point, ...], WallKind]
_MOST_ANSWERS = 20_000
_MOST_PLANS = 1000
_WAYS_OFF = [0.4 + quarter * pi / 2 for quarter in range(4)]


def _keep(memory: dict[_Key, _T], key: _Key, value: _T, most: int = _MOST_ANSWERS) -> _T:
    """It starts afresh when full."""
    if len(memory) >= most:
        memory.clear()
    memory[key] = value
    return value


class Layout:
    """Where the walls and doors are: all that opening a door leaves as it is."""

    def __init__(self, shapes: Sequence[_Shape]) -> None:
        self._shapes = shapes
        self.door_bits: dict[int, int] = {}
        """By rank among the walls."""
        self.segments: list[Segment] = []
        for rank, (points, kind) in enumerate(shapes):
            bit = WALL if kind == "wall" else WINDOW
            if kind == "door":
                bit = self.door_bits[rank] = WINDOW << (len(self.door_bits) + 1)
            self.segments += (Segment(*a, *b, bit) for a, b in pairwise(points))
        self._lines: dict[tuple[Point, Point], int] = {}
        self._routes: dict[tuple[Point, Point, int, float], Route | None] = {}
        self._doors_near: dict[tuple[Point, float], list[int]] = {}

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.segments)

    @cached_property
    def _corners(self) -> Corners:
        return Corners(self.segments, self.grid)

    def touched(self, a: Point, b: Point) -> int:
        """The mask of what the line touches, which is whole unless a wall is in it."""
        if (mask := self._lines.get((a, b))) is None:
            mask = _keep(self._lines, (a, b), self.grid.touched(min(a, b), max(a, b)))
        return mask

    def walks(self, a: Point, b: Point, shut: int) -> bool:
        """Whether the straight way is free. `shut` is the mask of the doors in the way."""
        return not self.touched(a, b) & (WALL | WINDOW | shut)

    def route(self, start: Point, goal: Point, shut: int, most: float = inf) -> Route | None:
        key = (start, goal, shut, most)
        try:
            return self._routes[key]
        except KeyError:
            return _keep(self._routes, key, self._route(*key))

    def doors_near(self, point: Point, metres: float) -> list[int]:
        """Their ranks among the walls, the nearest first."""
        if (found := self._doors_near.get((point, metres))) is None:
            gaps = ((gap_to(self._shapes[rank][0], point), rank) for rank in self.door_bits)
            near = sorted(each for each in gaps if each[0] <= metres)
            found = _keep(self._doors_near, (point, metres), [rank for _, rank in near])
        return found

    def _route(self, start: Point, goal: Point, shut: int, most: float) -> Route | None:
        if (straight := dist(start, goal)) > most:
            return None
        if self.walks(start, goal, shut):
            return Route((start, goal), straight)
        if not self.walks(goal, goal, shut):
            return None
        if self.walks(start, start, shut):
            return shortest(self.grid, self._corners, start, goal, shut, most)
        # Someone on whom a door was shut steps off it, to either side.
        steps = (beside(start, angle) for angle in _WAYS_OFF)
        free = (step for step in steps if self.walks(step, step, shut))
        routes = filter(None, (self._route(step, goal, shut, most) for step in free))
        best = min(routes, key=lambda route: route.metres, default=None)
        return best and Route((start, *best.points), max(best.metres, straight))


def gap_to(points: Sequence[Point], point: Point) -> float:
    """From the nearest point of a chain."""
    return min(dist(nearest_on(a, b, point), point) for a, b in pairwise(points))


class FloorPlan:
    """A layout, with its doors named, and open or shut."""

    def __init__(self, walls: tuple[Wall, ...], layout: Layout) -> None:
        self.walls, self.layout = walls, layout
        self.doors = {walls[rank].name: rank for rank in layout.door_bits}
        """The rank of each among the walls, by name."""
        self.open_doors = [name for name, rank in self.doors.items() if walls[rank].open]
        self.shut = sum(bit for rank, bit in layout.door_bits.items() if not walls[rank].open)
        self.opaque = WALL | self.shut
        self.solid = WALL | WINDOW | self.shut
        self._kin = {self.shut: self}
        """The same plan with other doors open, so that a door swings without a copy."""

    def swung(self, *doors: str) -> "FloorPlan":
        """With those doors the other way."""
        ranks = [self.doors[name] for name in doors]
        shut = self.shut ^ sum(self.layout.door_bits[rank] for rank in ranks)
        if (plan := self._kin.get(shut)) is None:
            walls = list(self.walls)
            for rank in ranks:
                walls[rank] = replace(walls[rank], open=not walls[rank].open)
            plan = _keep(self._kin, shut, FloorPlan(tuple(walls), self.layout), _MOST_PLANS)
            plan._kin = self._kin
        return _keep(_BY_IDENTITY, id(plan.walls), plan, _MOST_PLANS)


_BY_IDENTITY: dict[int, FloorPlan] = {}
"""A plan holds its walls, so no other tuple can take their identity."""


@lru_cache(maxsize=8)
def _layout(shapes: tuple[_Shape, ...]) -> Layout:
    _BY_IDENTITY.clear()  # It would keep every stage of a drawing alive.
    return Layout(shapes)


def prepared(walls: Sequence[Wall]) -> FloorPlan:
    if (plan := _BY_IDENTITY.get(id(walls))) is None:
        layout = _layout(tuple((wall.points, wall.kind) for wall in walls))
        plan = FloorPlan(tuple(walls), layout)
        _keep(_BY_IDENTITY, id(plan.walls), plan, _MOST_PLANS)
    return plan
