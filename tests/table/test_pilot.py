"""Rouages that play themselves, orders, and going back several entries at once."""

from contextlib import closing
from random import Random

import pytest

from noc_combat import Act, Attack, Correct, Direct, React, Refusal, Roll, stock_weapon
from noc_combat.files.fights.replaying import replay
from noc_combat.files.reading import read_bytes
from noc_combat.table import exports, starting
from noc_combat.table.requests import (
    Automate,
    Autoplay,
    Order,
    Reinforce,
    RunRouages,
    Steer,
    Travel,
)
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from noc_combat.views.journal import journal
from noc_combat.views.viewer import GUEST, Viewer
from tests.generators import random_encounter
from tests.seated import enemy, hero, open_fight, play, request
from tests.web.drawn import drawn

T = Translator()
UNDO, REDO = Travel("undo"), Travel("redo")


def gunman(name, **sheet):
    return enemy(name, combat=1, weapons=[stock_weapon("Revolver")], in_hand="Revolver", **sheet)


def guards(count=3, **sheet):
    return [gunman(f"G {number}", group="Gardes", **sheet) for number in range(1, count + 1)]


def tough(name="A", **sheet):
    return hero(name, max_wounds=500, constitution=7, **sheet)


def asked(table):
    return [(each.who, each.question) for each in table.fight.decisions()]


def let_them_play(table):
    """Every beat, with no reaction from a hero. Returns the pauses."""
    pauses = []
    while True:
        if (pause := table.pilot.pause()) is not None:
            pauses.append(pause)
            table.pilot.beat()
        elif (owed := asked(table)[0])[1] == "react" and table.fight.find(owed[0]).side == "hero":
            play(table, React(owed[0]))
        else:
            return pauses


def test_run_rouages_stops_at_a_heros_decision_and_is_one_undo(table):
    open_fight(table, tough(surprised=True), *guards(instinct=2))
    before = table.fight
    play(table, RunRouages())
    assert asked(table) == [("A", "turn")]
    assert table.pilot.pause() is None
    after = table.fight
    play(table, UNDO)
    assert table.fight == before
    play(table, REDO)
    assert table.fight == after


def test_run_rouages_leaves_nothing_running(table):
    open_fight(table, tough(), gunman("G", instinct=2))
    play(table, Attack("G", "A", distance=5), RunRouages(), React("A"))
    assert asked(table) == [("G", "dice")]


def test_run_rouages_gives_up_after_thirty_rounds(table):
    walls = [enemy(name, action=0, combat=-1) for name in "BC"]
    walls[1].side = "ally"
    open_fight(table, *walls)
    play(table, RunRouages())
    assert table.fight.round == 31


def test_run_rouages_stops_once_a_side_is_beaten(table):
    open_fight(table, hero("A", max_wounds=1, surprised=True), *guards(6, instinct=2))
    play(table, RunRouages())
    assert table.fight.winner == "enemies"
    assert table.fight.round == 1


def test_a_paced_run_goes_on_after_a_reaction_until_a_heros_turn(table):
    open_fight(table, tough(), *guards(instinct=2))
    before = table.fight
    play(table, RunRouages(paced=True))
    assert len(let_them_play(table)) == 2
    assert asked(table) == [("A", "turn")]
    lot = table.pilot.status().lot
    play(table, Act("A", "wait"))
    assert table.pilot.pause() is None
    play(table, Travel("undo", lot))
    assert table.fight == before
    play(table, Travel("redo", table.history.redo_through))
    assert (table.fight.pass_number, table.fight.active) == (2, "G 1")


def test_automatic_rouages_need_no_click_round_after_round(table):
    open_fight(table, tough(instinct=3), *guards())
    play(table, Automate(("G 1", "G 2", "G 3"), "reckless"))
    for _ in range(4):
        play(table, Act("A", "wait"))
        let_them_play(table)
    assert (table.fight.round, asked(table)) == (3, [("A", "turn")])


def test_an_undo_holds_them_until_someone_plays_and_a_stop_until_she_resumes(table):
    open_fight(table, tough(instinct=3), *guards(automatic="balanced"))
    play(table, Act("A", "wait"))
    table.pilot.beat()
    play(table, UNDO)
    assert (table.pilot.pause(), table.pilot.status().held) == (None, True)
    play(table, Act("G 1", "wait"))
    assert table.pilot.status().playing == "G 2"
    play(table, Steer("stop_rouages"), Act("G 2", "wait"))
    assert table.pilot.pause() is None
    play(table, Steer("resume_rouages"))
    assert asked(table) != [("G 3", "turn")]


def test_after_a_restart_they_wait_for_her(tmp_path):
    with closing(Table(tmp_path, Random(1))) as table:
        open_fight(table, tough(instinct=3), *guards(automatic="balanced"))
        play(table, Act("A", "wait"))
        assert table.pilot.pause()
    with closing(Table(tmp_path, Random(1))) as table:
        assert (table.pilot.pause(), table.pilot.status().held) == (None, True)


def test_a_hidden_rouages_turn_makes_no_pause(tmp_path):
    def pauses(*lurkers):
        with closing(Table(tmp_path / str(len(lurkers)), Random(1))) as table:
            seen = enemy("B", automatic="balanced", position=(100, 0))
            first, last = tough(instinct=4, position=(0, 0)), hero("Z", instinct=2, position=(0, 2))
            open_fight(table, first, last, seen, *lurkers)
            found = []
            for _ in range(6):
                play(table, Act(table.fight.active, "wait"))
                found.append(let_them_play(table))
            return found, journal(table.history, GUEST, T)

    far = {"automatic": "balanced", "hidden": True, "position": (500, 0)}
    assert pauses() == pauses(enemy("X", instinct=3, **far), enemy("Y", instinct=1, **far))


def test_what_a_rouage_did_while_hidden_stays_secret_when_a_run_reveals_it(table):
    lurker = enemy("X", hidden=True, position=(9, 0), instinct=2)
    open_fight(table, tough(position=(0, 0), surprised=True, wounds=0), lurker, turns="together")
    play(table, RunRouages())
    assert not table.fight.find("X").hidden
    told = [line.text for line in journal(table.history, GUEST, T) if line.text.startswith("X")]
    assert told[0].startswith("X attaque")


def test_a_hero_has_a_pause_before_an_automatic_rouage_reacts(table):
    open_fight(table, hero("A", instinct=3), enemy("B", automatic="balanced"))
    play(table, Attack("A", "B"))
    assert asked(table) == [("B", "react")]
    table.pilot.beat()
    assert asked(table) == [("A", "dice")]


def test_an_order_is_one_click_though_the_hero_reacts(table):
    open_fight(table, tough(), *guards(instinct=2))
    play(table, Order("G 1", "attack", "A", distance=5))
    assert asked(table) == [("A", "react")]
    play(table, React("A", "dodge"))
    assert asked(table) == [("A", "dice")]
    play(table, Roll("A"))
    assert (asked(table), table.pilot.pause()) == ([("G 2", "turn")], None)


def test_a_group_prepares_in_one_step_which_one_undo_takes_back(table):
    open_fight(table, tough(), *guards(instinct=2))
    before = table.fight
    play(table, Order("G 1", "prepare", group=True))
    assert [each.prepared for each in table.fight.combatants.values()] == [False, True, True, True]
    play(table, Act("A", "wait"))
    assert asked(table) == [("G 1", "turn")]
    play(table, UNDO, UNDO)
    assert table.fight == before


def test_a_member_that_cannot_obey_is_left_to_her(table):
    members = guards(instinct=2, cover=1)
    members[1].cover = 0
    open_fight(table, tough(), *members)
    play(table, Order("G 1", "take_cover", group=True))
    assert asked(table) == [("G 2", "turn")]
    play(table, Act("G 2", "wait"))
    assert table.fight.find("G 3").taking_cover


def test_a_group_attacks_one_at_a_time_from_the_range_that_was_named(table):
    open_fight(table, tough(surprised=True), *guards(instinct=2))
    play(table, Order("G 1", "attack", "A", "Revolver", 20, group=True))
    assert len(let_them_play(table)) == 2
    assert [table.fight.find(f"G {n}").named_range for n in (1, 2, 3)] == [20, 20, 20]


def test_a_groups_attack_can_be_stopped_while_a_hero_reacts(table):
    open_fight(table, tough(), *guards(instinct=2))
    play(table, Order("G 1", "attack", "A", "Revolver", 20, group=True))
    assert asked(table) == [("A", "react")]
    assert "Arrêter" in drawn(table, "roster")
    play(table, Steer("stop_rouages"), React("A"), Roll("G 1"))
    assert (asked(table), table.pilot.pause()) == ([("G 2", "turn")], None)


def test_a_groups_attack_is_undone_as_a_lot(table):
    open_fight(table, tough(), *guards(instinct=2))
    before = table.fight
    play(table, Order("G 1", "attack", "A", "Revolver", 20, group=True))
    let_them_play(table)
    assert not table.pilot.status().engaged
    play(table, Travel("undo", table.pilot.status().lot))
    assert table.fight == before


@pytest.mark.parametrize(
    "command", [RunRouages(paced=True), Order("G 1", "attack", "A", "Revolver", 20, group=True)]
)
def test_a_run_that_a_restart_cut_short_says_so_until_it_goes_on(tmp_path, command):
    def says_so(table):
        return "Série interrompue" in drawn(table, "roster")

    with closing(Table(tmp_path, Random(1))) as table:
        open_fight(table, tough(), *guards(instinct=2))
        play(table, command)
        assert not says_so(table)
    with closing(Table(tmp_path, Random(1))) as table:
        assert says_so(table)
        let_them_play(table)
        assert says_so(table)
        play(table, RunRouages(paced=True))
        assert not says_so(table)


def test_a_refused_order_leaves_none_standing(table):
    open_fight(table, tough(), *guards(instinct=2))
    with pytest.raises(Refusal, match="no_cover"):
        play(table, Order("G 1", "take_cover", group=True))
    play(table, Correct("G 2", cover=1), Act("G 1", "wait"))
    assert asked(table) == [("G 2", "turn")]


@pytest.mark.parametrize("command", [RunRouages(), Steer("stop_rouages"), Order("A", "wait")])
def test_a_player_steers_no_rouage(table, command):
    open_fight(table, tough(), *guards())
    with pytest.raises(Refusal, match="forbidden"):
        table.submit(Viewer("player", "A"), request(table, command))


def test_copies_make_a_group_of_their_own_each_time(table):
    open_fight(table, tough(), enemy("B"))
    play(table, *[Reinforce(enemy("Sbire"), 2, grouped=True)] * 2)
    groups = [each.group for each in table.fight.combatants.values()]
    assert groups == ["", "", "Sbire", "Sbire", "Sbire (2)", "Sbire (2)"]
    assert [test.who for test in table.fight.entering] == ["Sbire 1", "Sbire 3"]


@pytest.mark.parametrize("seed", range(25))
def test_whatever_they_play_is_exported_and_undone(table, seed):
    starting.alone(table, random_encounter(Random(seed)))
    prepared = table.fight
    play(table, Direct("begin"))
    for _ in range(12):
        play(table, RunRouages())
        play(table, *(Autoplay(each.who) for each in table.fight.decisions()[:1]))
    text = exports.fight_file(table.history, T)
    assert replay(read_bytes("export.yaml", text.encode())).fight == table.fight
    play(table, Travel("undo", table.history.done[0]))
    assert table.fight == prepared


@pytest.mark.parametrize("arrives", [0, 3, "later"])
def test_an_arrival_is_corrected_to_a_round_or_a_word(table, arrives):
    open_fight(table, tough(), enemy("B"), enemy("V", arrives=2))
    play(table, Correct("V", arrives=arrives))
    assert table.fight.find("V").arrives == arrives
