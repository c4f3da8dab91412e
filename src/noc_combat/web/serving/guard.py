"""Stands before every request: Host, Origin, the body's size, and security headers."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...engine.refusal import Refusal
from .errors import refusal_response
from .network import Network

MEGABYTE = 1_000_000
_BODY_LIMITS = {"/import": 50 * MEGABYTE, "/picture": 50 * MEGABYTE, "/portrait": 50 * MEGABYTE}
_LEEWAY = {"/import": 3 * MEGABYTE, "/picture": 3 * MEGABYTE}
"""A map's 50 MB are counted by 1,024, and come wrapped in a form. Its reader holds it to them."""
_UNLIMITED = "/restore"
"""A backup is as large as the data. Only the Loi's is read, and it goes to disk as it comes."""
_BODY_LIMIT = 2 * MEGABYTE
_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
    " base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)


class Guard:
    def __init__(self, app: ASGIApp, network: Network) -> None:
        self._app = app
        self._network = network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        refusal = self._refusal(host, headers.get("origin"))
        if scope["type"] == "websocket":
            await (
                send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send)
            )
            return

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = MutableHeaders(scope=message)
                # Older Safaris don't count the WebSocket as 'self'.
                added["Content-Security-Policy"] = _POLICY if refusal else f"{_POLICY} ws://{host}"
                added["X-Content-Type-Options"] = "nosniff"
                added["Referrer-Policy"] = "same-origin"
                static = scope["path"].startswith("/static/")
                added.setdefault("Cache-Control", "no-cache" if static else "no-store")
            await send(message)

        if refusal:
            await refusal_response(HTTPConnection(scope), refusal)(scope, receive, send_secured)
        else:
            await self._app(scope, _limited(scope["path"], receive), send_secured)

    def _refusal(self, host: str, origin: str | None) -> Refusal | None:
        found = _HOST.fullmatch(host)
        if not (found and self._network.answers_to(found["ipv6"] or found["name"])):
            return Refusal("wrong_host")
        # Browsers name the origin on every request that can change something; bots name none.
        if origin is not None and origin.lower() != f"http://{host}":
            return Refusal("wrong_origin")
        return None


def _limited(path: str, receive: Receive) -> Receive:
    if path == _UNLIMITED:
        return receive
    limit = _BODY_LIMITS.get(path, _BODY_LIMIT)
    left = limit + _LEEWAY.get(path, 0)

    async def receive_some() -> Message:
        nonlocal left
        message = await receive()
        left -= len(message.get("body", b""))
        if left < 0:
            raise HTTPException(413, str(limit // MEGABYTE))
        return message

    return receive_some
