"""What the table remembers of the local network. Like the keys, it stays out of backups."""

import time
from contextlib import suppress

from ..engine.refusal import Refusal
from .database import Database

EVENING_SECONDS = 12 * 3600
_ADDRESSES_KEPT = 12


class NetworkMemory:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def visited(self) -> list[str]:
        """This machine's addresses on which a phone has come, the latest first."""
        return self._database.setting("key:addresses").split()

    def note_visit(self, address: str) -> None:
        if (visited := self.visited)[:1] != [address]:
            latest_first = list(dict.fromkeys([address, *visited]))
            self._save("key:addresses", " ".join(latest_first[:_ADDRESSES_KEPT]))

    @property
    def left_open(self) -> bool:
        """The Loi opened the table this very evening, and has not closed it."""
        opened = self._database.setting("key:opened")
        return opened.isdecimal() and 0 <= time.time() - int(opened) < EVENING_SECONDS

    def note_open(self, is_open: bool) -> None:
        self._save("key:opened", str(int(time.time())) if is_open else "")

    def _save(self, key: str, value: str) -> None:
        with suppress(Refusal):  # A full disk neither keeps a phone out nor the table open.
            self._database.set(key, value)
