"""The logs of the encounters' editor, which the list of saved fights leaves out.

A draft's origin is the id of its library item, and is empty until a new encounter has one.
"""

import time

from . import fights
from .database import Database

_UNTOUCHED_SECONDS = 30 * 24 * 3600


def of_item(database: Database, item_id: int) -> int | None:
    query = "SELECT max(id) FROM fights WHERE role = 'draft' AND origin = ?"
    found: int | None = database.value(query, str(item_id))
    return found


def item_of(database: Database, draft_id: int) -> int | None:
    """0 for a new encounter that has no item yet, None if there is no such draft."""
    rows = database.rows("SELECT origin FROM fights WHERE role = 'draft' AND id = ?", draft_id)
    return int(rows[0][0] or 0) if rows else None


def set_item(database: Database, draft_id: int, item_id: int) -> None:
    database.rows("UPDATE fights SET origin = ? WHERE id = ?", str(item_id), draft_id)


def live_version(database: Database, item_id: int) -> int | None:
    """That encounter, or the one that has replaced it. None if it is in the bin, or erased."""
    found: int | None = database.value(
        "SELECT id FROM library WHERE kind = 'encounter' AND deleted = 0"
        " AND line = (SELECT line FROM library WHERE id = ?) ORDER BY id != ?, id DESC",
        *(item_id, item_id),
    )
    return found


def clear(database: Database, draft_id: int) -> None:
    database.rows("DELETE FROM log WHERE fight = ?", draft_id)


def erase(database: Database, draft_id: int) -> None:
    with database.transaction():
        fights.set_deleted(database, draft_id, True)
        fights.erase(database, draft_id)


def retire(database: Database, draft_id: int) -> None:
    """One that another has replaced. A page may know a new encounter by its first draft's id."""
    query = "SELECT min(id) FROM fights WHERE role = 'draft' AND origin = ?"
    if draft_id == database.value(query, str(item_of(database, draft_id))):
        fights.erase_log(database, draft_id)
    else:
        erase(database, draft_id)


def erase_leftovers(database: Database) -> None:
    """Those whose item is erased, and the new encounters that were left untouched long ago."""
    query = (
        "SELECT id FROM fights WHERE role = 'draft' AND CASE origin WHEN '' THEN updated < ?"
        " ELSE CAST(origin AS INTEGER) NOT IN (SELECT id FROM library) END"
    )
    for (draft_id,) in database.rows(query, time.time() - _UNTOUCHED_SECONDS):
        erase(database, draft_id)
