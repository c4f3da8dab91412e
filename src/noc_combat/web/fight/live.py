"""The live connection. It only pushes: commands come by HTTP, where they can be retried."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from ...engine.refusal import Refusal
from ...table.table import Table
from ...text.translator import Translator
from ...views.viewer import GUEST, Viewer
from ..api.inputs import Edition
from ..context import held_key, identify, translator_of
from ..rendering import compile_ahead
from ..serving.network import network_of
from .screens import REGIONS, TABS, Screen, regions

MESSAGES_PER_SECOND = 20
MAX_CONNECTIONS = 200
KEY_REVOKED = 4401
NETWORK_CLOSED = 4403
TABLE_CLOSED = 4410
GOING_AWAY = 1001
POLICY_VIOLATION = 1008
_FAREWELL_SECONDS = 1
router = APIRouter()


class Hub:
    """Wakes each connection when the table changes. Each then sends the latest state, in its
    own task: a stalled phone skips what it missed and delays nobody."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.connected: Counter[str] = Counter()
        self.screens = 0
        """The shared screens that are connected, but for the Loi's own and the players'."""
        self.wakers: set[asyncio.Event] = set()
        self.closed = False
        self._rendered: dict[tuple[Screen, Viewer, str, str], dict[str, str]] = {}
        table.listeners.append(self.wake)

    def wake(self) -> None:
        self._rendered.clear()
        for waker in self.wakers:
            waker.set()

    async def close(self) -> None:
        """Returns once each connection is told that the Loi has quit, but for a stalled one."""
        self.closed = True
        self.wake()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL_SECONDS):
                while self.wakers:
                    await asyncio.sleep(0.01)

    def regions(
        self, screen: Screen, viewer: Viewer, t: Translator, tab: str = ""
    ) -> dict[str, str]:
        key = (screen, viewer, t.language, tab)
        if key not in self._rendered:
            self._rendered[key] = regions(self.table, screen, viewer, t, +self.connected, tab)
        return self._rendered[key]

    def count(self, viewer: Viewer, change: int) -> None:
        if viewer.hero:
            self.connected[viewer.hero] += change
            self.wake()

    @contextmanager
    def counting_screen(self) -> Iterator[None]:
        self.screens += 1
        self.wake()
        try:
            yield
        finally:
            self.screens -= 1
            self.wake()


def hub_of(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


def viewer_for(connection: HTTPConnection, screen: Screen) -> Viewer | None:
    """Whoever opens the shared screen, it shows what a guest may know."""
    if screen == "shared":
        return identify(connection) and GUEST
    return identify(connection, (screen,))


@router.get("/pulse", status_code=204)
async def pulse() -> None:
    """A page that has lost its connection asks here until the table is back."""


@router.websocket("/live/{screen}")
async def live_screen(socket: WebSocket, screen: str, tab: str = "") -> None:
    """A phone may say which `tab` it shows, then send the name of each that it turns to."""
    known = next((each for each in REGIONS if each == screen), None)
    if known is None:
        await socket.close(POLICY_VIOLATION)
        return
    hub, t = hub_of(socket), translator_of(socket)
    compile_ahead(t.language)
    tabs = TABS if known == "player" else {}
    tab = tab if tab in tabs else ""

    def turn_to(word: str) -> bool:
        nonlocal tab
        tab = word if word in tabs else tab
        return word in tabs

    changes = changed_regions(lambda viewer: hub.regions(known, viewer, t, tab))
    is_screen = known == "shared" and hub.table.seats.is_screen_key(held_key(socket, "screen"))
    with hub.counting_screen() if is_screen else nullcontext():
        await serve(socket, hub, lambda: viewer_for(socket, known), changes, turn_to)


def changed_regions(draw: Callable[[Viewer], dict[str, str]]) -> Callable[[Viewer], str | None]:
    """Gives, at each call, the regions that differ from those it gave before."""
    sent: dict[str, str] = {}

    def changes(viewer: Viewer) -> str | None:
        changed = {name: html for name, html in draw(viewer).items() if sent.get(name) != html}
        sent.update(changed)
        return json.dumps(changed) if changed else None  # ASCII: the quickest to send

    return changes


@router.websocket("/api/v1/live")
async def live_view(socket: WebSocket, edition: Edition = 1) -> None:
    table, t = hub_of(socket).table, translator_of(socket)
    sent = ""

    def changes(viewer: Viewer) -> str | None:
        nonlocal sent
        before, sent = sent, to_json(table.view(viewer, t, edition)).decode()
        return sent if sent != before else None

    await serve(socket, hub_of(socket), lambda: identify(socket), changes)


async def serve(
    socket: WebSocket,
    hub: Hub,
    who: Callable[[], Viewer | None],
    changes: Callable[[Viewer], str | None],
    takes: Callable[[str], bool] = lambda _: False,
    *,
    last: bool = False,
) -> None:
    """A message that it `takes` may change what there is to send. `last`, it lets the screens
    that the same change woke go first."""
    waker, network = asyncio.Event(), network_of(socket)

    def hear(word: str) -> bool:
        waker.set()
        return takes(word)

    await socket.accept()
    viewer = who()
    if viewer is None or len(hub.wakers) >= MAX_CONNECTIONS:
        await socket.close(POLICY_VIOLATION if viewer else KEY_REVOKED)
        return

    async def push() -> int:
        while who() == viewer:
            if hub.closed:
                return TABLE_CLOSED
            if not network.admits(socket):
                return NETWORK_CLOSED
            waker.clear()
            if message := changes(viewer):
                await socket.send_text(message)
            await waker.wait()
            if last:
                await asyncio.sleep(0)
        return KEY_REVOKED

    network.note_visit(socket)
    hub.wakers.add(waker)
    hub.count(viewer, 1)
    try:
        await until_closed(socket, asyncio.create_task(push()), hear)
    finally:
        hub.wakers.remove(waker)
        hub.count(viewer, -1)


async def until_closed(
    socket: WebSocket, work: asyncio.Task[int], takes: Callable[[str], bool] = lambda _: False
) -> None:
    """Answer heartbeats while `work` sends. Whichever ends first gives the closing code."""
    tasks = [work, asyncio.create_task(_heartbeat(socket, takes))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    # A socket that the other side has closed raises one or the other.
    with suppress(WebSocketDisconnect, RuntimeError, Refusal):
        codes = await asyncio.gather(*(task for task in done if not task.cancelled()))
        await socket.close(codes[0] if codes else GOING_AWAY)


async def _heartbeat(socket: WebSocket, takes: Callable[[str], bool]) -> int:
    """Answers "ping" with "pong". What nobody `takes`, or too much, ends the connection."""
    second, heard = 0, 0
    while (word := (await socket.receive()).get("text")) and (word == "ping" or takes(word)):
        now = int(time.monotonic())
        second, heard = now, heard + 1 if now == second else 1
        if heard > MESSAGES_PER_SECOND:
            break
        if word == "ping":
            await socket.send_text("pong")
    return POLICY_VIOLATION
