"""A connection that brings a simulation's results as HTML, and whose closing says how it ended."""

import asyncio
from collections.abc import Callable, Coroutine

from fastapi import WebSocket

from ...engine.fight import Fight
from ...engine.refusal import Refusal
from ...views.viewer import LOI
from ..context import identify, translator_of
from ..fight.live import GOING_AWAY, KEY_REVOKED, until_closed
from ..rendering import render
from .subject import digest, query_of, subject_of, until_changed

FINISHED = 1000
OUT_OF_DATE = 4409
Work = Callable[[WebSocket, Fight], Coroutine[None, None, None]]


async def serve_the_loi(
    socket: WebSocket, work: Callable[[WebSocket], Coroutine[None, None, int]]
) -> None:
    """Closing the connection cancels the work."""
    await socket.accept()
    if identify(socket) == LOI:
        await until_closed(socket, asyncio.create_task(work(socket)))
    else:
        await socket.close(KEY_REVOKED)


async def stream(work: Work, socket: WebSocket) -> int:
    """With `follow`, it lasts for as long as the fight stays as it was, and no longer."""
    try:
        fight = subject_of(socket)
        if not query_of(socket).flag("follow"):
            await work(socket, fight)
            return FINISHED
        return await _followed(work, socket, fight)
    except Refusal as refusal:
        t = translator_of(socket)
        await socket.send_text(render("parts/failure.html", t, message=t.refusal(refusal)))
        return FINISHED


async def watch(socket: WebSocket) -> int:
    """For results that are still shown, though their own connection is closed."""
    await until_changed(socket, query_of(socket).text("digest"))
    return OUT_OF_DATE


async def _followed(work: Work, socket: WebSocket, fight: Fight) -> int:
    working = asyncio.create_task(work(socket, fight))
    changed = asyncio.create_task(until_changed(socket, digest(fight)))
    try:
        await asyncio.wait((working, changed), return_when=asyncio.FIRST_COMPLETED)
        if working.cancelled():
            return GOING_AWAY
        if working.done():
            working.result()
        await changed
        return OUT_OF_DATE
    finally:
        working.cancel()
        changed.cancel()
