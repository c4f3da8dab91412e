"""What the strokes of the drawing tools make of the walls."""

from itertools import pairwise
from math import cos, sin, tau
from random import Random

import pytest

from noc_combat.engine.encounter import Setting
from noc_combat.engine.geometry import clear_line, route
from noc_combat.engine.limits import check_walls
from noc_combat.engine.refusal import Refusal
from noc_combat.engine.walls import Wall
from noc_combat.table import building
from noc_combat.table.spans import Span, rounded


def room(left, top, right, bottom, walls=()):
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    return building.with_wall(walls, corners)


def door(walls, *points):
    name = building.free_name(walls, "Porte {}".format)
    return building.with_opening(walls, Wall(points, "door", name))


def segments(walls, kind="wall"):
    found = [pair for each in walls if each.kind == kind for pair in pairwise(each.points)]
    return sorted(tuple(sorted(pair)) for pair in found)


def test_strokes_that_follow_one_another_make_one_chain():
    walls = ()
    for stroke in pairwise([(0, 0), (2, 0), (5, 0), (5, 4)]):
        walls = building.with_wall(walls, stroke)
    assert [set(each.points) for each in walls] == [{(0, 0), (5, 0), (5, 4)}]


def test_a_door_cuts_its_wall_and_walling_it_up_mends_it():
    walls = door(room(0, 0, 6, 4), (2, 0), (3, 0))
    assert [each for each in segments(walls) if each[1][1] == 0] == [
        ((0, 0), (2, 0)),
        ((3, 0), (6, 0)),
    ]
    assert segments(building.walled_up(walls, Span((3, 0), (2, 0)))) == segments(room(0, 0, 6, 4))


def test_a_room_beside_another_shares_its_wall_and_keeps_its_door():
    walls = room(6, 0, 10, 4, door(room(0, 0, 6, 4), (6, 1), (6, 2)))
    shared = [each for each in segments(walls) if each[0][0] == each[1][0] == 6]
    assert shared == [((6, 0), (6, 1)), ((6, 2), (6, 4))]
    assert room(6, 0, 10, 4, walls) == walls


def test_doors_take_the_first_free_number():
    walls = door(door(room(0, 0, 9, 4), (1, 0), (2, 0)), (4, 0), (5, 0))
    walls = door(building.renamed(walls, Span((1, 0), (2, 0)), "Entrée"), (7, 0), (8, 0))
    assert [each.name for each in walls if each.name] == ["Entrée", "Porte 2", "Porte 1"]


def test_a_window_in_the_middle_of_a_door_leaves_one_door():
    walls = building.with_opening(door((), (0, 0), (4, 0)), Wall(((1, 0), (2, 0)), "window"))
    check_walls(walls)
    assert segments(walls, "door") == [((0, 0), (1, 0))]


def test_a_wall_moves_with_its_door_and_stretches_those_that_meet_it():
    walls = building.with_wall(door(room(0, 0, 6, 4), (1, 0), (2, 0)), [(4, 0), (4, 4)])
    moved = building.span_moved(walls, Span((0, 0), (1, 0)), (0, -2))
    wanted = building.with_wall(door(room(0, -2, 6, 4), (1, -2), (2, -2)), [(4, -2), (4, 4)])
    assert (segments(moved), segments(moved, "door")) == (segments(wanted), [((1, -2), (2, -2))])


def test_a_door_slides_along_its_wall_and_keeps_its_name():
    walls = building.span_moved(
        door(room(0, 0, 6, 4), (1, 0), (2, 0)), Span((1, 0), (2, 0)), (3, 0)
    )
    assert segments(walls) == segments(door(room(0, 0, 6, 4), (4, 0), (5, 0)))
    assert walls[-1] == Wall(((4, 0), (5, 0)), "door", "Porte 1")


def test_a_corner_takes_along_the_doors_of_its_walls():
    walls = building.corner_moved(door(room(0, 0, 8, 4), (2, 0), (4, 0)), (8, 0), (8, -4))
    assert segments(walls, "door") == [((2, -1), (4, -2))]


def test_erasing_takes_one_segment_and_a_wall_shrunk_to_a_point_is_gone():
    assert len(segments(building.erased(room(0, 0, 6, 4), Span((6, 4), (6, 0))))) == 3
    assert building.corner_moved((Wall(((0, 0), (1, 0))),), (1, 0), (0, 0)) == ()


@pytest.mark.parametrize("span", [Span((0, 0), (5, 0)), Span((0, 0), (0, 0))])
def test_a_segment_that_is_not_there_is_refused(span):
    with pytest.raises(Refusal, match="stale"):
        building.erased(room(0, 0, 6, 4), span)


@pytest.mark.parametrize("seed", range(25))
def test_no_door_or_partition_leaves_a_crack_in_a_slanting_room(seed):
    random = Random(seed)
    turn = random.uniform(0, tau)

    def at(x, y):
        return rounded((x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)))

    walls = building.with_wall((), [at(0, 0), at(9, 0), at(9, 5), at(0, 5), at(0, 0)])
    x = random.uniform(4, 6)
    walls = door(building.with_wall(walls, [at(x, 0), at(x, 5)]), at(1, 0), at(2.2, 0))
    walls = building.corner_moved(walls, at(9, 5), at(9 + random.random(), 5 + random.random()))
    check_walls(walls)
    setting = Setting(walls=walls)
    assert not clear_line(setting, at(1.6, 1), at(1.6, -1))
    assert [route(setting, at(2, 2), goal) for goal in (at(8, 2), at(2, -2))] == [None, None]
    opened = building.erased(walls, Span(at(1, 0), at(2.2, 0)))
    assert clear_line(Setting(walls=opened), at(1.6, 1), at(1.6, -1))
    ends = [each.points[rank] for each in walls for rank in (0, -1)]
    points = [point for each in walls for point in each.points]
    assert all(points.count(each) > 1 for each in ends)
