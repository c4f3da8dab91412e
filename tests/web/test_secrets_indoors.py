"""Fights that differ only out of sight, under a veil, off stage or by a name send the same."""

from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from noc_combat import (
    Act,
    AddMark,
    Attack,
    CallTest,
    Correct,
    CorrectTable,
    Direct,
    Encounter,
    Enter,
    Entrant,
    Harm,
    Move,
    React,
    Remove,
    Roll,
    SetDoor,
    Trial,
    UseDoor,
    Wall,
    Zone,
    stock_weapon,
)
from noc_combat.store import fights
from noc_combat.table import starting
from noc_combat.table.requests import Reinforce, RunRouages
from tests.house import BEYOND, house, irena, rouage
from tests.seated import enemy, open_fight, play
from tests.web.watching import Watched, first_difference, twin_tables

WAIT = {"do": "wait"}


@pytest.fixture(scope="module")
def sent(tmp_path_factory):
    return twin_tables(tmp_path_factory)


def says(everything, *words):
    return [word for word in words if word not in "".join(everything)] == []


def a_prowler(table, first, second, third, *, opens):
    """It leaves the doorway, prowls, drops its gun, and comes back."""
    cast = irena(), rouage("Rôdeur", (11, 5), movement=1), rouage("Garde", (2, 2), instinct=-1)
    open_fight(table, *cast, walls=house(front_open=True), options={"turns": "together"})
    probes = [
        {"do": "move", "to": [25, 1]},
        {"do": "door", "door": "Cave"},
        {"do": "pick_up", "weapon": "Revolver"},
        "/map/drop?who=Irena&x=25&y=5",
        "/map/drop?who=Irena&x=12&y=1",
        "/map/token?who=Rôdeur",
        "/map/door?name=Cave",
    ]
    seat = Watched(table, "Irena", probes)
    others = Act("Garde", "wait"), WAIT
    seat.step(WAIT, Move("Rôdeur", to=first))
    use = UseDoor("Rôdeur", "Cave") if opens else Act("Rôdeur", "prepare")
    seat.step(Correct("Rôdeur", position=second), Act("Rôdeur", "drop"), use, *others)
    seat.step(Reinforce(enemy("Renfort")), Remove("Renfort"), Move("Rôdeur", to=third))
    seat.step(Move("Rôdeur", to=(11, 5)), Act("Garde", "wait"))
    seat.step(Direct("end"))
    return seat.sent


def test_where_an_unseen_rouage_goes_changes_no_byte(sent):
    one = sent(a_prowler, (11, 1), (19, 8.5), (12, 9), opens=False)
    other = sent(a_prowler, (14, 9.5), (19, 1), (13, 0.5), opens=False)
    assert first_difference(one, other) is None
    assert says(one, "Rôdeur disparaît de votre vue", "Rôdeur apparaît")


def a_far_door(table, *opening):
    open_fight(table, irena(), rouage("Rôdeur", (19, 5)), walls=house(front_open=True))
    play(table, Correct("Irena", position=(9, 1)))
    probes = [{"do": "move", "to": [21, 5]}, "/map/drop?who=Irena&x=21&y=5", "/map/door?name=Cave"]
    seat = Watched(table, "Irena", probes)
    seat.step(WAIT, *opening)
    return seat.sent


def test_a_door_that_opens_out_of_sight_changes_no_byte(sent):
    shut = sent(a_far_door, Act("Rôdeur", "prepare"))
    assert first_difference(shut, sent(a_far_door, UseDoor("Rôdeur", "Cave"))) is None
    by_the_loi = sent(a_far_door, SetDoor("Cave", True), Act("Rôdeur", "wait"))
    assert first_difference(shut, by_the_loi) is None


def automatic_prowlers(table, spot, *, paced):
    """One has a door to open, or not, on its way to the party, and is still far from it."""
    far = Wall(((30, 0), (90, 0), (90, 10), (30, 10)))
    walls = (Wall(((30, 0), (0, 0), (0, 10), (30, 10))), far, *house()[1:])
    walls += Wall(((80, 0), (80, 4))), Wall(((80, 4), (80, 10)), "door", "Grille")
    cast = irena(), rouage("Rôdeur", spot, instinct=1), rouage("Garde", (2, 2), combat=2)
    open_fight(table, *cast, walls=walls)
    seat = Watched(table, "Irena")
    for _ in range(2):
        seat.step(WAIT, RunRouages(paced=paced))
        while table.fight.active != "Irena":
            seat.sent.append(str(table.pilot.pause()))
            if table.pilot.pause():
                table.pilot.beat()
                seat.look()
            else:
                asked = table.fight.decisions()[0].question
                seat.step({"do": "react" if asked == "react" else "roll"}, RunRouages(paced=paced))
    assert table.fight.find("Rôdeur").position != spot
    return seat.sent


@pytest.mark.parametrize("paced", [False, True])
def test_nor_does_where_an_automatic_one_goes(sent, paced):
    one, other = (sent(automatic_prowlers, spot, paced=paced) for spot in ((81, 6), (75, 2)))
    assert first_difference(one, other) is None
    assert says(one, "Garde attaque Irena")


def a_sniper(table, spot, modifier):
    sniper = rouage("Tireur", spot, combat=7)
    open_fight(table, irena(), sniper, walls=house(front_open=True), veils=(BEYOND,))
    seat = Watched(table, "Irena", [{"do": "attack", "target": "Tireur"}])
    seat.step(WAIT, Attack("Tireur", "Irena", modifier=modifier))
    seat.step({"do": "react", "reaction": "dodge"}, Roll("Tireur"))
    seat.step(Direct("cancel"))
    return seat.sent


def test_a_shot_from_under_a_veil_does_not_tell_its_range(sent):
    near = sent(a_sniper, (10.5, 5), 0)
    assert first_difference(near, sent(a_sniper, (19, 5.5), 1)) is None
    assert says(near, "invisible attaque Irena")


def masked_men(table, boss, thug):
    gun = {"weapons": [stock_weapon("Mitraillette")], "in_hand": "Mitraillette"}
    cast = [
        irena((0, 0), espoir=1, **gun),
        rouage(boss, (4, 0), shown_as="Inconnu", instinct=2, group=boss, max_wounds=40),
        rouage(thug, (4, 1), shown_as="Ombre", group=boss),
    ]
    starting.from_file(table, Encounter(combatants=cast))
    probes = [
        {"do": do, key: name} | more
        for name in ("Bourreau", "Valet")
        for do, key, more in (
            ("attack", "target", {}),
            ("encourage", "target", {}),
            ("propose", "target", {"label": "Parler"}),
            ("pick_up", "owner", {"weapon": "Revolver"}),
        )
    ]
    probes += [{"do": "advantages", "hits": ["Valet"]}, "/map/token?who=Bourreau"]
    probes += [{"do": "attack", "target": "Inconnu", "weapon": "Mains nues"}]
    seat = Watched(table, "Irena", [*probes, "/map/token?who=Inconnu"])
    seat.step(Roll(boss, (1, 2)), Roll("Irena"))
    seat.step({"do": "propose", "label": "Parler", "target": "Ombre"})
    seat.step(Direct("refuse"), {"do": "attack", "target": "Inconnu"}, React(boss, "dodge"))
    seat.step(Roll(boss, (2,)), {"do": "roll", "faces": [8]})
    seat.step({"do": "advantages", "spread": 1, "hits": ["Ombre"]})
    assert table.fight.find(thug).wounds
    seat.step(AddMark(boss, "Furieux"), Act(boss, "drop"), Act(boss, "wait"), Attack(thug, "Irena"))
    seat.step(Direct("cancel"), CallTest("Irena", Trial("combat", against=Entrant(boss, "combat"))))
    seat.step(Roll(boss, (9,)), Roll("Irena"), Harm(thug, 30), Remove(thug), Direct("end"))
    return seat.sent


def test_real_names_change_no_byte(sent):
    named = sent(masked_men, "Bourreau", "Valet")
    assert first_difference(named, sent(masked_men, "Ombre", "Zed")) is None
    assert says(named, "Irena attaque Inconnu", "Ombre attaque Irena", "Inconnu, Initiative")


def the_wings(table, *others, leader="Garde"):
    guard = rouage("Garde", (4, 0), group="Ronde")
    starting.from_file(table, Encounter(combatants=[irena((0, 0)), *others, guard], fiel=2))
    probes = [{"do": "attack", "target": "Renfort"}, "/map/token?who=Renfort"]
    seat = Watched(table, "Irena", probes)
    seat.step(Roll(leader, (1, 8)))
    seat.step(Roll("Irena"))
    seat.step(Reinforce(enemy("Chien")), Remove("Chien"), Harm("Garde", 30))
    seat.step(Direct("end"))
    return seat.sent


@pytest.mark.parametrize(
    ("other", "leader"),
    [
        (rouage("Renfort", (4, 2), arrives=3), "Garde"),
        (rouage("Renfort", (40, 40), arrives="later", group="Ronde"), "Garde"),
        (rouage("Renfort", (40, 40), hidden=True, group="Ronde"), "Renfort"),
    ],
    ids=["a wave to come", "one of the group in the wings", "a hidden first of the group"],
)
def test_who_waits_in_the_wings_changes_no_byte(sent, other, leader):
    alone = sent(the_wings)
    assert first_difference(alone, sent(the_wings, other, leader=leader)) is None
    assert says(alone, "Garde, Initiative", "Plus aucun ennemi debout")


def an_arrival(table, *wave):
    open_fight(table, irena(), rouage("Garde", (2, 2)), *wave, walls=house())
    seat = Watched(table, "Irena")
    seat.step(*([Enter("Renfort"), Roll("Renfort", (9,))] if wave else []))
    return seat.sent


def test_a_wave_that_arrives_out_of_sight_changes_no_byte(sent):
    unseen, seen = (rouage("Renfort", spot, arrives="later") for spot in ((15, 5), (8, 8)))
    assert first_difference(sent(an_arrival), sent(an_arrival, unseen)) is None
    assert says(sent(an_arrival, seen), "Renfort entre en scène")


def plan(seed):
    """300 by 100 pixels, which differ from one seed to the next beyond the corridor only."""
    image = Image.frombytes("RGB", (300, 100), Random(0).randbytes(90_000)).convert("RGBA")
    image.paste(Image.frombytes("RGBA", (200, 100), Random(seed).randbytes(80_000)), (100, 0))
    image.save(file := BytesIO(), "PNG")
    return "image/png", file.getvalue()


def a_veiled_house(table, seed, walls, zones, *others):
    cast = irena(), rouage("Garde", (2, 2)), *others
    open_fight(table, *cast, walls=walls, zones=zones, veils=(BEYOND,))
    fights.set_picture(table.database, table.history.id, *plan(seed), (30, 10))
    probes = [f"/map/drop?who=Irena&x={x}&y={y}" for x, y in ((12, 5), (13, 1), (25, 5))]
    probes += [{"do": "door", "door": "Cave"}, "/map/door?name=Cave", {"do": "move", "to": [25, 5]}]
    seat = Watched(table, "Irena", probes)
    seat.step()
    return seat


def test_what_lies_under_a_veil_changes_no_byte(sent):
    def evening(table, *arguments, changes=()):
        seat = a_veiled_house(table, *arguments)
        seat.step(*changes)
        seat.step({"do": "move", "to": [8, 8]})
        return seat.sent

    furnished = house(front_open=True)
    bare = (*furnished[:4], Wall(((25, 1), (25, 9)), "window"))
    crates, longer = (Zone(8, 7, 3, 2, 1),), (Zone(8, 7, 9, 2, 1), Zone(22, 2, 2, 2, 2))
    changes = [CorrectTable(zones=longer[:1]), CorrectTable(walls=furnished), SetDoor("Cave", True)]
    one = sent(evening, 1, furnished, crates)
    other = sent(evening, 2, bare, longer, rouage("Tapi", (12, 5)), changes=changes)
    assert first_difference(one, other) is None
    assert says(one, "image/webp", "Porte")
    assert first_difference(one, sent(evening, 1, furnished, (replace(crates[0], x=7),)))
