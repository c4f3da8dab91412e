"""Play the same fight twice with one secret changed, and compare all that players are sent."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest
from starlette.testclient import TestClient

from noc_combat import (
    Act,
    Attack,
    Correct,
    DeclareVecu,
    Encounter,
    Move,
    React,
    Roll,
    Traits,
    Weapon,
    stock_weapon,
)
from noc_combat.table.orders import Reinforce
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import GUEST, Viewer
from noc_combat.web.app import create_app
from tests.seated import enemy, hero, open_fight, play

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
        table.start(Encounter(combatants=[each for each in (lurker, guard, IRENA) if each]))
        key = table.seats.take(table.fight, "Irena")
        client = TestClient(
            create_app(table), "http://127.0.0.1", headers={"Authorization": f"Bearer {key}"}
        )
        sent = []

        def record():
            for path in ("/play", "/screen", "/seats", "/api/v1/fight", "/api/v1/seats"):
                sent.append(client.get(path).raise_for_status().text)
            for path in ("/live/player", "/live/shared", "/api/v1/live"):
                with client.websocket_connect(f"ws://127.0.0.1{path}") as socket:
                    sent.append(socket.receive_text())
            for command in (
                {"do": "attack", "who": "Irena", "target": "Ombre"},
                {"do": "attack", "who": "Irena", "target": "Garde", "weapon": "Mains nues"},
                {"do": "advantages", "who": "Irena", "hits": ["Ombre"]},
                {"do": "wait", "who": "Ombre"},
            ):
                body = {"command": command, "ticket": table.history.ticket("Irena")}
                refused = client.post("/api/v1/commands", json=body)
                assert refused.is_client_error
                sent.append(refused.text)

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
    return lambda *arguments, **more: sent(*arguments, **more) == reference


@pytest.mark.parametrize("secret", SECRETS)
def test_a_rouages_secret_changes_no_byte(compare, secret):
    assert compare(replace(GUARD, **SECRETS[secret]), LURKER)


def test_exact_wounds_change_no_byte(compare):
    assert compare(replace(GUARD, wounds=3), LURKER, wounds=4)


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
