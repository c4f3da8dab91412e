"""What the map says that a gesture would do, and what it draws."""

import re
from random import Random

import pytest

from noc_combat import Act, Correct, CorrectTable, Move, Wall, Zone, stock_weapon
from noc_combat.engine import geometry
from noc_combat.views import moves
from noc_combat.web.map.labels import labels
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import buttons, drawn, words

SCREEN = Wall(((3, -4), (3, 4)))


def arrange(table, *others, walls=(), **sheet):
    armed = {"weapons": [stock_weapon("Revolver")], "in_hand": "Revolver"}
    mover = hero("A", instinct=3, position=(0, 0), **armed, **sheet)
    open_fight(table, mover, *(others or [enemy("B", position=(25, 0))]), walls=walls)


def dropped(client, x, y, **more):
    return (
        client.get("/map/drop", params={"who": "A", "x": x, "y": y, **more}).raise_for_status().text
    )


def offers(html):
    return {
        do: [label for _, label, _ in found] for do in moves.GAITS if (found := buttons(html, do))
    }


@pytest.fixture
def player(table, client_for):
    return lambda: client_for(table.take_seat("A"))


@pytest.mark.parametrize(
    ("sheet", "spent", "x", "offered"),
    [
        ({}, False, 4, {"move": ["Se déplacer 4 m annexe"], "sneak": ["Furtivement 4 m annexe"]}),
        ({"movement": 1}, False, 10, {"move": ["Se déplacer 10 m annexe"]}),
        ({}, False, 10.5, {"move": ["Se déplacer 10 m seulement annexe"]}),
        ({"movement": 1}, True, 12, {"move": ["Se déplacer 10 m seulement annexe"]}),
        ({"movement": 1}, False, 22, {"run": ["Courir 20 m seulement principale"]}),
        (
            {"movement": 1},
            False,
            12,
            {"move": ["Se déplacer 10 m seulement annexe"], "run": ["Courir 12 m principale"]},
        ),
        ({"down": True}, False, 3, {"move": ["Se relever annexe"], "sneak": ["Ramper 3 m annexe"]}),
        ({}, False, 0, {}),
    ],
)
def test_the_cheapest_action_that_serves_is_named(table, player, sheet, spent, x, offered):
    arrange(table, **sheet)
    play(table, Correct("A", main_left=not spent))
    html = dropped(player(), x, 0)
    assert offers(html) == offered
    arrives = any(f" {x} m " in label for each in offered.values() for label in each)
    assert ('class="primary"' in html, 'class="refused"' in html) == (arrives, not arrives)


def test_the_way_goes_round_walls_and_tells_the_cover_and_who_is_then_in_reach(table, loi):
    arrange(table, enemy("B", position=(20, 4)), enemy("C", position=(1, -2)), walls=(SCREEN,))
    play(table, CorrectTable(zones=(Zone(4, 0, 2, 3, 1),)))
    html = dropped(loi, 5, 2)
    assert "Couvert 1 · À portée : B Se déplacer 7,8 m" in words(html)
    assert re.search(r'd="M0 0L\S+ 4\S*L.*5 2"', html)
    assert "C" not in words(html).split()


def test_a_spot_snaps_neither_onto_a_wall_nor_beyond_it(table):
    arrange(table, walls=(SCREEN, Wall(((6.4, -4), (6.4, 4)))))
    spots = [moves.snapped(table.fight, (x, 0.1)) for x in (1.1, 2.9, 6.3)]
    assert spots == [(1, 0), (2.9, 0.1), (6.3, 0.1)]


@pytest.mark.parametrize("seed", range(20))
def test_going_into_contact_ends_within_melee_reach(table, loi, seed):
    random = Random(seed)
    spot = (random.uniform(3.2, 7), random.uniform(-5, 5))
    crowd = [enemy(f"B{rank}", position=spot) for rank in range(3)]
    arrange(table, *crowd, walls=(SCREEN,), movement=1)
    html = dropped(loi, *spot, onto="B0")
    command = next(found[0][0] for do in ("run", "move") if (found := buttons(html, do)))
    play(table, Move("A", command["do"], tuple(command["to"])))
    mover = table.fight.combatants["A"]
    assert geometry.distance(mover.position, spot) <= 2
    assert geometry.clear_line(table.fight, mover.position, spot)


def test_contact_takes_a_walk_rather_than_a_run_when_one_just_reaches(table, loi):
    arrange(table, enemy("B", position=(11.9, 0)), movement=1)
    assert list(offers(dropped(loi, 11.9, 0, onto="B"))) == ["move"]


def test_contact_that_is_too_far_is_measured_to_where_melee_reaches(table, loi):
    arrange(table, enemy("B", position=(12.5, 0)))
    answer = loi.get("/map/drop", params={"who": "A", "x": 12.5, "y": 0, "onto": "B"}).text
    assert "10 m, pas 10,5 m" in answer.replace("\xa0", " ")


def test_a_players_prompts_tell_nothing_of_the_unseen(table, player):
    arrange(table, enemy("B", position=(25, 0)), enemy("H", position=(6, 0), hidden=True))
    client = player()

    def answers():
        asked = [{"who": "A", "onto": name} for name in ("", "H", "Nobody")] + [{"who": "H"}]
        replies = [client.get("/map/drop", params={"x": 5, "y": 0} | each) for each in asked]
        return [each.text for each in (*replies, client.get("/map/token?who=H"))]

    before = answers()
    play(table, Correct("H", position=(90, 90)))
    assert answers() == before
    assert len(set(before[1:])) == 1


def test_a_player_attacks_by_the_name_shown_and_only_a_foe(table, player):
    masked = enemy("Traître", position=(8, 0), shown_as="Inconnu")
    arrange(table, masked, hero("M", position=(2, 0)))
    client = player()
    html = client.get("/map/token?who=Inconnu").text
    assert [command["target"] for command, _, _ in buttons(html, "attack")] == ["Inconnu"]
    assert "Traître" not in html + drawn(table, "map", "A")
    assert "<button" not in client.get("/map/token?who=M").text


@pytest.mark.parametrize(
    "query",
    ["who=B&x=1&y=1", "who=A&x=1&y=1&cover=2", "who=A&x=nan&y=1", "who=A&x=1e99&y=1", "who=A&x=1"],
)
def test_what_a_player_may_not_ask_is_refused(table, player, query):
    arrange(table)
    reply = player().get(f"/map/drop?{query}")
    assert reply.is_client_error
    assert reply.json()["error"]["message"]


def test_a_page_is_told_from_a_program_by_its_header(table, loi):
    arrange(table)
    body = {
        "command": {"do": "move", "who": "A", "to": [0, 0]},
        "ticket": table.history.ticket("A"),
    }
    refused = loi.post("/api/v1/commands", json=body, headers={"X-Noc-Screen": "loi"})
    assert refused.json()["error"]["code"] == "already_there"
    assert loi.post("/api/v1/commands", json=body).is_success


def test_the_scenery_is_not_drawn_again_when_only_tokens_change(table):
    arrange(table, walls=(SCREEN,))
    before = [drawn(table, "scenery", viewer) for viewer in (None, "A")]
    play(table, Move("A", "move", (1, 1)), Act("B", "prepare"))
    for viewer, html in zip((None, "A"), before, strict=True):
        assert drawn(table, "scenery", viewer) is html
        assert "wall" not in drawn(table, "map", viewer).split('class="map-tools')[0]


@pytest.mark.parametrize(
    "wanted",
    [
        {"Milos": "Milo", "Milicien": "Mili", "Mirka": "Mir", "Mil": "Mil"},
        {"Martin": "M-in", "Martine": "M-ne", "Marie": "Mari"},
        {"Marta Kos": "MKo", "Marta Kas": "MKa", "Milos Kern": "MiK"},
        {"Garde 1": "Ge1", "Gardien 1": "Gn1"},
    ],
)
def test_names_that_begin_alike_are_shortened_as_by_hand(wanted):
    assert labels(frozenset(wanted)) == wanted


def test_no_two_combatants_have_the_same_label():
    names = ["Irena", "Iris", "IRENA", "Garde 1", "Goule 1", "Garde 101", "Garde 1101", "Zoé", "I"]
    names += ["Milos Kern", "Marta Kos", "Marta Kas", "Ire", "I r", "Ga 1", "G1"]
    found = labels(frozenset(names))
    assert len({label.casefold() for label in found.values()}) == len(names)
    assert found["Zoé"] == "Zo"
    assert labels(frozenset({"Garde 1", "Goule 1", "Garde 2"})) == {
        "Garde 1": "Ga1",
        "Goule 1": "Go1",
        "Garde 2": "G2",
    }
