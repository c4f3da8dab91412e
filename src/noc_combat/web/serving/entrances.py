"""Listens on each of the machine's addresses, for as long as the table is open to the network."""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from .network import Network

LOOK_SECONDS = 2
_FAREWELL_SECONDS = 0.5
"""Left to the live connections, to say why they end."""


class Entrances:
    """A socket for each address, beside loopback's: the Loi's own connections never notice."""

    def __init__(self, network: Network, bind: Callable[[str], socket.socket]) -> None:
        self._network, self._bind = network, bind
        self._bound: dict[str, socket.socket] = {}
        self._serving: dict[str, asyncio.Server] = {}
        self._changed = asyncio.Event()
        # At once, so that an address is never shown before it takes connections.
        network.listeners.insert(0, self._bind_new)
        network.listeners.append(self._changed.set)
        self._bind_new()

    async def run(self, server: uvicorn.Server) -> None:
        """Until it is cancelled."""
        network = self._network
        try:
            while not server.started:
                await asyncio.sleep(0.01)
            while True:
                self._changed.clear()
                await self._adjust(server)
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_SECONDS if network.lan else None):
                        await self._changed.wait()
                        continue
                network.follow(await asyncio.to_thread(network.find_adapters))
                failed = network.failed
                self._bind_new()
                if network.failed != failed:
                    network.tell_listeners()
        finally:
            for address in list(self._bound):
                self._close(server, address)

    def _bind_new(self) -> None:
        failed = {}
        for address in self._wanted() - self._bound.keys():
            try:
                self._bound[address] = self._bind(address)
            except OSError as error:
                # Windows goes on listing the address of an adapter that is disconnected.
                failed[address] = error.errno != errno.EADDRNOTAVAIL
        self._network.failed = failed

    async def _adjust(self, server: uvicorn.Server) -> None:
        def protocol() -> asyncio.Protocol:
            return server.config.http_protocol_class(  # type: ignore[call-arg]
                config=server.config, server_state=server.server_state, app_state={}
            )

        loop = asyncio.get_running_loop()
        for address in self._bound.keys() - self._wanted():
            self._close(server, address)
            loop.call_later(_FAREWELL_SECONDS, self._drop_connections, server, address)
        for address in self._bound.keys() - self._serving.keys():
            self._serving[address] = await loop.create_server(protocol, sock=self._bound[address])
            server.servers.append(self._serving[address])  # which it closes as it stops

    def _wanted(self) -> set[str]:
        return {each.address for each in self._network.adapters}

    def _close(self, server: uvicorn.Server, address: str) -> None:
        if serving := self._serving.pop(address, None):
            serving.close()
            server.servers.remove(serving)
        self._bound.pop(address).close()

    def _drop_connections(self, server: uvicorn.Server, address: str) -> None:
        if address not in self._bound:
            for connection in list(server.server_state.connections):
                transport: asyncio.Transport = connection.transport
                if transport.get_extra_info("sockname")[0] == address:
                    transport.abort()
