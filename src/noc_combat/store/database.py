"""The one SQLite file: opening it safely, transactions, and named settings."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from threading import RLock
from typing import Any

from ..engine.refusal import Refusal
from . import disk
from .failures import StoreError, explained
from .upgrades.format_2 import FORMAT_2
from .upgrades.rewriting import Upgrade

FILE_NAME = "noc.sqlite3"
APPLICATION_ID = int.from_bytes(b"NOCc")
MIGRATIONS = (
    Upgrade(
        sql="""
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE seats (token TEXT PRIMARY KEY, hero TEXT NOT NULL UNIQUE);
    CREATE TABLE fights (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        origin TEXT NOT NULL,
        name TEXT NOT NULL DEFAULT '',
        phase TEXT NOT NULL DEFAULT '',
        round INTEGER NOT NULL DEFAULT 0,
        tickets TEXT NOT NULL DEFAULT '{}',
        updated REAL NOT NULL DEFAULT 0,
        deleted INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE log (
        fight INTEGER NOT NULL REFERENCES fights,
        number INTEGER NOT NULL,
        request TEXT UNIQUE,
        kind TEXT NOT NULL,
        patch TEXT NOT NULL,
        revert TEXT NOT NULL,
        story TEXT NOT NULL,
        PRIMARY KEY (fight, number)
    );
    CREATE TABLE pictures (
        fight INTEGER PRIMARY KEY REFERENCES fights,
        digest TEXT NOT NULL,
        media_type TEXT NOT NULL,
        width REAL NOT NULL,
        height REAL NOT NULL,
        data BLOB NOT NULL
    );
    CREATE TABLE library (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        body TEXT NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0
    );
    """
    ),
    FORMAT_2,
)
"""Step n takes format n to n + 1. A released step never changes."""
FORMAT = len(MIGRATIONS)
_STAMP = "key:changed"
_SETTING = "SELECT value FROM settings WHERE key = ?"
_MOST_RECALLED = 256
_WRITES = ("INSERT", "UPDATE", "DELETE", "REPLACE")
_PAGES_AT_A_TIME = 256
_INCREMENTAL = 2


class Database:
    """Holds the file's lock for as long as it is open, which keeps a second table out.

    There is no write-ahead log: between two transactions, the file alone holds everything.
    `copy_to` and `shrink` are slow, and meant for another thread; they give way as they go.
    """

    def __init__(
        self, path: Path, before_migration: Callable[["Database"], object] | None = None
    ) -> None:
        self.path = path
        self._turn = RLock()
        self._frozen: Refusal | None = None
        self._recalled = lru_cache(_MOST_RECALLED)(self.rows)
        self._connect()
        try:
            version = self._format()
            self.is_new = not version
            if before_migration and 0 < version < FORMAT:
                before_migration(self)
            self._take_over()
            if version < FORMAT:
                self._migrate(version)
            self.stamp = self._saved_stamp()
            """Differs after every change, and is saved with it."""
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._turn:
            self._sql.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        writes = query.lstrip().startswith(_WRITES)
        with self.transaction() if writes else nullcontext(), self._turn, explained(self.path):
            return self._sql.execute(query, values).fetchall()

    def recall(self, query: str, *values: object) -> list[Any]:
        """`rows`, kept until the next change: for the small reads that every screen repeats."""
        with self._turn:
            if self._sql.in_transaction:
                return self.rows(query, *values)
            return self._recalled(query, *values)

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def insert(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        for row in rows:
            self.rows(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    def last_id(self) -> int:
        return int(self.value("SELECT last_insert_rowid()"))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when the outermost block ends."""
        with self._turn:
            if self._sql.in_transaction:
                yield
                return
            if refusal := self._frozen or self.fault():
                raise refusal
            with self._atomic():
                self.set(_STAMP, stamp := str(time.time_ns()))
                yield
            self.stamp = stamp

    @contextmanager
    def frozen(self, why: Refusal) -> Iterator[None]:
        """Refuses every change for as long as the block lasts."""
        self._frozen = why
        try:
            yield
        finally:
            self._frozen = None

    def setting(self, key: str) -> str:
        found = self.recall(_SETTING, key)
        return str(found[0][0] or "") if found else ""

    def set(self, key: str, value: str) -> None:
        self.rows("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value)

    def fault(self) -> StoreError | None:
        """Why a change would be lost. SQLite writes on, whatever became of its file."""
        try:
            in_place = os.path.samestat(self.path.stat(), self._file)
        except OSError:
            in_place = False
        if not in_place:
            return StoreError("data_gone", path=str(self.path))
        try:
            with self._turn:
                self.rows("PRAGMA shrink_memory")  # so that the stamp is read from the file
                if self._saved_stamp() == self.stamp:
                    return None
        except StoreError as error:
            if error.code != "data_damaged":
                return error
        return StoreError("data_overwritten", path=str(self.path))

    def damaged(self) -> StoreError:
        return StoreError("data_damaged", path=str(self.path))

    def copy_to(self, other: sqlite3.Connection) -> None:
        """The copy includes what is changed while it is made."""

        def give_way(*_progress: int) -> None:
            self._turn.release()
            try:
                _pause()
            finally:
                self._turn.acquire()

        with self._turn:
            self._sql.backup(other, pages=_PAGES_AT_A_TIME, progress=give_way)

    @property
    def can_shrink(self) -> bool:
        """Bit by bit, that is. A file that can't has to be rebuilt once."""
        return bool(self.value("PRAGMA auto_vacuum") == _INCREMENTAL)

    def shrink(self) -> None:
        """Give the room of what was erased back to the disk."""
        if not self.can_shrink:
            self.rebuild()
        left, pages = self.value("PRAGMA freelist_count"), 1
        while left > 0:
            with self.transaction():
                for _ in range(pages):
                    self.rows("PRAGMA incremental_vacuum(1)")
            # On a disk that is nearly full, each step makes room for the journal of the next.
            left, pages = left - pages, min(pages + 1, _PAGES_AT_A_TIME)
            _pause()

    def rebuild(self) -> None:
        """Rewrite the whole file, in one go."""
        self.rows(f"PRAGMA auto_vacuum = {_INCREMENTAL}")
        self.rows("VACUUM")

    def replace_with(self, path: Path) -> None:
        """Carry on in that closed database of today's format, which is moved over this one."""
        with self._turn:
            if fault := self.fault():
                raise fault
            self.close()
            try:
                with explained(self.path):
                    disk.move(path, self.path)
            finally:
                self._connect()
                self._take_over()
                self.stamp = self._saved_stamp()

    def _saved_stamp(self) -> str:
        return str(self.value(_SETTING, _STAMP) or "")

    def _connect(self) -> None:
        self._recalled.cache_clear()
        with explained(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._sql = sqlite3.connect(
                self.path, timeout=0.2, isolation_level=None, check_same_thread=False
            )
            self._file = self.path.stat()
        self.rows("PRAGMA locking_mode = EXCLUSIVE")
        self.rows("PRAGMA trusted_schema = OFF")
        # Without these, macOS leaves what it calls synced in the drive's cache.
        self.rows("PRAGMA fullfsync = ON")
        self.rows("PRAGMA checkpoint_fullfsync = ON")

    def _format(self) -> int:
        """0 for an empty file. Only reads, so that a file that is refused stays untouched."""
        version: int = self.value("PRAGMA user_version")
        used = version or self.rows("SELECT 1 FROM sqlite_master")
        if used and self.value("PRAGMA application_id") != APPLICATION_ID:
            raise self.damaged()
        if version > FORMAT:
            raise StoreError("data_too_new", path=str(self.path), found=version, known=FORMAT)
        if version < 0 or self.value("PRAGMA quick_check") != "ok":
            raise self.damaged()
        if not (disk.is_writable(self.path) and disk.is_writable(self.path.parent)):
            raise StoreError("data_read_only", path=str(self.path))
        return version

    def _take_over(self) -> None:
        self.rows("PRAGMA synchronous = FULL")
        if not self.value("PRAGMA page_count"):
            self.rows(f"PRAGMA auto_vacuum = {_INCREMENTAL}")
        self.rows("PRAGMA journal_mode = DELETE")  # folds in a write-ahead log, if one was left
        self.rows("PRAGMA journal_size_limit = 1000000")
        self.rows("PRAGMA secure_delete = FAST")  # or else erasing needs as much room as it frees
        with self._atomic():
            pass  # The lock stays.

    def _migrate(self, version: int) -> None:
        with self._atomic():
            for step in MIGRATIONS[version:]:
                step.run(self.rows)
            self.rows(f"PRAGMA application_id = {APPLICATION_ID}")
            self.rows(f"PRAGMA user_version = {FORMAT}")

    @contextmanager
    def _atomic(self) -> Iterator[None]:
        self._recalled.cache_clear()
        self.rows("BEGIN EXCLUSIVE")
        try:
            yield
            self.rows("COMMIT")
        finally:
            if self._sql.in_transaction:
                self.rows("ROLLBACK")


def _pause() -> None:
    """A lock that is taken again at once never reaches the thread that waits for it."""
    time.sleep(0.001)
