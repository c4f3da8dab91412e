"""Lines and ways among walls, against shapely."""

from heapq import heappop, heappush
from math import dist
from random import Random

import pytest

from noc_combat.engine import doors, geometry
from noc_combat.engine.encounter import Setting
from noc_combat.engine.plan import ways
from noc_combat.engine.walls import Wall
from tests.plans import building, obstacles, pillars, scattered

shapely = pytest.importorskip("shapely")


def line(a, b):
    return shapely.Point(a) if a == b else shapely.LineString([a, b])


@pytest.mark.parametrize("seed", range(30))
def test_lines_agree_with_shapely(seed):
    """On whole metres, joints, ends and lines along a wall are common."""
    random = Random(seed)
    draw = random.randint if seed % 3 else random.uniform
    setting = Setting(walls=scattered(random, random.choice((2, 8, 40)), draw, 24))
    opaque = obstacles(setting.walls, windows=False)
    for _ in range(200):
        a = (draw(-2, 26), draw(-2, 26))
        b = (a[0] + draw(-8, 8), a[1] + draw(-8, 8))
        assert geometry.clear_line(setting, a, b) != opaque.intersects(line(a, b)), (a, b)


def test_rounding_lets_nothing_past_the_end_of_a_wall():
    for tenths in range(1, 200):
        end = (tenths * 0.1, tenths * 0.3)
        setting = Setting(walls=(Wall((end, (end[0] + 5, end[1]))),))
        assert not geometry.clear_line(setting, (0, 0), (21, 63))


def test_a_line_on_the_extension_of_a_slanted_wall_is_clear():
    for tenths in range(1, 200):
        a, b, c, d = ((k * tenths * 0.1, k * tenths * 0.07) for k in (1, 2, 3, 4))
        assert geometry.clear_line(Setting(walls=(Wall((a, b)),)), c, d)


def shortest_by_shapely(solid, start, goal, thickness):
    """Dijkstra over every vertex of the thickened walls."""
    blocked = solid.buffer(thickness * 0.9, quad_segs=2)
    free = shapely.box(-99, -99, 99, 99).difference(solid.buffer(thickness, quad_segs=2))
    room = next(
        each for each in getattr(free, "geoms", [free]) if each.intersects(shapely.Point(start))
    )
    if not room.intersects(shapely.Point(goal)):
        return None
    spots = {goal, *(each for ring in (room.exterior, *room.interiors) for each in ring.coords)}
    waiting, done = [(0, 0, start, start)], set()
    while True:
        _, gone, here, before = heappop(waiting)
        if here not in done and not blocked.intersects(line(before, here)):
            if here == goal:
                return gone
            done.add(here)
            for spot in spots - done:
                length = gone + dist(here, spot)
                heappush(waiting, (length + dist(spot, goal), length, spot, here))


@pytest.mark.parametrize("seed", range(24))
def test_ways_agree_with_shapely(seed):
    random = Random(seed)
    walls = scattered(random, 12, random.randint, 12) if seed % 3 else building(random, 3, 2)
    setting, solid = Setting(walls=walls), obstacles(walls)
    for _ in range(5):
        start, goal = ((random.uniform(-1, 13), random.uniform(-1, 11)) for _ in "ab")
        if min(solid.distance(shapely.Point(start)), solid.distance(shapely.Point(goal))) < 0.02:
            continue
        way = geometry.route(setting, start, goal)
        expected = shortest_by_shapely(solid, start, goal, 0.002)
        assert (way is None) == (expected is None)
        if way:
            assert (way.points[0], way.points[-1]) == (start, goal)
            assert not solid.intersects(shapely.LineString(way.points))
            assert way.metres == pytest.approx(expected, abs=0.05)
            assert shapely.LineString(way.points).length == pytest.approx(way.metres, abs=0.1)
            assert geometry.route(setting, start, goal, way.metres) == way
            assert geometry.route(setting, start, goal, way.metres - 0.01) is None


def test_a_search_from_the_goal_finds_as_short_a_way(monkeypatch):
    walls = building(Random(1), 4, 4, shut=0)
    forwards = geometry.route(Setting(walls=walls), (1, 1), (15, 15))
    monkeypatch.setattr(ways, "_HEAD_START", -(10**9))
    backwards = geometry.route(Setting(walls=walls), (1, 1), (15, 15), 999)
    assert backwards.metres == pytest.approx(forwards.metres)
    assert (backwards.points[0], backwards.points[-1]) == ((1, 1), (15, 15))


def test_a_walled_in_goal_is_given_up_without_searching_the_whole_map():
    cell = Wall(((-9, -9), (-5, -9), (-5, -5), (-9, -5), (-9, -9)))
    setting = Setting(walls=(*pillars(35), cell))
    assert geometry.route(setting, (50.5, 50.5), (-7, -7)) is None
    assert len(geometry.plan_of(setting).layout._corners._onward) < 100


def test_a_search_that_finds_nothing_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr(ways, "MOST_WORK", 30_000)
    halves = Wall(((29.9, -2), (29.9, 62), (-2, 62), (-2, -2), (29.9, -2)))
    setting = Setting(walls=(*pillars(20), halves))
    assert geometry.route(setting, (11, 11), (50, 50)) is None
    assert len(geometry.plan_of(setting).layout._corners._onward) < 200


def test_a_map_is_prepared_once_whatever_its_doors():
    setting = Setting(walls=(walls := building(Random(2), 3, 3)))
    layout = geometry.plan_of(setting).layout
    door = next(each for each in walls if each.kind == "door")
    doors.swing(setting, door.name)
    assert doors.find(setting, door.name).open != door.open
    assert geometry.plan_of(setting).layout is layout
    doors.swing(setting, door.name)
    assert setting.walls is walls
    assert geometry.plan_of(Setting(walls=building(Random(2), 3, 3))).layout is layout


def test_a_point_along_a_way_is_that_far_down_it():
    way = geometry.route(Setting(walls=(Wall(((3, -4), (3, 9))),)), (0, 0), (6, 0))
    assert way.metres == pytest.approx(10)
    assert geometry.along(way, 7.5) == pytest.approx((4.5, -2), abs=0.05)
    assert geometry.along(way, 11) == (6, 0)
