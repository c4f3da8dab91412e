"""Looks for damage in a database that has no checksum, wherever its data can be cross-checked."""

import json
import re
from collections.abc import Callable
from contextlib import closing
from datetime import datetime

from pydantic import TypeAdapter

from ..engine.fight import Fight
from . import fights, images, library
from .codec import Document
from .database import Database
from .failures import StoreError
from .history import History
from .patches import patched, to_fight

_SCHEMA = "SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY name"
_TICKETS = TypeAdapter(dict[str, int])
_LARGEST_ID = 2**30


def inspect(database: Database, rehearse: Callable[[Database], None]) -> None:
    """Raises `StoreError` unless all is well."""
    try:
        _check_structure(database)
        library.items(database)
        saved = fights.saved_fights(database)
        _require(database.setting("current") in ("", *(str(each.id) for each in saved)))
        for each in saved:
            _check_fight(database, each)
        _check_pictures(database)
        rehearse(database)
    except StoreError:
        raise
    except Exception as error:  # Damaged data can trip any line that reads it.
        raise database.damaged() from error


def _check_structure(database: Database) -> None:
    _require(database.rows("PRAGMA integrity_check") == [("ok",)])
    with closing(Database(database.path.with_name("model"))) as model:
        _require(database.rows(_SCHEMA) == model.rows(_SCHEMA))
    _require(not database.rows("PRAGMA foreign_key_check"))
    columns = database.rows(
        "SELECT tables.name, columns.name, lower(columns.type)"
        " FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.type != ''"
    )
    for table, column, kind in columns:
        odd = f"SELECT 1 FROM {table} WHERE typeof({column}) NOT IN (?, 'null') LIMIT 1"
        _require(not database.rows(odd, kind))
    _require(
        all(0 <= last < _LARGEST_ID for _, last in database.rows("SELECT * FROM sqlite_sequence"))
    )
    database.rows("SELECT * FROM settings")  # Reading is what finds text that isn't.


def _check_fight(database: Database, saved: fights.SavedFight) -> None:
    """Every entry, in force or undone, leads to a fight, and its revert leads back."""
    history = History(database, saved.id)
    fight = history.fight
    _require((saved.name, saved.phase, saved.round) == (fight.name, fight.phase, fight.round))
    datetime.fromtimestamp(saved.updated)
    tickets = database.value("SELECT tickets FROM fights WHERE id = ?", saved.id)
    _TICKETS.validate_json(tickets, strict=True)
    document: Document = {}
    before: Fight | None = None
    for number in range(1, history.revision + 1):
        query = "SELECT kind, patch, revert FROM log WHERE fight = ? AND number = ?"
        [(kind, patch, revert)] = database.rows(query, saved.id, number)
        _require(kind in (("play", "undo", "redo") if before else ("create",)))
        _require(not any(each.malformed for each in history.story(number).unknown))
        document = patched(document, json.loads(patch))
        if kind == "play":
            _require(to_fight(patched(document, json.loads(revert))) == before)
        before = to_fight(document)
        before.decisions()


def _check_pictures(database: Database) -> None:
    """Those under the fights, and those that an undo or a redo would bring back."""
    laid = "SELECT digest FROM backgrounds UNION SELECT digest FROM background_steps"
    for (digest,) in database.rows(laid):
        if digest and (file := images.file(database, digest)):
            media_type, data = file
            _require(digest == images.digest_of(data))
            _require(bool(re.fullmatch("image/[a-z]+", media_type)))


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("the data contradicts itself")
