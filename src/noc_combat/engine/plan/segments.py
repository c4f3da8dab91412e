"""Segments, and the grid that finds those that a line touches."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from math import dist, hypot, isqrt
from typing import NamedTuple

from ..combatants import Point

TOUCH = 1e-9
"""Anything nearer touches, so that rounding lets nothing through a joint."""
WALL, WINDOW = 1, 2
"""Bits of a mask of obstacles. Each door has one of the higher bits."""
_PADDING = 1e-7
_EDGE = 1e6
"""Where the outer cells end, far past any position."""
_OFF_ROUND = 0.0371
"""Keeps the grid's lines off the round numbers on which walls are drawn."""

Cell = tuple[int, int]


class Segment(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    bit: int


def nearest_on(a: Point, b: Point, point: Point) -> Point:
    dx, dy = b[0] - a[0], b[1] - a[1]
    if not (square := dx * dx + dy * dy):
        return a
    share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / square
    return a if share <= 0 else b if share >= 1 else (a[0] + dx * share, a[1] + dy * share)


def _graze(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether an end of either segment lies on the other."""
    ends = ((a, b, c), (a, b, d), (c, d, a), (c, d, b))
    return any(dist(nearest_on(start, stop, end), end) <= TOUCH for start, stop, end in ends)


def _cuts(values: list[float], count: int) -> list[float]:
    """Lines that share the values out evenly, so a far outbuilding doesn't coarsen the grid."""
    values.sort()
    inner = {values[len(values) * rank // count] + _OFF_ROUND for rank in range(1, count)}
    return [-_EDGE, *sorted(inner), _EDGE]


class Grid:
    """Each cell lists the segments that pass through it."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        count = isqrt(len(segments) // 2) + 1
        self.xs = _cuts([x for each in segments for x in (each.x1, each.x2)], count)
        self.ys = _cuts([y for each in segments for y in (each.y1, each.y2)], count)
        self.cells: dict[Cell, list[Segment]] = {}
        for each in segments:
            for cell in self._along(each.x1, each.y1, each.x2, each.y2):
                self.cells.setdefault(cell, []).append(each)

    def cell_of(self, point: Point) -> Cell:
        """A cell ends at the lines of its own rank, and begins at those before."""
        return bisect(self.xs, point[0]), bisect(self.ys, point[1])

    def touched(self, a: Point, b: Point, enough: int = WALL) -> int:
        """The mask of what the line touches. The search stops at any of the bits of `enough`."""
        (ax, ay), (bx, by) = a, b
        dx, dy = bx - ax, by - ay
        near = 2 * TOUCH * hypot(dx, dy)
        found, listed = 0, self.cells.get
        for cell in self._along(ax, ay, bx, by):
            for x1, y1, x2, y2, bit in listed(cell, ()):
                one, two = dx * (y1 - ay) - dy * (x1 - ax), dx * (y2 - ay) - dy * (x2 - ax)
                if (one > near and two > near) or (one < -near and two < -near):
                    continue
                ex, ey = x2 - x1, y2 - y1
                three, four = ex * (ay - y1) - ey * (ax - x1), ex * (by - y1) - ey * (bx - x1)
                close = 2 * TOUCH * hypot(ex, ey)
                if (three > close and four > close) or (three < -close and four < -close):
                    continue
                straddles = one * two < 0 and three * four < 0
                # On one line, the signs are only those of rounding errors.
                if (straddles and abs(one - two) > near) or _graze(a, b, (x1, y1), (x2, y2)):
                    found |= bit
                    if found & enough:
                        return found
        return found

    def pieces(self, cell: Cell) -> list[Segment]:
        """The parts of walls and windows within the cell. Those of two cells overlap a little."""
        found = []
        for x1, y1, x2, y2, bit in self.cells.get(cell, ()):
            low, high = 0.0, 1.0
            for start, step, lines, rank in (
                (x1, x2 - x1, self.xs, cell[0]),
                (y1, y2 - y1, self.ys, cell[1]),
            ):
                if step:
                    one = (lines[rank - 1] - _PADDING - start) / step
                    two = (lines[rank] + _PADDING - start) / step
                    low, high = max(low, min(one, two)), min(high, max(one, two))
            if bit <= WINDOW and low < high:
                dx, dy = x2 - x1, y2 - y1
                end = (x2, y2) if high == 1 else (x1 + dx * high, y1 + dy * high)
                found.append(Segment(x1 + dx * low, y1 + dy * low, *end, bit))
        return found

    def _along(self, ax: float, ay: float, bx: float, by: float) -> Iterator[Cell]:
        """The cells that the line passes through or brushes."""
        if ax > bx:
            ax, ay, bx, by = bx, by, ax, ay
        xs, ys = self.xs, self.ys
        last = bisect(xs, bx + _PADDING)
        enters = ay
        for column in range(bisect(xs, ax - _PADDING), last + 1):
            if bx - ax <= _PADDING:
                enters, leaves = ay, by
            elif column == last:
                leaves = by
            else:
                leaves = ay + (by - ay) * min(max((xs[column] - ax) / (bx - ax), 0), 1)
            top, bottom = (enters, leaves) if enters < leaves else (leaves, enters)
            for row in range(bisect(ys, top - _PADDING), bisect(ys, bottom + _PADDING) + 1):
                yield column, row
            enters = leaves
