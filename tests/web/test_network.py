"""Opening a real table to the network, and closing it."""

import re
import socket
import time

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from noc_combat.store import network_memory
from noc_combat.web.serving.adapters import Adapter
from noc_combat.web.serving.network import Network
from tests.networks import CABLE, VIRTUALBOX, WIFI, NetworkedNoc


def live(noc, adapter, key, source="127.0.0.9"):
    link = socket.create_connection((adapter[0], noc.port), source_address=(source, 0))
    url = f"ws://{adapter[0]}:{noc.port}/api/v1/live"
    headers = {"Authorization": f"Bearer {key}"}
    return connect(url, sock=link, additional_headers=headers, proxy=None, close_timeout=0.2)


def dialog(noc, **query):
    return noc.loi.get("/dialogs/invite", params=query).text


def offered(noc, **query):
    found = re.search(r"data-link>http://([\d.]+):", dialog(noc, **query))
    return found and found[1]


def until(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_it_opens_and_closes_without_disturbing_the_loi(tmp_path):
    with NetworkedNoc(tmp_path, [WIFI]) as noc, live(noc, ["127.0.0.1"], noc.secret) as hers:
        hers.recv(10)
        assert (noc.listens_on(WIFI), offered(noc)) == (False, None)
        for _ in range(2):
            noc.loi.post("/network/open").raise_for_status()
            assert noc.loi.get(noc.at(WIFI) + "/help").is_success
            assert noc.loi.get("/help", headers={"Host": CABLE[0]}).status_code == 403
            idle = socket.create_connection((WIFI[0], noc.port), 10)
            with idle, live(noc, WIFI, noc.invitation) as phone:
                phone.recv(10)
                noc.loi.post("/network/close").raise_for_status()
                with pytest.raises(ConnectionClosed) as closed:
                    phone.recv(10)
                assert closed.value.rcvd.code == 4403
                assert idle.recv(1) == b""
            assert not noc.listens_on(WIFI)
        hers.send("ping")
        assert hers.recv(10) == "pong"


def test_it_follows_the_network_and_prefers_where_a_phone_has_come(tmp_path):
    with NetworkedNoc(tmp_path, [], "--lan") as noc:
        assert "sur aucun réseau" in dialog(noc)
        noc.plug(VIRTUALBOX, CABLE, WIFI)
        until(lambda: offered(noc) == WIFI[0])
        assert VIRTUALBOX[2] in dialog(noc)
        assert offered(noc, address=CABLE[0]) == CABLE[0]
        with live(noc, VIRTUALBOX, noc.invitation, source=VIRTUALBOX[0]) as her_own_try:
            her_own_try.recv(10)
        with live(noc, VIRTUALBOX, "wrong") as stranger, pytest.raises(ConnectionClosed):
            stranger.recv(10)
        assert offered(noc) == WIFI[0]
        with live(noc, CABLE, noc.invitation) as phone:
            phone.recv(10)
        noc.kill()
        noc.start()
        assert (noc.listens_on(CABLE), offered(noc)) == (True, CABLE[0])
        noc.plug(WIFI)
        until(lambda: not noc.listens_on(CABLE))
        assert offered(noc, address=CABLE[0]) == WIFI[0]


def test_a_restart_reopens_a_table_that_was_left_open_to_phones(tmp_path):
    def open_after_restart():
        noc.kill()
        noc.start()
        return noc.listens_on(WIFI)

    with NetworkedNoc(tmp_path, [WIFI]) as noc:
        noc.loi.post("/network/open")
        with live(noc, WIFI, noc.invitation) as phone:
            phone.recv(10)
        assert open_after_restart()
        noc.loi.post("/network/close")
        assert not open_after_restart()


def test_it_stays_closed_on_another_network_or_another_day(table, monkeypatch):
    def reopens(adapter):
        return Network(table.database, find_adapters=lambda: [Adapter(*adapter)]).lan

    memory = network_memory.NetworkMemory(table.database)
    memory.note_visit(WIFI[0])
    assert not reopens(WIFI)
    memory.note_open(True)
    assert (reopens(WIFI), reopens(CABLE)) == (True, False)
    later = time.time() + network_memory.EVENING_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert not reopens(WIFI)


def test_a_port_that_is_taken_on_one_address_is_told_and_tried_again(tmp_path):
    with NetworkedNoc(tmp_path, [WIFI, CABLE]) as noc:
        with socket.create_server((WIFI[0], noc.port)):
            noc.loi.post("/network/open").raise_for_status()
            assert f"ne peut pas s’ouvrir sur {WIFI[0]}" in dialog(noc)
            assert offered(noc) == CABLE[0]
        until(lambda: offered(noc) == WIFI[0])
        assert noc.loi.get(noc.at(WIFI) + "/help").is_success


def test_the_checks_unfold_until_someone_comes(tmp_path):
    with NetworkedNoc(tmp_path, [WIFI], "--lan", patience=0) as noc:
        until(lambda: '"checks" open' in dialog(noc))
        assert all(each in dialog(noc) for each in ("même Wi-Fi", "Pare-feu", "isole", "VPN"))
        with live(noc, WIFI, noc.invitation) as phone:
            phone.recv(10)
        assert '"checks" open' not in dialog(noc)
