"""An encounter's map on paper: the screen's drawing, in a frame that holds all of it."""

import math
from dataclasses import dataclass

from ...engine.fight import Fight
from ...store.images import Picture
from ...views.combatant import combatant_view
from ...views.fight import MapView
from ..map.drawing import Drawing, Editing
from ..map.ground import Ground

_UNITS = 760
"""Across the frame. A token is 40 wide."""
_ASPECT = 0.72
_MARGIN_METRES = 3
_LEAST_METRES = 20
_MOST_CELLS = 45
_RULER_CELLS = 5


@dataclass(frozen=True, slots=True)
class PrintedMap:
    tokens: Drawing
    ground: Ground
    left: float
    top: float
    width: float
    height: float

    @property
    def unit(self) -> float:
        """The metres in a unit of what keeps its size on paper."""
        return self.width / _UNITS

    @property
    def cell(self) -> int:
        return next(m for m in (1, 5, 20, 100, 500, 5000) if self.width / m <= _MOST_CELLS)

    @property
    def grid(self) -> str:
        def lines(low: float, length: float) -> range:
            return range(math.ceil(low / self.cell) * self.cell, math.ceil(low + length), self.cell)

        down = (f"M{x} {self.top:g}v{self.height:g}" for x in lines(self.left, self.width))
        across = (f"M{self.left:g} {y}h{self.width:g}" for y in lines(self.top, self.height))
        return "".join((*down, *across))

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def ruler_metres(self) -> int:
        return self.cell * _RULER_CELLS

    @property
    def ruler_units(self) -> float:
        return self.ruler_metres / self.unit


def printed_map(fight: Fight, picture: Picture | None) -> PrintedMap:
    everyone = [combatant_view(fight, each, True) for each in fight.combatants.values()]
    tokens = Drawing(everyone=everyone, rules=fight.rules, editing=Editing("", fight.starts))
    ground = Ground(MapView(fight.zones, picture, fight.walls, fight.veils), loi=False)
    points = [*ground.corners, *fight.starts, *(e.position for e in everyone if e.position)]
    xs, ys = zip(*(points or [(0, 0)]), strict=True)
    wide, high = (max(each) - min(each) + 2 * _MARGIN_METRES for each in (xs, ys))
    width = max(wide, high / _ASPECT, _LEAST_METRES)
    height = width * _ASPECT
    left, top = (min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2
    return PrintedMap(tokens, ground, left, top, width, height)
