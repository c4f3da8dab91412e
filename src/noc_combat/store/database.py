"""The one SQLite file: opening it safely, transactions, and named settings."""

import errno
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..engine.refusal import Refusal

FILE_NAME = "noc.sqlite3"
APPLICATION_ID = int.from_bytes(b"NOCc")
MIGRATIONS = (
    """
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
    """,
)
"""Script n takes a database from format n to n + 1. A released script never changes."""
FORMAT = len(MIGRATIONS)
_CAUSES = {
    sqlite3.SQLITE_BUSY: "data_in_use",
    sqlite3.SQLITE_LOCKED: "data_in_use",
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "disk_error",
    sqlite3.SQLITE_IOERR_LOCK: "data_read_only",
    sqlite3.SQLITE_READONLY: "data_read_only",
    sqlite3.SQLITE_CANTOPEN: "data_read_only",
    sqlite3.SQLITE_PERM: "data_read_only",
}


class StoreError(Refusal):
    """The data can't be read or written. What was stored before is as it was."""


class Database:
    """Holds the file's lock for as long as it is open, which keeps a second table out."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._sql = sqlite3.connect(path, 0.2, isolation_level=None, check_same_thread=False)
        try:
            self._open()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._sql.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._sql.execute(query, values).fetchall()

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
        if self._sql.in_transaction:
            yield
            return
        self.rows("BEGIN IMMEDIATE")
        try:
            yield
            self.rows("COMMIT")
        finally:
            if self._sql.in_transaction:
                self.rows("ROLLBACK")

    def setting(self, key: str) -> str:
        return str(self.value("SELECT value FROM settings WHERE key = ?", key) or "")

    def set(self, key: str, value: str) -> None:
        self.rows("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value)

    def copy_to(self, other: sqlite3.Connection) -> None:
        with self._explained():
            self._sql.backup(other)

    def damaged(self) -> StoreError:
        return StoreError("data_damaged", path=str(self.path))

    def _open(self) -> None:
        self.rows("PRAGMA locking_mode = EXCLUSIVE")
        self.rows("PRAGMA trusted_schema = OFF")
        version = self.value("PRAGMA user_version")
        used = version or self.rows("SELECT 1 FROM sqlite_master")
        if used and self.value("PRAGMA application_id") != APPLICATION_ID:
            raise self.damaged()
        if version > FORMAT:
            raise StoreError("data_too_new", path=str(self.path), found=version, known=FORMAT)
        if version < 0 or self.value("PRAGMA quick_check") != "ok":
            raise self.damaged()
        self.rows("PRAGMA journal_mode = WAL")
        self.rows("PRAGMA synchronous = FULL")
        with self.transaction():
            for script in MIGRATIONS[version:]:
                for statement in script.split(";"):
                    self.rows(statement)
            if version < FORMAT:
                self.rows(f"PRAGMA application_id = {APPLICATION_ID}")
                self.rows(f"PRAGMA user_version = {FORMAT}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0)
            cause = _CAUSES.get(code) or _CAUSES.get(code & 0xFF, "data_damaged")
            raise StoreError(cause, path=str(self.path)) from error
        except OSError as error:
            cause = "disk_full" if error.errno == errno.ENOSPC else "data_read_only"
            raise StoreError(cause, path=str(self.path)) from error
