"""Whether the table is open to the local network, and the addresses under which it answers."""

import socket
import time
from collections.abc import Callable

from starlette.requests import HTTPConnection

from ...store.database import Database
from ...store.network_memory import NetworkMemory
from .adapters import Adapter, machine_adapters, ranked

PATIENCE_SECONDS = 30
_LOOPBACK = frozenset({"localhost", "127.0.0.1", "::1"})


class Network:
    """`entrances.py` listens where this says, and reports back. `listeners` hear of each change."""

    def __init__(
        self,
        database: Database,
        lan: bool = False,
        find_adapters: Callable[[], list[Adapter]] | None = None,
    ) -> None:
        self.memory = NetworkMemory(database)
        self.find_adapters = find_adapters or machine_adapters
        self.listeners: list[Callable[[], None]] = []
        self.adapters = self.find_adapters() if lan or self.memory.left_open else []
        # After a restart in the middle of an evening, the phones come back by themselves.
        self.lan = lan or any(each.address in self.memory.visited for each in self.adapters)
        self.failed: dict[str, bool] = {}
        """The addresses that can't be listened on, and whether the port is what is refused."""
        self.deserted = False
        """It has been open for a while, and nobody has come."""
        self._waiting_since: float | None = time.monotonic()
        self._in_use: str | None = None
        """The address on which the latest phone has come, since the table was opened."""

    @property
    def has_left_phones(self) -> bool:
        """They can't be told: the address that they keep trying is no longer this machine's."""
        return self._in_use not in (None, *(each.address for each in self.offered()))

    def set_open(self, lan: bool) -> None:
        self.memory.note_open(lan)
        self.lan, self.adapters = lan, self.find_adapters() if lan else []
        self.deserted, self._waiting_since = False, time.monotonic()
        self._in_use = None
        self.tell_listeners()

    def follow(self, adapters: list[Adapter]) -> None:
        """Given the machine's adapters, every few seconds."""
        since = self._waiting_since
        deserted = since is not None and time.monotonic() - since > PATIENCE_SECONDS
        if self.lan and (adapters, deserted) != (self.adapters, self.deserted):
            self.adapters, self.deserted = adapters, deserted
            self.tell_listeners()

    def offered(self) -> list[Adapter]:
        """The likeliest first."""
        usable = (each for each in self.adapters if each.address not in self.failed)
        return ranked(usable, self.memory.visited)

    def note_visit(self, connection: HTTPConnection) -> None:
        """The Loi who tries a link on her own machine proves nothing about it."""
        own = [each.address for each in self.adapters]
        address = _reached(connection)
        if address in own and connection.client and connection.client.host not in own:
            self.memory.note_visit(address)
            self._in_use = address
            self.deserted, self._waiting_since = False, None
            self.tell_listeners()

    def admits(self, connection: HTTPConnection) -> bool:
        return self.lan or is_local(connection)

    def answers_to(self, host: str) -> bool:
        """Any other name could be a web site's, pointed at this machine to read the table."""
        if host in _LOOPBACK:
            return True
        name = socket.gethostname().lower()
        addresses = (each.address for each in self.adapters)
        return self.lan and host in (name, f"{name}.local", *addresses)

    def tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()


def network_of(connection: HTTPConnection) -> Network:
    network: Network = connection.app.state.network
    return network


def is_local(connection: HTTPConnection) -> bool:
    return _reached(connection) in _LOOPBACK


def _reached(connection: HTTPConnection) -> str:
    """The address of this machine that it came to."""
    return str((connection.scope.get("server") or [""])[0])
