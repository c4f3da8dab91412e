"""Walls in a fight's log."""

from contextlib import closing
from random import Random

from noc_combat import Act, Character, CorrectTable, SetDoor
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
