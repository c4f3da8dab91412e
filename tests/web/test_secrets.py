"""Play the same fight twice with one secret changed, and compare all that players are sent."""

import shutil
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest
from starlette.testclient import TestClient

from noc_combat import (
    Act,
    Attack,
    Correct,
    DeclareVecu,
    Direct,
    Encounter,
    Move,
    React,
    Refusal,
    Roll,
    Traits,
    Weapon,
    stock_weapon,
)
from noc_combat.engine.encounter import SETTING_KEYS
from noc_combat.engine.marks import Mark, Scars
from noc_combat.table import starting
from noc_combat.table.requests import Reinforce
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from noc_combat.views.knowledge import known_fight
from noc_combat.views.viewer import GUEST, LOI, Viewer
from noc_combat.web.app import create_app
from noc_combat.web.fight.screens import regions
from tests.generators import random_command, random_encounter
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import drawn, words
from tests.web.watching import next_message

REVOLVER = {"weapons": [stock_weapon("Revolver")], "in_hand": "Revolver"}
IRENA = hero("Irena", instinct=5, combat=3, position=(0, 0), **REVOLVER)
GUARD = enemy("Garde", instinct=1, combat=-1, wounds=1, max_wounds=30, position=(9, 0), **REVOLVER)
LURKER = enemy("Ombre", instinct=3, hidden=True, position=(30, 30))
SECRETS = {
    "scores": {"action": 5, "combat": 0, "movement": 1, "instinct": 2, "light": 4},
    "toughness": {"constitution": 1, "armor": 1, "bulky": True},
    "reserves": {"vecu": 2, "singularite": 3},
    "stamina": {"max_wounds": 20},
    "notes": {"notes": "C’est le frère d’Irena."},
    "weapons": {
        "weapons": [
            Weapon("Revolver", 9, traits=Traits(multiple=3), ranged=True, shots=4, mastered=False),
            stock_weapon("Couteau"),
        ]
    },
}


def everything_sent(folder, guard, lurker, wounds=2):
    with closing(Table(folder)) as table:
        starting.from_file(
            table, Encounter(combatants=[each for each in (lurker, guard, IRENA) if each])
        )
        key = table.take_seat("Irena")
        client = TestClient(
            create_app(table), "http://127.0.0.1", headers={"Authorization": f"Bearer {key}"}
        )
        sent = []

        def record():
            for path in ("/play", "/screen", "/seats", "/api/v1/fight", "/api/v1/seats"):
                sent.append(client.get(path).raise_for_status().text)
            for path in ("/live/player", "/live/shared", "/api/v1/live"):
                with client.websocket_connect(f"ws://127.0.0.1{path}") as socket:
                    sent.append(next_message(socket))
            for command in (
                {"do": "attack", "who": "Irena", "target": "Ombre"},
                {"do": "attack", "who": "Irena", "target": "Garde", "weapon": "Mains nues"},
                {"do": "advantages", "who": "Irena", "hits": ["Ombre"]},
                {"do": "wait", "who": "Ombre"},
                {"do": "attack", "who": "Irena", "target": "Garde", "weapon": "Canon"},
                {"do": "advantages", "who": "Irena", "spread": 90, "hits": ["Garde"]},
                {"do": "roll", "who": "Irena", "faces": [5] * 12},
                {"do": "react", "who": "Irena", "reaction": "parry"},
                {"do": "move", "who": "Irena", "to": [30, 30]},
            ):
                body = {"command": command, "ticket": table.history.ticket("Irena")}
                refused = client.post("/api/v1/commands", json=body)
                assert refused.is_client_error
                sent.append(refused.text)
            card = {"who": "Irena", "ticket": table.history.ticket("Irena"), "hits": "Ombre"}
            sent.append(client.get("/card", params=card).text)

        def step(*commands):
            for command in commands:
                play(table, command)
                if table.fight.active == "Ombre":
                    play(table, Move("Ombre", to=(25, 30)), Correct("Ombre", wounds=3))
                if table.fight.attack and table.fight.attack.stage == "vecu":
                    play(table, DeclareVecu("Garde"))
                record()

        if lurker:
            play(table, Roll("Ombre", (7, 2)))
        step(Roll("Garde", (5,)), Roll("Irena"), Correct("Garde", wounds=wounds))
        step(Act("Irena", "prepare"), Attack("Garde", "Irena"), React("Irena", "dodge"))
        step(Roll("Garde", (3, 4)), Roll("Irena"), Act("Garde", "wait"))
        step(Attack("Irena", "Garde"), React("Garde", "dodge"), Roll("Garde", (2, 5)))
        step(Roll("Irena", (2,)))
        step(Correct("Garde", wounds=guard.max_wounds), Direct("end"))
        return sent


@pytest.fixture(scope="module")
def compare(tmp_path_factory):
    """Both tables start as copies of one, so that they have the same keys."""
    original = tmp_path_factory.mktemp("original")
    Table(original).close()

    def sent(*arguments, **more):
        folder = shutil.copytree(original, tmp_path_factory.mktemp("copy"), dirs_exist_ok=True)
        return everything_sent(folder, *arguments, **more)

    reference = sent(GUARD, LURKER)
    assert all(word in "".join(reference) for word in ("Garde", "choqué", "Raté", "Toucher"))
    assert "Plus aucun ennemi debout" in "".join(reference)
    return lambda *arguments, **more: sent(*arguments, **more) == reference


@pytest.mark.parametrize("secret", SECRETS)
def test_a_rouages_secret_changes_no_byte(compare, secret):
    assert compare(replace(GUARD, **SECRETS[secret]), LURKER)


def test_exact_wounds_change_no_byte(compare):
    assert compare(replace(GUARD, wounds=4), LURKER, wounds=1)


def test_a_hidden_combatant_changes_no_byte(compare):
    assert compare(GUARD, None)


def test_the_comparison_notices_what_is_public(compare):
    assert not compare(replace(GUARD, cover=1), LURKER)


@pytest.mark.parametrize(
    "commands",
    [
        [Reinforce(enemy("Renfort"))],
        [Attack("A", "Garde"), React("Garde"), Roll("A")],
    ],
    ids=["a newcomer's spot", "being asked for advantages"],
)
def test_where_someone_hides_shows_nowhere(table, commands):
    gunner = hero("A", combat=1, weapons=[stock_weapon("Mitraillette")], in_hand="Mitraillette")
    views = []
    for spot in ((10, 1), (-30, 5)):
        lurker = enemy("Ombre", hidden=True, position=spot)
        open_fight(
            table, replace(gunner, position=(0, 0)), lurker, enemy("Garde", position=(10, 0))
        )
        play(table, *commands)
        views.append(table.view(GUEST, Translator()))
    assert views[0] == views[1]


def test_an_attack_on_someone_hidden_is_shown_to_its_hero_alone(table):
    open_fight(table, hero("A"), enemy("Ombre", hidden=True))
    play(table, Attack("A", "Ombre"), React("Ombre", "parry"), Roll("Ombre", (8, 3)))
    assert table.view(GUEST, Translator()).attack is None
    own = table.view(Viewer("player", "A"), Translator())
    assert (own.attack.target, own.attack.throws, len(own.decisions)) == ("?", [], 1)


def test_a_hero_turned_hidden_rouage_is_hidden_from_its_own_seat(table):
    open_fight(table, hero("A"), enemy("B"))
    play(table, Correct("A", side="enemy", hidden=True), Act("A", "prepare"))
    assert "prépare" not in str(table.view(Viewer("player", "A"), Translator()).journal)


def shoot_at_someone_hidden(table, client_for, name, spot):
    """Returns what sends A's advantages, from A's seat."""
    gun = {"weapons": [stock_weapon("Mitraillette")], "in_hand": "Mitraillette"}
    open_fight(
        table,
        hero("A", combat=3, position=(0, 0), **gun),
        enemy(name, hidden=True, position=spot),
        enemy("Près", position=(9, 1)),
        enemy("Loin", position=(0, 15)),
    )
    play(table, Attack("A", name), React(name), Roll("A"))
    table.seats.free("A")
    player = client_for(table.take_seat("A"))

    def send(*hits):
        command = {"do": "advantages", "who": "A", "hits": hits}
        body = {"command": command, "ticket": table.history.ticket("A")}
        return player.post("/api/v1/commands", json=body)

    return send


def test_a_refusal_is_the_same_whoever_hides_and_wherever(table, client_for):
    said = []
    for name, spot in (("Ombre", (9, 0)), ("Spectre", (8, 1))):
        send = shoot_at_someone_hidden(table, client_for, name, spot)
        refused = [send("Loin"), send("Ombre"), send("Spectre"), send("A"), send("Près", "Près")]
        assert {each.status_code for each in refused} == {409}
        said.append([each.text for each in refused])
    assert said[0] == said[1]
    assert "seule la Loi" in said[0][0]


def test_a_player_may_keep_a_later_hit_on_the_unseen_target(table, client_for):
    send = shoot_at_someone_hidden(table, client_for, "Ombre", (9, 0))
    assert send("?").status_code == 204
    assert table.fight.find("Ombre").wounds == 9


def test_everyone_knows_whom_an_attack_on_someone_hidden_awaits_and_that_it_hit(table, client_for):
    screens = []
    for name, spot in (("Ombre", (9, 0)), ("Spectre", (3, 1))):
        shoot_at_someone_hidden(table, client_for, name, spot)
        shown, fight = regions(table, "shared", GUEST, Translator(), ()), table.history.id
        screens.append({k: str(v).replace(f'data-fight="{fight}"', "") for k, v in shown.items()})
    assert screens[0] == screens[1]
    assert "On attend A" in words(screens[0]["banner"])
    assert "Touché" in words(screens[0]["roll"])


def test_nobody_is_awaited_while_someone_hidden_reacts(table):
    open_fight(table, hero("A"), enemy("Ombre", hidden=True))
    play(table, Attack("A", "Ombre"))
    assert table.view(GUEST, Translator()).waiting_for == []


def test_a_phone_calls_someone_hidden_by_words(table, client_for):
    shoot_at_someone_hidden(table, client_for, "Ombre", (9, 0))
    stage = words(drawn(table, "stage", "A"))
    assert "A attaque une cible invisible" in stage
    assert "?" not in stage
    open_fight(table, hero("A"), enemy("Ombre", instinct=2))
    play(table, Attack("Ombre", "A"), Correct("Ombre", hidden=True))
    assert "Quelqu’un d’invisible attaque A" in words(drawn(table, "stage", "A"))


def endings(table):
    """The summary on A's phone, and on the shared screen."""
    play(table, Direct("end"))
    shared = regions(table, "shared", GUEST, Translator(), ())["outcome"]
    return words(drawn(table, "stage", "A")), words(shared)


def test_the_summary_does_not_tell_what_a_rouage_could_take(table):
    read = []
    for sheet in ({"max_wounds": 2}, {"max_wounds": 5, "wounds": 4, "armor": 1}):
        open_fight(table, hero("A", combat=3, singularite=2, **REVOLVER), enemy("Garde", **sheet))
        play(table, Attack("A", "Garde", distance=5), React("Garde"), Roll("A"))
        read += endings(table)
    assert set(read) == {
        "Bilan, après 1 round Plus aucun ennemi debout"
        " A Blessures 0/10 · 1 touche sur 1 Vécu 0 · Espoir 0 · Singularité 2"
    }


def test_the_summary_does_not_tell_whether_someone_hidden_was_hit(table):
    read = []
    for armour in (0, 1):
        open_fight(table, hero("A", combat=3 * armour), enemy("Ombre", hidden=True), enemy("B"))
        play(table, Attack("A", "Ombre"), React("Ombre"), Roll("A"))
        read.append(endings(table))
    assert read[0] == read[1]
    assert all("1 round" in each for each in read[0])


def test_a_round_in_which_only_someone_hidden_played_is_not_in_the_summary(table):
    open_fight(table, hero("A"), enemy("Ombre", instinct=3, hidden=True))
    while table.fight.round == 1:
        play(table, Act(table.fight.active, "wait"))
    play(table, Act("Ombre", "prepare"))
    assert all("après 1 round" in each for each in endings(table))
    assert "après 2 rounds" in words(drawn(table, "stage"))


def test_the_summary_has_scars_but_no_secret_mark_and_no_hidden_hero(table):
    marked = {"marks": (Mark("Maudit", secret=True),), "wounds": 8, "scars": Scars(wounds=1)}
    open_fight(table, hero("A", **marked), hero("Zoé", hidden=True), enemy("Garde"))
    for each in endings(table):
        assert [word in each for word in ("Séquelles", "Maudit", "Zoé")] == [True, False, False]
    assert "Zoé" in drawn(table, "stage", "Zoé")


def told(table):
    return [str(line) for line in table.view(GUEST, Translator()).journal]


def test_what_players_saw_stays_when_a_rouage_hides(table):
    open_fight(table, hero("Milos"), enemy("Garde", combat=3, instinct=2, **REVOLVER))
    play(table, Attack("Garde", "Milos", distance=5), React("Milos"), Roll("Garde", (8,)))
    seen = told(table)
    play(table, Correct("Garde", hidden=True))
    assert told(table) == seen
    assert any("Garde attaque Milos" in line for line in seen)


def test_players_see_the_end_of_an_attack_whose_cancelling_hides_its_attacker_again(table):
    open_fight(table, hero("A"), enemy("Ombre", instinct=2, hidden=True))
    play(table, Attack("Ombre", "A"), Direct("cancel"))
    assert "annulée" in told(table)[-1]


def test_the_dice_of_an_attack_on_someone_hidden_come_under_a_line_of_their_own(table):
    open_fight(table, hero("A"), enemy("Ombre", hidden=True))
    play(table, Attack("A", "Ombre"), React("Ombre"), Roll("A", (8,)))
    assert (told(table)[-3], told(table)[-1]) == ("A attaque.", "Touché.")
    assert "Ombre" not in str(told(table))


def test_a_hidden_hero_can_be_seated(table, loi, client_for):
    open_fight(table, hero("Irena", hidden=True), enemy("B"))
    assert "Sans téléphone : Irena" in loi.get("/dialogs/invite").text.replace("\xa0", " ")
    seat = client_for(table.seats.invitation).post("/api/v1/seats", json={"hero": "Irena"})
    assert client_for(seat.json()["key"]).get("/api/v1/fight").json()["decisions"]


@pytest.mark.parametrize("seed", range(10))
def test_what_is_public_is_the_same_for_players_as_for_the_loi(table, seed):
    random = Random(seed)
    starting.from_file(table, random_encounter(random))
    facts = ("name", "phase", "round", "pass_number", "passes", "conditions", "fiel", "menace")
    marks = ("side", "health", "crippled", "actions_left", "main_left", "position")
    for _ in range(60):
        with suppress(Refusal):
            play(table, random_command(table.fight, random))
        if table.fight.phase == "preparation":
            continue
        known = known_fight(table.fight, None)
        assert known.starts == ()
        misjudged = {"walls"} if table.fight.doors_unnoticed else set()
        for key in set(SETTING_KEYS) - {"starts", *misjudged}:
            assert getattr(known, key) == getattr(table.fight, key), key
        hers, theirs = (table.view(viewer, Translator()) for viewer in (LOI, GUEST))
        for fact in (*facts, "turns", "attack_floor"):
            assert getattr(theirs, fact) == getattr(hers, fact), fact
        seen = [
            each
            for each in hers.combatants
            if not ("hidden" in each.states or each.arrives or each.out_of_sight)
        ]
        names = [table.fight.find(each.name).public_name for each in seen]
        assert [each.name for each in theirs.combatants] == names
        for real, shown in zip(seen, theirs.combatants, strict=True):
            assert [getattr(shown, key) for key in marks] == [getattr(real, key) for key in marks]
            assert shown.marks == tuple(mark for mark in real.marks if not mark.secret)
            if real.side == "hero":
                assert shown.states == real.states
                assert shown.sheet == replace(real.sheet, notes="", marks=shown.marks, shown_as="")
            else:
                assert shown.states.keys() == real.states.keys() - {"fatigued"}


@pytest.mark.parametrize("floor", [False, True])
def test_between_heroes_a_players_odds_are_the_lois(table, floor):
    setting = {"conditions": 2, "attack_floor": floor, "fiel": 4}
    open_fight(table, hero("A", **REVOLVER), hero("B", movement=3), enemy("C"), **setting)
    for command in (Attack("A", "B", distance=1), React("B", "dodge")):
        play(table, command)
        for hers in table.view(LOI, Translator()).decisions:
            assert table.view(Viewer("player", hers.who), Translator()).decisions == [hers]
