"""What veils leave of the walls and the zones.

How the rest is cut into pieces depends on that rest alone, and so tells nothing of what is veiled.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise

from ..engine.combatants import Point
from ..engine.encounter import Zone
from ..engine.geometry import distance
from ..engine.veils import Veil, is_veiled
from ..engine.walls import Wall

_DIGITS = 6
_HAIR = 1e-5
"""Metres to either side of a wall."""
_Span = tuple[float, float]


def unveiled_walls(walls: tuple[Wall, ...], veils: tuple[Veil, ...]) -> tuple[Wall, ...]:
    """One that runs along a veil's edge stays, so a veiled room keeps its outline and its door."""
    if not veils:
        return walls
    pieces = [piece for wall in walls for piece in _pieces(wall, veils)]
    return tuple(sorted(pieces, key=lambda each: (each.points, each.kind, each.name)))


@lru_cache(maxsize=4)
def unveiled_zones(zones: tuple[Zone, ...], veils: tuple[Veil, ...]) -> tuple[Zone, ...]:
    return tuple(part for zone in zones for part in _parts(zone, veils)) if veils else zones


def _pieces(wall: Wall, veils: Sequence[Veil]) -> tuple[Wall, ...]:
    """A door's name is its own, so only its longest piece is kept."""
    chains: list[list[Point]] = []
    for start, end in pairwise(wall.points):
        for first, last in _stretches(start, end, veils):
            if chains and chains[-1][-1] == first:
                chains[-1].append(last)
            else:
                chains.append([first, last])
    if wall.kind == "door" and chains:
        chains = [max(chains, key=lambda chain: sum(distance(a, b) for a, b in pairwise(chain)))]
    return tuple(replace(wall, points=tuple(chain)) for chain in chains)


def _stretches(start: Point, end: Point, veils: Sequence[Veil]) -> Iterator[tuple[Point, Point]]:
    """Those of one segment that have open ground on at least one side."""
    if not (length := distance(start, end)):
        return
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    near = _touching(veils, min(x, end[0]), min(y, end[1]), abs(dx), abs(dy))
    if not near:
        yield (_rounded(x), _rounded(y)), (_rounded(end[0]), _rounded(end[1]))
        return
    cuts = {(edge - x) / dx for v in near if dx for edge in (v.x, v.x + v.width)}
    cuts |= {(edge - y) / dy for v in near if dy for edge in (v.y, v.y + v.height)}
    least, aside = _HAIR / length, (-dy / length * _HAIR, dx / length * _HAIR)
    shares = sorted({0.0, 1.0, *(round(cut, 12) for cut in cuts if least < cut < 1 - least)})

    def is_open(span: _Span) -> bool:
        middle = sum(span) / 2
        mx, my = x + dx * middle, y + dy * middle
        return not all(is_veiled(near, (mx + s * aside[0], my + s * aside[1])) for s in (1, -1))

    def at(share: float) -> Point:
        return _rounded(x + dx * share), _rounded(y + dy * share)

    for shown, run in groupby(pairwise(shares), is_open):
        spans = list(run)
        if shown and (first := at(spans[0][0])) != (last := at(spans[-1][1])):
            yield first, last


def _parts(zone: Zone, veils: Sequence[Veil]) -> Iterator[Zone]:
    """In bands from the top down, each as tall as it can be."""
    left, top = _rounded(zone.x), _rounded(zone.y)
    right, bottom = _rounded(zone.x + zone.width), _rounded(zone.y + zone.height)
    near = _touching(veils, zone.x, zone.y, zone.width, zone.height)
    edges = {_rounded(edge) for v in near for edge in (v.y, v.y + v.height)}
    levels = [top, *sorted(edge for edge in edges if top < edge < bottom), bottom]

    def open_spans(band: _Span) -> list[_Span]:
        over = [v for v in near if v.y <= sum(band) / 2 <= v.y + v.height]
        spans, reached = [], left
        for low, high in sorted((_rounded(v.x), _rounded(v.x + v.width)) for v in over):
            spans += [(reached, low)] if reached < low else []
            reached = max(reached, high)
        return [*spans, (reached, right)] if reached < right or not over else spans

    for spans, run in groupby(pairwise(levels), open_spans):
        bands = list(run)
        y, height = bands[0][0], _rounded(bands[-1][1] - bands[0][0])
        yield from (Zone(low, y, _rounded(high - low), height, zone.cover) for low, high in spans)


def _touching(veils: Sequence[Veil], x: float, y: float, width: float, height: float) -> list[Veil]:
    return [
        v
        for v in veils
        if v.x - _HAIR <= x + width
        and x <= v.x + v.width + _HAIR
        and v.y - _HAIR <= y + height
        and y <= v.y + v.height + _HAIR
    ]


def _rounded(metres: float) -> float:
    """Without the noise that would tell how a figure was worked out, nor a negative zero."""
    return round(metres, _DIGITS) + 0.0
