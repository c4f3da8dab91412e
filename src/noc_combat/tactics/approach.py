"""How to get at someone among walls: round them, through doors, to a line of fire."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from ..engine.aim import MELEE_METRES
from ..engine.combatants import Point
from ..engine.dropping import ARM_METRES
from ..engine.geometry import SLACK, Route, distance, distance_from, towards
from ..engine.limits import MAX_METRES
from ..engine.movement import MOVE_METRES
from ..engine.plan.prepared import FloorPlan, Layout
from ..engine.plan.segments import WALL, WINDOW, nearest_on

_STRIDE = 1.0
"""How often a way is looked at for a line of fire, in metres."""
_DETOUR = 5
"""How much longer a way may be, to spare opening a door."""
_LATTICE = 0.5
_ELBOW = 0.2
_WINDOWS_TRIED = 6
_FARTHEST_LOOK = 80
_MOST_STOPS = 5000
"""On one straight leg."""


class Stop(NamedTuple):
    """A point of a way."""

    spot: Point
    gone: float
    doors: int
    """The mask of the shut doors that lie before it."""


class Outlook(NamedTuple):
    """What a plan needs to know of the walls between two spots. A cost is a number of actions."""

    clear: bool
    sight: tuple[int, int] | None
    """The cost of the first line of fire, and its length in whole metres."""
    contact: int | None
    """The cost of getting into melee."""


@dataclass(frozen=True, slots=True)
class Step:
    """The next thing to do: open that door, or else go to that spot."""

    door: int | None = None
    """Its rank among the walls."""
    spot: Point | None = None
    metres: float = 0
    """How far the walk is, up to its end or to the first shut door."""


@lru_cache(maxsize=20_000)
def outlook(plan: FloorPlan, here: Point, there: Point) -> Outlook | None:
    """None if nothing stands between them."""
    if not (touched := plan.layout.touched(here, there)) & plan.solid:
        return None
    clear = not touched & plan.opaque
    sight = None if clear else _firing_stop(plan, here, there, _FARTHEST_LOOK)
    contact = _firing_stop(plan, here, there, MELEE_METRES)
    return Outlook(
        clear,
        sight and (_cost(sight), max(ceil(distance(sight.spot, there) - SLACK), 1)),
        contact and _cost(contact),
    )


@lru_cache(maxsize=20_000)
def next_step(plan: FloorPlan, here: Point, there: Point, within: int, reach: int) -> Step | None:
    """Towards a clear line of `within` metres at most, for someone who can go `reach` metres."""
    if (last := _firing_stop(plan, here, there, within)) is None:
        return None
    layout = plan.layout
    stops = [each for each in _stops(plan, here, there) if each.gone <= last.gone]
    free = [each for each in stops if not each.doors]
    metres = free[-1].gone if free else 0
    if last.doors:
        barred = stops[len(free)]
        door = next(rank for rank, bit in layout.door_bits.items() if bit & barred.doors)
        at_hand = distance_from(plan.walls[door], here) <= ARM_METRES
        if at_hand and metres <= ARM_METRES + _STRIDE:
            return Step(door=door)
    for stop in reversed([each for each in free if each.gone <= reach]):
        for spot in _standing_room(layout, stop.spot):
            serves = stop is not last or _fires(layout, spot, there, within, plan.shut)
            if serves and spot != here and layout.route(here, spot, plan.shut, reach + SLACK):
                return Step(spot=spot, metres=metres)
    return None


def step_off(plan: FloorPlan, here: Point) -> Point | None:
    """For someone who stands on a wall, where no line is clear."""
    spots = _lattice(here)
    return next((each for each in spots if plan.layout.route(here, each, plan.shut, 1)), None)


def _cost(stop: Stop) -> int:
    doors = stop.doors.bit_count()
    return max(ceil(stop.gone / MOVE_METRES), doors, 1) + doors


def _fires(layout: Layout, spot: Point, there: Point, within: float, shut: int) -> bool:
    near = distance(spot, there) <= within + SLACK
    return near and not layout.touched(spot, there) & (WALL | shut)


def _firing_stop(plan: FloorPlan, here: Point, there: Point, within: float) -> Stop | None:
    for stop in _stops(plan, here, there):
        if _fires(plan.layout, stop.spot, there, within, plan.shut & ~stop.doors):
            return stop
    return None


@lru_cache(maxsize=2000)
def _stops(plan: FloorPlan, here: Point, there: Point) -> list[Stop]:
    """Along the best way to them, or else to a window that looks on them."""
    if way := _way(plan, here, there):
        return list(_pace(plan, way, short=True))
    ways = filter(None, (_way(plan, here, post) for post in _posts(plan.layout, there, plan.shut)))
    return list(_pace(plan, way, short=False)) if (way := next(ways, None)) else []


def _way(plan: FloorPlan, here: Point, there: Point) -> Route | None:
    layout = plan.layout
    way = layout.route(here, there, 0)
    if way and any(layout.touched(*leg) & plan.shut for leg in pairwise(way.points)):
        return layout.route(here, there, plan.shut, way.metres + _DETOUR) or way
    return way


def _pace(plan: FloorPlan, way: Route, *, short: bool) -> Iterator[Stop]:
    """If `short`, it ends before the goal, where someone stands."""
    layout, gone, doors, last = plan.layout, 0.0, 0, len(way.points) - 2
    for rank, (start, end) in enumerate(pairwise(way.points)):
        metres, barred = distance(start, end), layout.touched(start, end) & plan.shut
        if short and rank == last:
            metres -= _gap_before(plan, start, end)
        count = min(ceil(metres / _STRIDE), _MOST_STOPS)
        for step in range(1, count + 1):
            spot = towards(start, end, metres * step / count)
            doors |= barred and layout.touched(start, spot) & barred
            yield Stop(spot, gone + metres * step / count, doors)
        gone += metres


def _gap_before(plan: FloorPlan, start: Point, goal: Point) -> float:
    """How far short of the goal to stop: a stride, or less if that would leave a door between."""
    gap = min(_STRIDE, distance(start, goal) / 2)
    while gap > SLACK and plan.layout.touched(towards(goal, start, gap), goal) & plan.shut:
        gap /= 2
    return gap


def _posts(layout: Layout, there: Point, shut: int) -> Iterator[Point]:
    """Spots from which a window looks on that point, the nearest first."""
    sills = []
    for x1, y1, x2, y2, bit in layout.segments:
        if bit == WINDOW:
            middle = ((x1 + x2) / 2, (y1 + y2) / 2)
            sills += [towards(nearest_on((x1, y1), (x2, y2), there), middle, _ELBOW), middle]
    sills.sort(key=lambda sill: distance(sill, there))
    tried = 0
    for sill in sills:
        if tried < _WINDOWS_TRIED and (metres := distance(there, sill)):
            share = 1 + 2 * _ELBOW / metres
            x, y = (start + (end - start) * share for start, end in zip(there, sill, strict=True))
            if _fires(layout, (x, y), there, _FARTHEST_LOOK, shut):
                tried += 1
                yield x, y


def _standing_room(layout: Layout, point: Point) -> Iterator[Point]:
    """Spots near that point and off the walls, on a lattice so that fights come to the same ones.

    The point itself comes last.
    """
    for x, y in _lattice(point):
        arms = (((x - _ELBOW, y), (x + _ELBOW, y)), ((x, y - _ELBOW), (x, y + _ELBOW)))
        if not any(layout.touched(*each) for each in (*arms, (point, (x, y)))):
            yield x, y
    if max(map(abs, point)) <= MAX_METRES:
        yield point


def _lattice(point: Point) -> list[Point]:
    """The nearest first. Its points are off the whole and half metres, where walls are drawn."""
    left, top = (floor(each / _LATTICE - 0.5) + 0.5 for each in point)
    spots = [((left + i) * _LATTICE, (top + j) * _LATTICE) for i in (0, 1) for j in (0, 1)]
    on_map = (spot for spot in spots if max(map(abs, spot)) <= MAX_METRES)
    return sorted(on_map, key=lambda spot: distance(spot, point))
