"""A backup is a copy of the database, less the keys that open the table."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ..engine.refusal import Refusal
from . import fights, library
from .database import APPLICATION_ID, Database, StoreError
from .history import History

SUFFIX = "nocbackup"
_CONTENT = ("fights", "log", "pictures", "library")
_APPLICATION_ID_AT = slice(68, 72)
_NOT_A_KEY = "key NOT LIKE 'key:%'"


def backup(database: Database) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "backup")
        _write(database, path)
        return path.read_bytes()


def restore(database: Database, data: bytes) -> Path:
    """Replace everything but the keys and seats. Returns the copy kept of what was there."""
    with (
        TemporaryDirectory() as folder,
        closing(_checked(Path(folder, "backup"), data, database)) as source,
    ):
        kept = database.path.with_name(f"noc-{time.strftime('%Y%m%d-%H%M%S')}.{SUFFIX}")
        while kept.exists():
            kept = kept.with_stem(f"{kept.stem}+")
        _write(database, kept)
        with database.transaction():
            database.rows(f"DELETE FROM settings WHERE {_NOT_A_KEY}")
            database.insert("settings", source.rows(f"SELECT * FROM settings WHERE {_NOT_A_KEY}"))
            for table in _CONTENT:
                database.rows(f"DELETE FROM {table}")
                database.insert(table, source.rows(f"SELECT * FROM {table}"))
    return kept


def _write(database: Database, path: Path) -> None:
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as copy:
            database.copy_to(copy)
            copy.executescript(
                "PRAGMA journal_mode = DELETE; DELETE FROM seats;"
                f"DELETE FROM settings WHERE NOT {_NOT_A_KEY}; VACUUM"
            )
    except sqlite3.Error as error:
        raise StoreError("disk_error", path=str(path)) from error


def _checked(path: Path, data: bytes, model: Database) -> Database:
    """The backup, brought to today's format, once all that it holds is known to open."""
    # SQLite takes a file that is too short for an empty database.
    if data[_APPLICATION_ID_AT] != APPLICATION_ID.to_bytes(4):
        raise Refusal("not_a_backup")
    source = None
    try:
        path.write_bytes(data)
        source = Database(path)
        for table in ("settings", *_CONTENT):
            columns = f"PRAGMA table_info({table})"
            if source.rows(columns) != model.rows(columns):
                raise source.damaged()
        library.items(source)
        for saved in fights.saved_fights(source):
            history = History(source, saved.id)
            for number in history.done:
                history.story(number)
    except OSError as error:
        raise StoreError("disk_error", path=str(path)) from error
    except StoreError as error:
        if source:
            source.close()
        too_new = error.code == "data_too_new"
        raise Refusal("backup_too_new" if too_new else "not_a_backup") from error
    return source
