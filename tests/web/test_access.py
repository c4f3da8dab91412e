"""Who may do what."""

import re

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from noc_combat import Act, Correct, stock_weapon
from noc_combat.table.requests import Travel
from noc_combat.web import app as application
from tests.seated import enemy, hero, open_fight, play

OPEN_TO_ALL = {"/loi/{secret}", "/join/{invitation}", "/help", "/language", "/pulse", "/tv", "/TV"}
OPEN_TO_PLAYERS = {"/", "/seats", "/play", "/screen", "/picture/{digest}", "/card", "/advice"}
OPEN_TO_PLAYERS |= {"/seats/claim", "/seats/withdraw"}
OPEN_TO_PLAYERS |= {"/journal/cards", "/journal/sums"}
OPEN_TO_PLAYERS |= {"/map/drop", "/map/token", "/map/door"}
OPEN_TO_PLAYERS |= {"/api/v1/fight", "/api/v1/commands", "/api/v1/seats"}
READ_BY_PLAYERS = {("GET", "/api/v1/rules"), ("GET", "/portraits/{digest}")}


@pytest.fixture
def player(table, client_for):
    shooter = hero("A", weapons=[stock_weapon("Revolver")], in_hand="Revolver", position=(0, 0))
    open_fight(table, shooter, hero("B"), enemy("C", position=(15, 0)))
    return client_for(table.take_seat("A"))


def send(client, table, **command):
    body = {"command": command, "ticket": table.history.ticket(command.get("who", "A"))}
    return client.post("/api/v1/commands", json=body)


def test_the_link_is_traded_for_a_cookie(table, client_for):
    browser = client_for()
    assert browser.get("/library").status_code == 401
    assert browser.get("/loi/wrong").status_code == 401
    assert browser.get(f"/loi/{table.seats.invitation}").status_code == 401
    response = browser.get(f"/loi/{table.seats.secret}", follow_redirects=False)
    assert response.headers["location"] == "/"
    assert "HttpOnly" in response.headers["set-cookie"]
    assert browser.get("/library").status_code == 200


def test_every_other_route_is_the_lois_alone(table, client_for, player):
    routes = [
        (method, route.path)
        for module in application.ROUTERS
        for route in module.router.routes
        for method in getattr(route, "methods", ())
    ]
    assert len(routes) > 40
    for method, path in routes:
        url = re.sub(r"\{\w+\}", "1", path)
        if path not in OPEN_TO_ALL:
            assert client_for().request(method, url).status_code == 401, path
        if path not in OPEN_TO_ALL | OPEN_TO_PLAYERS and (method, path) not in READ_BY_PLAYERS:
            for client in (player, client_for(table.seats.invitation)):
                assert client.request(method, url).status_code == 403, path


@pytest.mark.parametrize(
    "command",
    [
        {"do": "wait", "who": "B"},
        {"do": "correct", "who": "A", "wounds": 0},
        {"do": "undo"},
        {"do": "end"},
        {"do": "autoplay", "who": "A"},
        {"do": "roll_initiatives"},
        {"do": "attack", "who": "A", "target": "C", "modifier": -3},
        {"do": "attack", "who": "A", "target": "C", "distance": 1},
        {"do": "roll", "who": "A", "bonus": 2},
    ],
)
def test_a_player_commands_only_their_hero_and_only_as_a_player(table, player, command):
    revision = table.history.revision
    assert send(player, table, **command).status_code == 403
    assert table.history.revision == revision


def test_a_player_commands_only_when_asked_and_a_guest_never(table, client_for, player):
    assert send(client_for(table.seats.invitation), table, do="wait", who="A").status_code == 403
    assert send(player, table, do="wait", who="A").status_code == 204
    assert send(player, table, do="wait", who="A").json()["error"]["code"] == "not_asked"


def test_a_player_cannot_give_a_fight_a_map(table, player):
    open_fight(table, hero("A"), enemy("B"))
    assert send(player, table, do="move", who="A", to=[9000, 0]).status_code == 403


def test_a_hero_who_turns_is_no_longer_the_players(table, player):
    play(table, Correct("A", side="enemy"))
    assert send(player, table, do="wait", who="A").status_code == 409
    assert player.get("/api/v1/fight").json()["decisions"] == []


def test_a_seat_is_taken_once_follows_a_rename_and_can_be_freed(table, client_for, player, loi):
    guest = client_for(table.seats.invitation)
    assert guest.get("/api/v1/seats").json()["free"] == ["B"]
    for name in "AC":
        assert guest.post("/api/v1/seats", json={"hero": name}).status_code == 409
    assert guest.delete("/api/v1/seats", params={"hero": "A"}).status_code == 403
    play(table, Correct("A", name="Anna"))
    assert player.get("/api/v1/seats").json()["mine"] == "Anna"
    play(table, Travel("undo"))
    open_fight(table, hero("A"), enemy("D"))
    with player.websocket_connect("ws://127.0.0.1/api/v1/live") as socket:
        assert socket.receive_json()["decisions"][0]["who"] == "A"
        assert loi.delete("/api/v1/seats", params={"hero": "A"}).status_code == 204
        assert socket.receive()["code"] == 4401
    assert player.get("/api/v1/fight").status_code == 401


def test_renewing_the_invitation_shuts_out_the_old_one_only(table, client_for, player, loi):
    old = table.seats.invitation
    loi.post("/invitation").raise_for_status()
    assert client_for().get(f"/join/{old}").status_code == 401
    assert client_for().get(f"/join/{table.seats.invitation}").url.path == "/seats"
    assert player.get("/api/v1/fight").status_code == 200


@pytest.mark.parametrize(
    "header",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1.elsewhere.example"},
    ],
)
def test_another_origin_or_host_is_refused(table, loi, header):
    assert loi.post("/fights/new", headers=header).status_code == 403
    assert table.fight is None
    for path in ("/live/loi", "/api/v1/live", "/simulator", "/simulator/watch"):
        with (
            pytest.raises(WebSocketDisconnect),
            loi.websocket_connect(f"ws://127.0.0.1{path}", headers=dict(header)),
        ):
            pass


@pytest.mark.parametrize("path", ["/live/loi", "/simulator", "/players/live"])
def test_a_player_cannot_open_the_lois_connections(player, path):
    with player.websocket_connect(f"ws://127.0.0.1{path}") as socket:
        assert socket.receive()["code"] == 4401


def test_every_answer_has_a_strict_policy(loi):
    for path in ("/", "/missing", "/static/main.js", "/api/v1/fight"):
        policy = loi.get(path).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


def test_the_language_follows_the_browser_unless_it_is_set(table, player):
    play(table, Act("A", "wait"))
    english = {"Accept-Language": "de, en-GB;q=0.8"}
    assert "On attend B" in player.get("/play").text
    assert "Waiting for B" in player.get("/play", headers=english).text
    assert "Only the Loi" in player.get("/library", headers=english).text
    app = application.create_app(table, language="en")
    client = TestClient(app, base_url="http://localhost", headers={"Accept-Language": "fr"})
    assert "A test" in client.get("/help").text
