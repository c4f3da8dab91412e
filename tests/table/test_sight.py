"""Who and what the party sees indoors, and what the journal keeps of it."""

from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest

from noc_combat import (
    Act,
    Attack,
    Character,
    Correct,
    CorrectTable,
    Direct,
    Encounter,
    Fight,
    Move,
    React,
    Refusal,
    Roll,
    SetDoor,
    UseDoor,
    Wall,
    stock_weapon,
)
from noc_combat.engine.attempts import suggested
from noc_combat.engine.commands import Propose
from noc_combat.table import starting
from noc_combat.table.requests import Autoplay, Reinforce, Travel
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from noc_combat.views.chronicle import chronicle
from noc_combat.views.knowledge import known_fight
from noc_combat.views.viewer import GUEST, LOI, Viewer
from tests.generators import random_command, random_encounter
from tests.house import OFFICE, house, irena, rouage
from tests.seated import enemy, open_fight, play, request


def view(table, viewer=GUEST):
    return table.view(viewer, Translator())


def told(table):
    return [str(line).replace("\xa0", " ") for line in view(table).journal]


def open_doors(table):
    return [wall.name for wall in view(table).map.walls if wall.open]


def refusal(table, command):
    with pytest.raises(Refusal) as refused:
        table.submit(Viewer("player", command.who), request(table, command))
    return refused.value.code


WINDOW = (Wall(((10, 0), (10, 10)), "window"),)
SCOUT = Character("Guide", "ally", position=(12, 2))


@pytest.mark.parametrize(
    ("others", "setting", "unseen"),
    [
        ([], {"walls": house()}, {"Garde"}),
        ([], {"walls": house(front_open=True)}, set()),
        ([], {"walls": WINDOW}, set()),
        ([], {"walls": house(), "veils": (OFFICE,), "map": False}, set()),
        ([], {"veils": (OFFICE,)}, {"Garde"}),
        ([SCOUT], {"walls": house()}, set()),
        ([SCOUT], {"veils": (OFFICE,)}, {"Garde"}),
        ([replace(SCOUT, hidden=True)], {"walls": house()}, {"Garde", "Guide"}),
        ([replace(SCOUT, side="hero", hidden=True)], {"walls": house()}, {"Guide"}),
        ([replace(SCOUT, arrives=2)], {"walls": house()}, {"Garde", "Guide"}),
        ([replace(SCOUT, side="neutral")], {"walls": house()}, {"Garde", "Guide"}),
        ([enemy("Voix")], {"walls": house()}, {"Garde"}),
    ],
)
def test_who_is_unseen(others, setting, unseen):
    cast = [irena(), rouage("Garde", (15, 5)), *others]
    fight = Fight.start(Encounter(combatants=cast, **setting))
    assert fight.unseen() == unseen
    assert {name for name, each in fight.combatants.items() if fight.is_unseen(each)} == unseen


def test_the_loi_is_told_who_is_out_of_sight(table):
    cast = irena(), rouage("Loin", (15, 5)), rouage("Près", (2, 2))
    open_fight(table, *cast, walls=house())
    assert [each.name for each in view(table, LOI).combatants if each.out_of_sight] == ["Loin"]


def test_a_door_stays_as_the_party_last_saw_it_through_an_undo_and_a_restart(tmp_path):
    with closing(Table(tmp_path)) as table:
        open_fight(table, irena((9, 1)), rouage("Garde", (25, 1)), walls=house(front_open=True))
        play(table, SetDoor("Cave", True))
        assert open_doors(table) == ["Porte"]
        play(table, Move("Irena", to=(9, 5)))
        assert open_doors(table) == ["Porte", "Cave"]
        play(table, Travel("undo"))
    with closing(Table(tmp_path)) as table:
        assert open_doors(table) == ["Porte"]
        assert "Cave" not in str(told(table))


def test_a_door_in_sight_is_seen_to_open_but_not_who_opens_it(table):
    open_fight(table, irena(), rouage("Garde", (11, 3.5), instinct=7), walls=house())
    play(table, UseDoor("Garde", "Porte"))
    assert told(table)[-1] == "« Porte » s’ouvre."
    assert "Garde" not in str(view(table))


def test_whoever_shuts_a_door_on_the_party_is_seen_to(table):
    open_fight(table, irena(), rouage("Garde", (11, 5), instinct=7), walls=house(front_open=True))
    play(table, UseDoor("Garde", "Porte"))
    assert told(table)[-1] == "Garde ferme « Porte »."
    assert (view(table).combatant("Garde"), open_doors(table)) == (None, [])


@pytest.mark.parametrize(
    ("setting", "spot", "command"),
    [
        ({"walls": house()}, (9, 5), SetDoor("Porte", True)),
        ({"walls": house()}, (9, 5), UseDoor("Irena", "Porte")),
        ({"walls": house(front_open=True)}, (9, 1), Move("Irena", to=(9, 5))),
        ({"walls": house(front_open=True)}, (9, 1), Correct("Irena", position=(9, 5))),
        ({"veils": (OFFICE,)}, (9, 5), CorrectTable(veils=())),
    ],
)
def test_whoever_comes_into_sight_without_moving_is_announced(table, setting, spot, command):
    guards = rouage("Garde 1", (15, 5)), rouage("Garde 2", (17, 5))
    masked, lurker = (
        rouage("Judas", (18, 5), shown_as="Ombre"),
        rouage("Tapi", (16, 5), hidden=True),
    )
    open_fight(table, irena(spot), *guards, masked, lurker, **setting)
    play(table, command)
    assert told(table)[-3:] == ["Garde 1 apparaît.", "Garde 2 apparaît.", "Ombre apparaît."]
    assert "Tapi" not in str(view(table))
    assert len(chronicle(table.history, GUEST, "fr").present.facts) == 3


def test_whoever_walks_into_sight_is_announced_once(table):
    open_fight(table, irena(), rouage("Garde", (11, 1), instinct=7), walls=house(front_open=True))
    play(table, Move("Garde", to=(11, 5)))
    assert told(table).count("Garde apparaît.") == 1


def test_a_veiled_wall_is_only_ever_bumped_into(table):
    walls = (Wall(((12, -50), (12, 50))),)
    open_fight(table, irena(), rouage("Garde", (2, 2)), walls=walls, veils=(OFFICE,))
    for spot in ((12, 5), (13, 5), (14, 8)):
        assert refusal(table, Move("Irena", to=spot)) == "secret_reason"
    assert refusal(table, Move("Irena", to=(19, 5))) == "too_far"


def test_the_way_round_a_veiled_wall_is_not_told(table):
    walls = (Wall(((12, 3), (12, 7))),)
    open_fight(table, irena((9, 5)), rouage("Garde", (2, 2)), walls=walls, veils=(OFFICE,))
    play(table, Move("Irena", to=(15, 5)))
    assert "(6 m)" in told(table)[-1]
    assert "(7," in str(view(table, LOI).journal[-1])


def test_a_dropped_weapon_shows_only_while_its_spot_is_in_sight(table):
    open_fight(table, irena(), rouage("Garde", (15, 5), instinct=7), walls=house())
    play(table, Act("Garde", "drop"), Correct("Garde", position=(2, 2)))
    assert view(table).dropped == []
    play(table, SetDoor("Porte", True))
    assert [each.position for each in view(table).dropped] == [(15, 5)]
    play(table, CorrectTable(veils=(OFFICE,)))
    assert view(table).dropped == []


def test_nobody_is_asked_for_stray_hits_because_of_a_veiled_neighbour(table):
    gun = {"weapons": [stock_weapon("Mitraillette")], "in_hand": "Mitraillette"}
    cast = irena((0, 5), combat=1, **gun), rouage("Garde", (9.5, 5)), rouage("Tapi", (10.5, 5))
    for veils, asked in (((), True), ((OFFICE,), False)):
        open_fight(table, *cast, veils=veils)
        play(table, Attack("Irena", "Garde"), React("Garde"), Roll("Irena"))
        assert (table.fight.attack is not None) == asked


def test_neither_a_suggestion_nor_the_tactics_pick_a_veiled_foe_first(table):
    cast = irena((9, 5)), rouage("Tapi", (10.5, 5), wounds=9), rouage("Garde", (0, 5))
    open_fight(table, *cast, veils=(OFFICE,))
    assert suggested(table.fight, Propose("Irena", "Hé", attempt="intimidate")).target == "Garde"
    play(table, Correct("Irena", actions_left=1), Autoplay("Irena"))
    assert table.fight.attack.target == "Garde"


@pytest.mark.parametrize("state", [{"hidden": True}, {"arrives": "later"}, {}])
def test_unseen_newcomers_do_not_share_a_spot(table, state):
    open_fight(table, irena(), walls=house())
    play(table, Reinforce(enemy("Ombre", **state), 4))
    assert len({each.position for each in table.fight.combatants.values()}) == 5
    assert [each.name for each in view(table).combatants] == ["Irena"]


def test_clearing_the_shown_name_reveals_the_true_one_and_rewrites_no_line(table):
    open_fight(table, irena(), rouage("Bourreau", (2, 2), shown_as="Inconnu", instinct=7))
    play(table, Act("Bourreau", "prepare"))
    before = told(table)
    assert "Inconnu" in before[-1]
    assert refusal(table, Attack("Irena", "Bourreau")) == "unknown_combatant"
    play(table, Correct("Bourreau", shown_as=""))
    assert told(table) == [*before, "Inconnu se révèle être Bourreau."]
    assert refusal(table, Attack("Irena", "Inconnu")) == "unknown_combatant"
    play(table, Travel("undo"), Correct("Bourreau", hidden=True), Correct("Bourreau", shown_as=""))
    assert told(table) == before


@pytest.mark.parametrize("seed", range(6))
def test_no_real_name_reaches_a_player_in_a_random_fight(table, seed):
    encounter = random_encounter(random := Random(seed))
    for rank, each in enumerate(encounter.combatants):
        if each.side != "hero":
            each.name, each.shown_as = f"Vrai{rank}", f"Masque {rank}"
    starting.from_file(table, encounter)
    for _ in range(60):
        command = random_command(table.fight, random)
        unmasks = isinstance(command, Correct) and (command.side or command.shown_as is not None)
        with suppress(Refusal):
            play(table, *[command] * (not unmasks and command != Direct("end")))
        heroes = [name for name, each in table.fight.combatants.items() if each.side == "hero"]
        for hero in (None, *heroes[:1]):
            assert "Vrai" not in repr(known_fight(table.fight, hero))
        assert "Vrai" not in str(view(table))
