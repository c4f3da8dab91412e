"""Walls in a fight's log."""

from contextlib import closing
from random import Random

import pytest

from noc_combat import Act, Character, CorrectTable, SetDoor, Wall
from noc_combat.engine import doors, geometry
from noc_combat.store import codec
from noc_combat.table.requests import Reinforce, Travel
from noc_combat.table.table import Table
from tests.plans import building
from tests.seated import enemy, hero, open_fight, play
from tests.stored import backup_of, restore

WALLS = building(Random(1), 8, 8, shut=1)


def indoors(table):
    open_fight(table, hero("A", position=(1, 1)), enemy("B", position=(9, 9)), walls=WALLS)


def test_a_door_that_swings_adds_little_to_the_log(table):
    indoors(table)
    play(table, SetDoor("Porte 3", True))
    query = (
        "SELECT length(patch) + length(revert) FROM log ORDER BY fight DESC, number DESC LIMIT 1"
    )
    assert table.database.value(query) < 100


def test_walls_that_stay_are_not_encoded_again(table, monkeypatch):
    indoors(table)
    shapes, encode_all = [], codec.encode_all

    def noted(shape, *arguments, **options):
        shapes.append(shape.__name__)
        return encode_all(shape, *arguments, **options)

    monkeypatch.setattr(codec, "encode_all", noted)
    play(table, Act("A", "wait"), SetDoor("Porte 3", True), Travel("undo"), Travel("redo"))
    assert "Fight" in shapes
    assert "Wall" not in shapes


def test_doors_outlive_undo_a_restart_and_a_backup(tmp_path):
    with closing(Table(tmp_path)) as table:
        indoors(table)
        play(table, SetDoor("Porte 3", True))
        opened = table.fight.walls
        play(table, CorrectTable(walls=WALLS[:1]), Travel("undo"))
        assert table.fight.walls == opened
    with closing(Table(tmp_path)) as table:
        restore(table, backup_of(table))
        assert doors.find(table.fight, "Porte 3").open
        play(table, Travel("undo"))
        assert table.fight.walls == WALLS


def test_reinforcements_appear_with_no_wall_between_them_and_their_camp(table):
    indoors(table)
    play(table, Reinforce(Character("Milicien", "ally"), 5))
    spots = {each.position for each in table.fight.combatants.values() if each.side != "enemy"}
    assert len(spots) == 6
    assert all(geometry.clear_line(table.fight, (1, 1), spot) for spot in spots)


def test_nobody_is_placed_on_a_wall(table):
    open_fight(table, hero("A", position=(1, 1)), walls=WALLS)
    play(table, Reinforce(enemy("Garde"), 3))
    everyone = table.fight.combatants.values()
    assert not any(geometry.on_wall(table.fight, each.position) for each in everyone)


def box(left, top, right, bottom):
    return Wall(((left, top), (right, top), (right, bottom), (left, bottom), (left, top)))


@pytest.mark.parametrize("others", [[], [enemy("Caché", position=(23, 23), hidden=True)]])
def test_reinforcements_fill_the_building_and_not_the_street_a_pillar_or_a_sealed_room(
    table, others
):
    walls = (box(20, 20, 34, 30), box(32.5, 24.5, 33.5, 25.5), box(34, 20, 40, 30))
    open_fight(table, hero("A", position=(21, 25)), *others, walls=walls)
    play(table, Reinforce(enemy("Garde"), 30))
    spots = [each.position for each in table.fight.combatants.values() if not each.hidden]
    assert len(set(spots)) == 31
    assert all(geometry.route(table.fight, (21, 25), each) for each in spots)


def test_a_crowd_spills_into_the_next_room_before_the_street(table):
    walls = (box(20, 20, 23, 23), box(23, 20, 33, 30))
    open_fight(table, hero("A", position=(21, 21)), enemy("B", position=(22, 22)), walls=walls)
    play(table, Reinforce(enemy("Garde"), 20))
    spots = [each.position for each in table.fight.combatants.values()]
    assert all(20 < x < 33 and 20 < y < 30 for x, y in spots)


def test_a_map_that_comes_with_its_walls_has_everyone_indoors(table):
    open_fight(table, hero("A"), hero("B"), enemy("C"))
    play(table, CorrectTable(map=True, walls=(box(1.5, 1.5, 13.5, 13.5),)))
    a, b, c = (each.position for each in table.fight.combatants.values())
    assert all(1.5 < figure < 13.5 for figure in (*a, *b, *c))
    assert geometry.distance(a, b) < 3 < geometry.distance(a, c)
