"""What a turn's card lists, in what order, and with what chances."""

import re
from html import unescape

import pytest

from noc_combat import Act, Attack, Correct, React, Roll, stock_weapon
from noc_combat.engine.walls import Wall
from noc_combat.odds.attack import attack_odds
from noc_combat.table.requests import Order, Request
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import LOI
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import buttons, drawn, words

T = Translator()


def armed(weapon):
    return {"weapons": [stock_weapon(weapon)], "in_hand": weapon, "instinct": 3}


def targets(html):
    """Each target's name, and what its button reads after it."""
    found = re.findall(r'data-target="([^"]*)".*?</b>(.*?)</button>', html, re.S)
    return {unescape(name): words(rest) for name, rest in found}


def likely(table):
    bar = drawn(table, "stage").split('class="likely"')[1].split('data-id="rest"')[0]
    return re.findall(r'data-id="(\w+)"', bar)


@pytest.mark.parametrize("weapon", ["Revolver", "Sabre"])
@pytest.mark.parametrize("prepared", [False, True])
def test_a_targets_chance_is_that_of_every_die_without_a_reaction(table, weapon, prepared):
    foes = enemy("B", cover=2), enemy("C"), enemy("D", **armed("Sabre") | {"instinct": 0})
    open_fight(table, hero("A", action=3, **armed(weapon)), *foes, conditions=1)
    play(table, Correct("A", prepared=prepared))
    shown = targets(drawn(table, "stage"))
    metres = 10 if weapon == "Revolver" else None
    chances = {name: attack_odds(table.fight, "A", name, distance=metres)[-2].hit for name in "BCD"}
    assert list(shown) == sorted(chances, key=lambda name: -chances[name])
    for name, chance in chances.items():
        assert shown[name].startswith(words(T.percent(chance)))


def test_without_odds_a_target_gives_its_required_level(table):
    open_fight(table, hero("A", **armed("Revolver")), enemy("B", cover=2), enemy("C"))
    table.database.set("odds", "off")
    assert not table.is_on("odds")
    assert list(targets(drawn(table, "stage")).items()) == [("C", "requis 1"), ("B", "requis 3")]


def test_a_target_that_cant_be_attacked_says_why_and_comes_last(table):
    spots = {"Loin": (0, 50), "Muré": (6, 0), "Près": (0, 4)}
    foes = [enemy(name, position=spot) for name, spot in spots.items()]
    shooter = hero("A", position=(0, 0), **armed("Revolver"))
    open_fight(table, shooter, *foes, walls=(Wall(((3, -2), (3, 2))),))
    stage = drawn(table, "stage")
    shown = targets(stage)
    assert (next(iter(shown)), shown["Loin"], shown["Muré"]) == (
        "Près",
        "hors de portée",
        "derrière un mur",
    )
    assert 'class="ranges"' not in stage


def test_eleven_targets_are_eleven_buttons_at_the_range_last_named(table):
    open_fight(table, hero("A", **armed("Revolver")), *(enemy(f"R {n}") for n in range(11)))
    play(table, Attack("A", "R 0", distance=4), React("R 0"), Roll("A"))
    while table.fight.active != "A":
        play(table, Act(table.fight.active, "wait"))
    play(table, Correct("A", main_left=True))
    for viewer in (None, "A"):
        sent = [each for each, _, _ in buttons(drawn(table, "stage", viewer), "attack")]
        assert [each["distance"] for each in sent if "target" in each] == [5] * 11


@pytest.mark.parametrize("distance", ["-1", "nan", "loin"])
def test_a_card_refuses_a_range_that_is_none(table, loi, distance):
    open_fight(table, hero("A", **armed("Revolver")), enemy("B"))
    asked = {"who": "A", "ticket": table.history.ticket("A"), "distance": distance}
    assert loi.get("/card", params=asked).is_client_error


def test_the_actions_in_view_follow_the_situation(table):
    gun = stock_weapon("Revolver")
    door = Wall(((1, -1), (1, 1)), "door", "Porte")
    open_fight(table, hero("A", position=(-5, 0), **armed("Revolver")), enemy("B"), walls=(door,))
    assert likely(table) == ["moves", "prepare", "wait"]
    play(table, Correct("A", position=(0, 0)), Correct("A", cover=1))
    assert likely(table) == ["moves", "door", "take_cover", "prepare", "wait"]
    assert buttons(drawn(table, "stage"), "door")[0][1].startswith("Ouvrir · Porte annexe")
    gun.loaded = 0
    play(table, Correct("A", weapons=[gun], burning=1))
    assert likely(table) == ["moves", "extinguish", "reload", "door", "wait"]
    assert buttons(drawn(table, "stage"), "prepare")


def room():
    """A grenade's target, with two foes, a friend and a lurker beside it, and a foe far off."""
    return [
        enemy("B", position=(8, 0)),
        enemy("C", position=(8, 1)),
        enemy("D", position=(9, 0)),
        hero("Ami", position=(8, -1)),
        enemy("Ombre", position=(7, 0), hidden=True, max_wounds=1),
        enemy("Loin", position=(8, 15)),
    ]


@pytest.mark.parametrize("viewer", [None, "A"])
def test_a_grenade_first_proposes_the_foes_around_its_target(table, viewer):
    open_fight(table, hero("A", position=(0, 0), combat=1, **armed("Grenade")), *room())
    play(table, Attack("A", "B"), React("B"), Roll("A"))
    stage = drawn(table, "stage", viewer)
    first, label, _ = buttons(stage, "advantages")[0]
    assert (sorted(first["hits"]), label.startswith("Toucher B, ")) == (["C", "D"], True)
    assert viewer is None or "Ombre" not in stage


def test_a_rouage_that_is_given_an_order_shares_its_hits_too(table):
    thrower = enemy("R", position=(0, 0), combat=5, **armed("Grenade"))
    heroes = [hero(name, position=(8, n), max_wounds=30) for n, name in enumerate("ABC")]
    open_fight(table, thrower, *heroes, enemy("Voisin", position=(9, 0)))
    table.submit(LOI, Request(Order("R", "attack", "A"), ticket=table.history.ticket("R")))
    play(table, React("A"))
    hurt = [name for name, each in table.fight.combatants.items() if each.wounds]
    assert hurt == ["A", "B", "C"]
