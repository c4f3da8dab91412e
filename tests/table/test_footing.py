"""Cover follows the map for the table's pages, and for nothing else."""

from dataclasses import replace

import pytest

from noc_combat import Add, Correct, CorrectTable, Move, Refusal, Zone
from noc_combat.table.requests import Reinforce, Travel
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import LOI, Viewer
from tests.seated import enemy, hero, open_fight, play, request

CRATES = Zone(4, -1, 2, 2, 2)
PLAYER = Viewer("player", "A")


@pytest.fixture(autouse=True)
def fight(table):
    open_fight(table, hero("A", instinct=3, position=(0, 0)), enemy("B", position=(5, 0)))


def from_page(table, *commands, viewer=LOI):
    for command in commands:
        table.submit(viewer, request(table, command, by_page=True))


def cover(table, name="B"):
    return table.fight.combatants[name].cover


def journal(table, viewer):
    return " ".join(line.text for line in table.view(viewer, Translator("fr")).journal)


def test_a_zone_gives_and_takes_back_its_cover_each_in_one_step(table):
    from_page(table, CorrectTable(zones=(CRATES,)))
    assert (cover(table, "A"), cover(table)) == (0, 2)
    from_page(table, CorrectTable(zones=(replace(CRATES, cover=1),)))
    assert cover(table) == 1
    from_page(table, CorrectTable(zones=()))
    assert cover(table) == 0
    play(table, Travel("undo"))
    assert (len(table.fight.zones), cover(table)) == (1, 1)


def test_cover_given_by_hand_outlives_a_lesser_zone(table):
    from_page(table, Correct("B", cover=2), CorrectTable(zones=(replace(CRATES, cover=1),)))
    assert cover(table) == 2
    from_page(table, CorrectTable(zones=()))
    assert cover(table) == 2


def test_switching_the_map_off_leaves_cover_alone(table):
    from_page(table, CorrectTable(zones=(CRATES,)), CorrectTable(map=False))
    assert cover(table) == 2


@pytest.mark.parametrize("command", [Add, Reinforce])
def test_a_newcomer_in_a_zone_has_its_cover(table, command):
    from_page(table, CorrectTable(zones=(CRATES,)), command(enemy("C", position=(4.5, 0))))
    assert cover(table, "C") == 2


def test_so_has_one_that_the_table_places(table):
    from_page(table, CorrectTable(zones=(Zone(3, -20, 30, 40, 1),)))
    table.bring_in([enemy("C")])
    assert cover(table, "C") == 1


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Move("A", "move", (0, 3), 2), "no_such_cover"),
        (Move("A", "sneak", None, 1), "no_such_cover"),
        (Move("A", "move", (0, 0)), "already_there"),
        (Move("A", "run"), "already_there"),
    ],
)
def test_a_players_page_gets_no_cover_in_the_open_and_no_empty_move(table, move, code):
    with pytest.raises(Refusal) as refused:
        from_page(table, move, viewer=PLAYER)
    assert (refused.value.code, table.fight.combatants["A"].actions_left) == (code, 2)
    table.submit(PLAYER, request(table, move))
    assert (cover(table, "A"), table.fight.combatants["A"].actions_left) == (move.cover or 0, 1)


def test_standing_up_and_the_lois_cover_on_the_spot_are_no_empty_moves(table):
    from_page(table, Correct("A", down=True))
    from_page(table, Move("A"), viewer=PLAYER)
    from_page(table, Move("B", "move", (5, 0), 1))
    assert (table.fight.combatants["A"].down, cover(table)) == (False, 1)


def test_without_a_map_a_player_still_names_the_cover(table):
    from_page(table, CorrectTable(map=False))
    from_page(table, Move("A", cover=2), viewer=PLAYER)
    assert cover(table, "A") == 2


@pytest.mark.parametrize("who", ["A", "B"])
def test_a_token_moved_by_hand_is_told_to_the_loi_alone(table, who):
    before = journal(table, PLAYER)
    from_page(table, Correct(who, position=(9, 9)))
    assert "pion déplacé" in journal(table, LOI)
    assert journal(table, PLAYER) == before


def test_a_program_gets_what_it_always_got(table):
    play(table, CorrectTable(zones=(CRATES,)), Reinforce(enemy("C", position=(4.5, 0))))
    assert (cover(table), cover(table, "C")) == (0, 0)
    before = journal(table, LOI)
    play(table, Correct("A", position=(9, 9)))
    assert journal(table, LOI) == before
