"""What the server needs from its event loop, on Windows above all."""

import socket
from contextlib import ExitStack, suppress

from noc_combat.web.fight.live import MAX_CONNECTIONS
from noc_combat.web.serving.listener import MAX_SOCKETS
from tests.serving import SeededNoc


def patched(folder, lines):
    return SeededNoc(
        folder, patch=f"from noc_combat.web.serving import listener as server\n{lines}"
    )


def test_the_selector_loop_is_used_where_uvicorn_would_pick_another(tmp_path):
    lines = "server.uvicorn.Config.get_loop_factory = lambda _: sys.exit('the default loop')"
    with patched(tmp_path, lines) as noc:
        assert noc.loi.get("/").is_success


def test_the_limits_fit_what_windows_can_watch():
    assert 2 * MAX_CONNECTIONS < MAX_SOCKETS < 500


def test_a_connection_too_many_is_dropped_and_the_others_are_served(tmp_path):
    with patched(tmp_path, "server.MAX_SOCKETS = 5") as noc, ExitStack() as stack:
        answers = []
        address = ("127.0.0.1", noc.port)
        links = [stack.enter_context(socket.create_connection(address, 30)) for _ in range(8)]
        for link in links:
            with suppress(ConnectionError):
                link.sendall(b"GET /help HTTP/1.1\r\nHost: localhost\r\n\r\n")
                answers.append(link.recv(12))
        assert answers.count(b"HTTP/1.1 200") == 5


def test_a_caller_who_hung_up_before_being_accepted_is_passed_over(tmp_path):
    lines = """
import errno, socket
accept, faults = socket.socket._accept, [errno.ENOTCONN, errno.ECONNRESET]
def flaky(listener):
    if faults:
        raise OSError(faults.pop(), "gone")
    return accept(listener)
socket.socket._accept = flaky
"""
    with patched(tmp_path, lines) as noc:  # which fails on any traceback
        assert noc.loi.get("/").is_success
