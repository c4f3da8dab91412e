"""The live connection of a real server, under abuse."""

import json
import socket

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

CAST = [{"name": "A", "side": "hero"}, {"name": "B", "side": "enemy"}]


def listen(noc, key, path="/api/v1/live", **more):
    headers = {"Authorization": f"Bearer {key}"}
    return connect(
        f"ws://127.0.0.1:{noc.port}{path}",
        additional_headers=headers,
        proxy=None,
        close_timeout=0.2,
        **more,
    )


def test_bad_messages_close_the_connection_and_change_nothing(noc):
    noc.open_fight(CAST)
    before, key = noc.view(), noc.seat("A")
    command = json.dumps({"command": {"do": "roll", "who": "A"}})
    abuses = [["{"], [""], [b"\xff\x00"], [command], ["x" * 200_000], ["ping"] * 3000]
    for path in ("/api/v1/live", "/live/player"):
        for messages in abuses:
            with listen(noc, key, path) as live, pytest.raises(ConnectionClosed):
                for message in messages:
                    live.send(message)
                for _ in range(4000):
                    live.recv(10)
    assert noc.view() == before
    with listen(noc, key) as live:
        assert json.loads(live.recv(10))["phase"] == "initiative"
        live.send("ping")
        assert live.recv(10) == "pong"


def test_a_stalled_phone_holds_nobody_up_and_then_catches_up(noc):
    noc.open_fight([{"name": f"H{n}", "side": "hero", "notes": "x" * 9000} for n in range(30)])
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", noc.port))
    with (
        listen(noc, noc.secret, sock=narrow, max_queue=1, max_size=None) as stalled,
        listen(noc, noc.seat("H1")) as awake,
    ):
        awake.recv(10)
        # Some 30 MB, far more than the system's buffers take for a reader that never reads.
        for menace in range(1, 101):
            body = {"command": {"do": "correct_table", "menace": menace}}
            noc.loi.post("/api/v1/commands", json=body).raise_for_status()
            assert json.loads(awake.recv(10))["menace"] == menace
        seen = []
        while 100 not in seen:
            seen.append(json.loads(stalled.recv(30))["menace"])
        assert len(seen) < 100


def test_closing_the_connection_stops_the_simulation(noc):
    noc.loi.post("/fights/example").raise_for_status()
    with listen(noc, noc.secret, "/simulator?runs=1000000") as live:
        assert "<progress" in live.recv(30)
        workers = psutil.Process(noc.process.pid).children()
        noc.send(do="roll_initiatives", heroes_too=True)
        assert noc.view()["round"] == 1
    assert workers
    assert psutil.wait_procs(workers, timeout=30)[1] == []


@pytest.mark.parametrize("query", ["runs=abc", "runs=-1", "heroes=fou", "item=1e99", "item=x"])
def test_the_simulator_explains_bad_settings(table, loi, query):
    loi.post("/fights/example").raise_for_status()
    with loi.websocket_connect(f"ws://127.0.0.1/simulator?{query}") as live:
        assert 'class="failure"' in live.receive_text()


def test_a_phone_is_sent_a_tab_as_it_opens_it(noc):
    noc.open_fight(CAST)
    with listen(noc, noc.seat("A"), "/live/player?tab=action") as phone:
        assert "sheet" not in json.loads(phone.recv(10))
        noc.send(do="correct", who="A", wounds=3)
        assert {"vitals", "sheet", "order"} & json.loads(phone.recv(10)).keys() == {"vitals"}
        phone.send("sheet")
        assert "3/10" in json.loads(phone.recv(10))["sheet"]
