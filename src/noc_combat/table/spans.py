"""Straight stretches of wall, as the drawing tools compare them: near enough is in line."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..engine.combatants import Point
from ..engine.geometry import distance

NEAR = 0.02
"""Metres. What is closer than this to a line is on it."""


def rounded(point: Point) -> Point:
    """To the millimetre."""
    return round(point[0], 3) + 0.0, round(point[1], 3) + 0.0


@dataclass(frozen=True, slots=True)
class Span:
    """Its two ends differ."""

    start: Point
    end: Point

    @property
    def length(self) -> float:
        return distance(self.start, self.end)

    def along(self, point: Point) -> float:
        """How far from the start that point is, in the span's direction."""
        (x, y), (to_x, to_y) = self.start, self.end
        return ((point[0] - x) * (to_x - x) + (point[1] - y) * (to_y - y)) / self.length

    def aside(self, point: Point) -> float:
        """How far that point is from the span's line."""
        (x, y), (to_x, to_y) = self.start, self.end
        return abs((point[0] - x) * (to_y - y) - (point[1] - y) * (to_x - x)) / self.length

    def holds(self, point: Point) -> bool:
        return self.aside(point) <= NEAR and -NEAR <= self.along(point) <= self.length + NEAR

    def in_line_with(self, other: "Span") -> bool:
        """The longer one gives the line, which the shorter could not tell as well."""
        long, short = (self, other) if self.length >= other.length else (other, self)
        return long.aside(short.start) <= NEAR and long.aside(short.end) <= NEAR

    def less(self, other: "Span") -> list["Span"]:
        """What is left where the other one doesn't lie along it. It ends on the other's ends."""
        if not self.in_line_with(other):
            return [self]
        first, last = sorted((other.start, other.end), key=self.along)
        low, high = self.along(first), self.along(last)
        if high <= NEAR or low >= self.length - NEAR:
            return [self]
        before = [Span(self.start, first)] if low > NEAR else []
        return before + ([Span(last, self.end)] if high < self.length - NEAR else [])

    def run(self, others: Iterable["Span"]) -> "Span":
        """Itself, carried on at both ends by those that follow in line with no gap."""
        ends = [
            sorted((each.start, each.end), key=self.along)
            for each in others
            if self.in_line_with(each)
        ]
        start, end = self.start, self.end
        for first, last in sorted(ends, key=lambda pair: self.along(pair[0])):
            if self.along(first) - NEAR <= self.along(end) < self.along(last):
                end = last
        for first, last in sorted(ends, key=lambda pair: -self.along(pair[1])):
            if self.along(first) < self.along(start) <= self.along(last) + NEAR:
                start = first
        return Span(start, end)
