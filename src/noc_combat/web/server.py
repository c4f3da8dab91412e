"""Listens on a port and serves the table."""

import errno
import socket

import uvicorn
from fastapi import FastAPI

from ..engine.refusal import Refusal

FIRST_PORT = 8420
_PORTS_TRIED = 100
_LARGEST_MESSAGE = 1024


def listen(host: str, port: int | None) -> socket.socket:
    """On that very port, or else on the first free one."""
    for candidate in range(FIRST_PORT, FIRST_PORT + _PORTS_TRIED) if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate))
        except OSError as error:
            if port is not None:
                code = "port_busy" if error.errno == errno.EADDRINUSE else "port_refused"
                raise Refusal(code, port=str(port)) from error
        else:
            # Inherited by each connection: small messages go out at once.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Refusal("port_busy", port=f"{FIRST_PORT}–{FIRST_PORT + _PORTS_TRIED - 1}")


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="error",
        access_log=False,  # addresses hold secrets
        server_header=False,
        proxy_headers=False,
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=_LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)
