"""The corners at which a shortest way can bend, and which of them a point may lead to."""

from bisect import bisect, bisect_left
from collections.abc import Iterator, Sequence
from math import atan2, cos, dist, pi, sin, tau
from typing import NamedTuple

from ..combatants import Point
from .segments import TOUCH, WALL, WINDOW, Cell, Grid, Segment

CLEARANCE = 0.01
"""How far from a corner a way passes, in metres. A narrower gap may count as shut."""
_LEEWAY = 5 * CLEARANCE
_FLAT = 1e-6
_MOST_LINKS = 300_000
LINE_WORK = 10
"""How many steps of a search it counts for to look along a line."""

Link = tuple[int, float, int, int]
"""A corner's rank, its distance, the mask of the doors on the way, and its own door's bit."""


class Corner(NamedTuple):
    spot: Point
    """Where one stands to go round it."""
    tip: Point
    sides: tuple[float, float, float, float] = (0, 0, 0, 0)
    """The directions of the two walls that meet there."""
    door: int = 0
    """The bit of the door that it is an end of."""

    def skirted_from(self, other: Point) -> bool:
        """Whether a line from there goes past it, rather than into it."""
        dx, dy = other[0] - self.tip[0], other[1] - self.tip[1]
        x1, y1, x2, y2 = self.sides
        one, two = dx * y1 - dy * x1, dx * y2 - dy * x2
        return one * two >= 0 or abs(one) < _LEEWAY or abs(two) < _LEEWAY


def _corners(segments: Sequence[Segment]) -> Iterator[Corner]:
    """Doors are taken apart from the rest, so that opening one changes no corner."""
    spokes: dict[tuple[Point, int], list[float]] = {}
    for x1, y1, x2, y2, bit in segments:
        door = bit if bit > WINDOW else 0
        spokes.setdefault(((x1, y1), door), []).append(atan2(y2 - y1, x2 - x1))
        spokes.setdefault(((x2, y2), door), []).append(atan2(y1 - y2, x1 - x2))
    for (tip, door), angles in spokes.items():
        angles.sort()
        for first, second in zip(angles, [*angles[1:], angles[0] + tau], strict=True):
            if (gap := second - first) > pi + _FLAT:
                sides = (cos(first), sin(first), cos(second), sin(second))
                # One spot is not enough to go round a sharp point.
                sharp = gap > 1.5 * pi + _FLAT
                for angle in (first + 0.6 * pi, second - 0.6 * pi) if sharp else (first + gap / 2,):
                    yield Corner(beside(tip, angle), tip, sides, door)


def beside(point: Point, angle: float, metres: float = CLEARANCE) -> Point:
    return point[0] + metres * cos(angle), point[1] + metres * sin(angle)


class _Shadows:
    """The directions that walls have shut so far, as the sorted bounds of spans of angles."""

    def __init__(self) -> None:
        self._bounds: list[float] = []

    def add(self, start: float, stop: float) -> None:
        if start > stop:
            self.add(start, tau)
            start = -tau
        low, high = bisect_left(self._bounds, start), bisect(self._bounds, stop)
        self._bounds[low:high] = [start][low % 2 :] + [stop][high % 2 :]

    def cover(self, start: float, stop: float) -> bool:
        if start > stop:
            return self.cover(start, pi) and self.cover(-pi, stop)
        rank = bisect(self._bounds, start)
        return rank % 2 == 1 and self._bounds[rank] > stop


class Corners:
    """What links them is worked out when a way first needs it, and kept."""

    def __init__(self, segments: Sequence[Segment], grid: Grid) -> None:
        self._grid = grid
        self.all = list(_corners(segments))
        self._by_cell: dict[Cell, list[int]] = {}
        for rank, corner in enumerate(self.all):
            self._by_cell.setdefault(grid.cell_of(corner.spot), []).append(rank)
        self._pieces: dict[Cell, list[Segment]] = {}
        self._onward: dict[Corner, tuple[list[Link], int]] = {}
        self._kept = 0

    def onward(self, source: Corner) -> tuple[list[Link], int]:
        """The corners that a way may go to next, and a count of the work of finding them."""
        if (found := self._onward.get(source)) is None:
            ranks, work = self._around(source)
            links = []
            for rank in ranks:
                corner = self.all[rank]
                mask = self._grid.touched(source.spot, corner.spot, WALL | WINDOW)
                if not mask & (WALL | WINDOW):
                    links.append((rank, dist(source.tip, corner.tip), mask, corner.door))
            self._kept += len(links) + 1
            if self._kept > _MOST_LINKS:
                self._onward, self._kept = {}, 0
            found = self._onward[source] = links, work + LINE_WORK * len(ranks)
        return found

    def _around(self, source: Corner) -> tuple[list[int], int]:
        """Outwards cell by cell, until walls hide the rest. Doors hide nothing."""
        (x, y), home = source.spot, self._grid.cell_of(source.spot)
        shadows, found, work = _Shadows(), [], 0
        ring = [home]
        while ring:
            for cell in ring:
                for rank in self._by_cell.get(cell, ()):
                    corner, work = self.all[rank], work + 1
                    angle = atan2(corner.spot[1] - y, corner.spot[0] - x)
                    if (
                        not shadows.cover(angle, angle)
                        and corner.skirted_from(source.tip)
                        and source.skirted_from(corner.tip)
                    ):
                        found.append(rank)
            for cell in ring:
                if (pieces := self._pieces.get(cell)) is None:
                    pieces = self._pieces[cell] = self._grid.pieces(cell)
                work += len(pieces) + 3
                for x1, y1, x2, y2, _ in pieces:
                    turn = (x1 - x) * (y2 - y) - (y1 - y) * (x2 - x)
                    if abs(turn) > TOUCH:
                        one, two = atan2(y1 - y, x1 - x), atan2(y2 - y, x2 - x)
                        shadows.add(*((one, two) if turn > 0 else (two, one)))
            beyond = dict.fromkeys(each for cell in ring for each in self._outwards(home, cell))
            ring = [each for each in beyond if not shadows.cover(*self._span(x, y, home, each))]
        return found, work

    def _outwards(self, home: Cell, cell: Cell) -> Iterator[Cell]:
        column, row = cell
        if home[0] <= column < len(self._grid.xs) - 1:
            yield column + 1, row
        if 1 < column <= home[0]:
            yield column - 1, row
        if home[1] <= row < len(self._grid.ys) - 1:
            yield column, row + 1
        if 1 < row <= home[1]:
            yield column, row - 1

    def _span(self, x: float, y: float, home: Cell, cell: Cell) -> tuple[float, float]:
        """The angles between which a cell is seen from a point of another."""
        (column, row), xs, ys = cell, self._grid.xs, self._grid.ys
        left, right, top, bottom = xs[column - 1] - x, xs[column] - x, ys[row - 1] - y, ys[row] - y
        east, west, south, north = column > home[0], column < home[0], row > home[1], row < home[1]
        first_x = right if south or (west and not north) else left
        first_y = top if east or (south and not west) else bottom
        last_x = right if north or (west and not south) else left
        last_y = bottom if east or (north and not west) else top
        return atan2(first_y, first_x), atan2(last_y, last_x)
