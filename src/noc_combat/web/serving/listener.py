"""Listens on a port and serves the table."""

import asyncio
import errno
import signal
import socket
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.h11_impl import H11Protocol

from ...engine.refusal import Refusal
from .entrances import Entrances

FIRST_PORT = 8420
MAX_SOCKETS = 480
"""Live connections included. On Windows, the loop fails if it has more than 512 to watch."""
Chores = Callable[[], Coroutine[None, None, None]]
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_PORTS_TRIED = 100
_LARGEST_MESSAGE = 1024


def listen(host: str, port: int | None) -> socket.socket:
    """On that very port, or else on the first free one."""
    for candidate in range(FIRST_PORT, FIRST_PORT + _PORTS_TRIED) if port is None else [port]:
        try:
            return _bind(host, candidate)
        except OSError as error:
            if port is not None:
                code = "port_busy" if error.errno == errno.EADDRINUSE else "port_refused"
                raise Refusal(code, port=str(port)) from error
    raise Refusal("port_busy", port=f"{FIRST_PORT}–{FIRST_PORT + _PORTS_TRIED - 1}")


class _Listener(socket.socket):
    def accept(self) -> tuple[socket.socket, Any]:
        """Of the ways of saying that a caller has hung up, asyncio keeps quiet about only one."""
        try:
            return super().accept()
        except OSError as error:
            if error.errno in (errno.ENOTCONN, errno.ECONNRESET):
                raise ConnectionAbortedError from error
            raise


def _bind(host: str, port: int) -> socket.socket:
    bound = socket.create_server((host, port))
    listener = _Listener(bound.family, bound.type, bound.proto, bound.detach())
    # Inherited by each connection: small messages go out at once.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(app: FastAPI, listener: socket.socket, chores: Chores, ready: Callable[[], None]) -> None:
    """Until the process is told to stop. `chores` runs all the while, on the same loop."""
    server = uvicorn.Server(_config(app))
    entrances = Entrances(app.state.network, partial(_bind, port=listener.getsockname()[1]))

    def stop(*_: object) -> None:
        server.should_exit = True

    app.state.stop = stop
    # uvicorn ignores a hang-up, and raises the others again once it has stopped, which would
    # end the process before the table is closed.
    for name in _STOP_SIGNALS:
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)
    ready()

    async def run() -> None:
        tasks = [asyncio.create_task(each) for each in (chores(), entrances.run(server))]
        try:
            await server.serve([listener])
        finally:
            for task in tasks:
                task.cancel()

    # Windows's default loop closes the listener for good when a connection is aborted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(run())


class _Capped(H11Protocol):
    """Drops a connection too many before the loop watches it; uvicorn's limit keeps it open."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MAX_SOCKETS:
            transport.abort()


def _config(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="error",
        access_log=False,  # addresses hold secrets
        server_header=False,
        proxy_headers=False,
        lifespan="off",
        http=_Capped,
        ws="websockets-sansio",
        ws_max_size=_LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
    )
