"""Distances, lines, ways and zones, in metres. Every layer measures with these alone."""

from itertools import pairwise
from math import dist, inf

from .combatants import Character, Point
from .encounter import Setting, Zone
from .plan.prepared import FloorPlan, gap_to, prepared
from .plan.ways import Route as Route
from .walls import Wall

SLACK = 1e-9
"""Keeps a distance that is exactly at a limit from being rounded past it."""

distance = dist
"""In a straight line."""


def position_of(setting: Setting, someone: Character) -> Point | None:
    """With the map off, positions count for nothing."""
    return None if setting.map is False else someone.position


def distance_between(setting: Setting, one: Character, other: Character) -> float | None:
    if one.position is None or other.position is None or setting.map is False:
        return None
    return dist(one.position, other.position)


def distance_to(setting: Setting, mover: Character, goal: Point | None) -> float | None:
    """In a straight line, if that is known."""
    start = position_of(setting, mover)
    return None if start is None or goal is None else dist(start, goal)


def plan_of(setting: Setting) -> FloorPlan | None:
    """The walls that count, prepared. With the map off, none does."""
    return prepared(setting.walls) if setting.walls and setting.map is not False else None


def clear_line(setting: Setting, a: Point, b: Point) -> bool:
    """Whether sight and attacks pass: the line touches no wall and no shut door."""
    plan = plan_of(setting)
    return plan is None or not plan.layout.touched(a, b) & plan.opaque


def in_line(setting: Setting, one: Character, other: Character) -> bool:
    """Whether the line between them is clear. Without positions, it is."""
    if not setting.walls or one.position is None or other.position is None:
        return True
    return clear_line(setting, one.position, other.position)


def on_wall(setting: Setting, point: Point) -> bool:
    """Whether a wall, a window or a shut door passes there."""
    plan = plan_of(setting)
    return plan is not None and bool(plan.layout.touched(point, point) & plan.solid)


def route(setting: Setting, start: Point, goal: Point, most: float = inf) -> Route | None:
    """The shortest way on foot, if there is one. Naming the `most` metres makes it quicker."""
    if plan := plan_of(setting):
        return plan.layout.route(start, goal, plan.shut, most + SLACK)
    metres = dist(start, goal)
    return Route((start, goal), metres) if metres <= most + SLACK else None


def along(way: Route, metres: float) -> Point:
    """The point that many metres down the way, and no farther than its end."""
    for start, end in pairwise(way.points):
        if metres < (leg := dist(start, end)):
            return towards(start, end, metres)
        metres -= leg
    return way.points[-1]


def distance_from(wall: Wall, point: Point) -> float:
    """From its nearest point."""
    return gap_to(wall.points, point)


def towards(start: Point, goal: Point, metres: float) -> Point:
    """The point that many metres along the way, and no farther than the goal."""
    whole = dist(start, goal)
    if metres >= whole:
        return goal
    share = metres / whole
    return (start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share)


def nearest_in(zone: Zone, point: Point) -> Point:
    x, y = point
    left, right, top, bottom = zone.x, zone.x + zone.width, zone.y, zone.y + zone.height
    return (
        left if x < left else right if x > right else x,
        top if y < top else bottom if y > bottom else y,
    )


def zone_cover(setting: Setting, point: Point | None) -> int | None:
    """The best cover among the zones drawn over that point, if there is one."""
    if point is None or not setting.zones or setting.map is False:
        return None
    x, y = point
    return max((z.cover for z in setting.zones if nearest_in(z, point) == (x, y)), default=None)
