"""The Loi quits: see also `tests/browser/test_quitting.py`."""

import pytest
from starlette.websockets import WebSocketDisconnect

from noc_combat.web.fight.live import TABLE_CLOSED


def test_screens_are_told_before_the_server_is_stopped(loi):
    state, untold = loi.app.state, []
    state.stop = lambda: untold.append(len(state.hub.wakers))
    with loi.websocket_connect("ws://127.0.0.1/live/shared") as screen:
        screen.receive_text()
        assert loi.post("/quit").json() == {"closed": ""}
        with pytest.raises(WebSocketDisconnect) as closed:
            screen.receive_text()
    assert (closed.value.code, untold) == (TABLE_CLOSED, [0])
