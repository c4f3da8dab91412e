"""The list of saved fights, and their background pictures."""

from collections.abc import Collection
from dataclasses import astuple, dataclass
from typing import Literal

from ..engine.refusal import Refusal
from . import images
from .database import Database
from .images import Picture as Picture

Role = Literal["party", "file", "alone", "interlude", "draft"]
"""What a log is of.

- "party": a fight of the campaign's heroes.
- "file": a fight whose heroes came with their own sheets, and are the campaign's by name.
- "alone": a fight with a party of its own, such as an example. It never touches the campaign.
- "interlude": the campaign's heroes between two fights.
- "draft": an encounter in its editor.
"""
_STEPS = "FROM background_steps WHERE fight = ?"
_COLUMNS = "id, origin, name, phase, round, updated, deleted, campaign, role"


@dataclass(frozen=True, slots=True)
class SavedFight:
    id: int
    origin: str
    name: str
    phase: str
    round: int
    updated: float
    deleted: bool
    campaign: int
    role: Role


def saved_fights(
    database: Database, campaign: int | None = None, *, deleted: bool | None = None, most: int = -1
) -> list[SavedFight]:
    """The latest first, without interludes and drafts. None stands for any."""
    query = (
        f"SELECT {_COLUMNS} FROM fights WHERE role NOT IN ('interlude', 'draft')"
        " AND campaign = coalesce(?, campaign) AND deleted = coalesce(?, deleted)"
        " ORDER BY updated DESC, id DESC LIMIT ?"
    )
    return [SavedFight(*row) for row in database.rows(query, campaign, deleted, most)]


def saved_fight(database: Database, fight_id: int) -> SavedFight:
    if not (rows := database.rows(f"SELECT {_COLUMNS} FROM fights WHERE id = ?", fight_id)):
        raise Refusal("not_found")
    return SavedFight(*rows[0])


def set_deleted(database: Database, fight_id: int, deleted: bool) -> None:
    database.rows("UPDATE fights SET deleted = ? WHERE id = ?", deleted, fight_id)


def erase(database: Database, fight_id: int) -> None:
    """For good, if it is in the bin. Its id is never used again."""
    with database.transaction():
        if database.value("SELECT deleted FROM fights WHERE id = ?", fight_id):
            erase_log(database, fight_id)
            database.rows("DELETE FROM fights WHERE id = ?", fight_id)


def erase_log(database: Database, fight_id: int) -> None:
    """With its pictures."""
    with database.transaction():
        database.rows(f"DELETE {_STEPS}", fight_id)
        lay_picture(database, fight_id, None)
        database.rows("DELETE FROM log WHERE fight = ?", fight_id)


def was_played(database: Database, request: str) -> bool:
    return bool(database.rows("SELECT 1 FROM log WHERE request = ?", request))


def picture(database: Database, fight_id: int) -> Picture | None:
    query = "SELECT digest, width, height FROM backgrounds WHERE fight = ?"
    rows = database.recall(query, fight_id)
    return Picture(*rows[0]) if rows else None


def picture_file(database: Database, fight_id: int) -> tuple[str, bytes] | None:
    """Its media type and content."""
    found = picture(database, fight_id)
    return images.file(database, found.digest) if found else None


def set_picture(
    database: Database, fight_id: int, media_type: str, data: bytes, size: tuple[float, float]
) -> None:
    with database.transaction():
        lay_picture(database, fight_id, Picture(images.add(database, media_type, data), *size))


def lay_picture(database: Database, fight_id: int, laid: Picture | None) -> None:
    """One whose file is stored already, or none. No undo takes it back: see `change_picture`."""
    with database.transaction():
        database.rows("DELETE FROM backgrounds WHERE fight = ?", fight_id)
        if laid:
            database.rows("INSERT INTO backgrounds VALUES (?, ?, ?, ?)", fight_id, *astuple(laid))
        images.erase_unused(database)


def change_picture(
    database: Database, fight_id: int, laid: Picture | None, entry: int, done: Collection[int]
) -> None:
    """As part of that new entry of the log, which comes after those `done`.

    What the others changed can no longer be redone, and their files are let go.
    """
    with database.transaction():
        for (number,) in database.rows(f"SELECT number {_STEPS}", fight_id):
            if number not in done:
                database.rows(f"DELETE {_STEPS} AND number = ?", fight_id, number)
        for kind, then in (("undo", picture(database, fight_id)), ("redo", laid)):
            row = (fight_id, entry, kind, *(astuple(then) if then else (None, None, None)))
            database.insert("background_steps", [row])
        lay_picture(database, fight_id, laid)


def follow_travel(database: Database, fight_id: int, entry: int, kind: str) -> None:
    """Lay what an "undo" or a "redo" of that entry brings back, if it changed the picture."""
    query = f"SELECT digest, width, height {_STEPS} AND number = ? AND kind = ?"
    for row in database.rows(query, fight_id, entry, kind):
        lay_picture(database, fight_id, Picture(*row) if row[0] else None)


def widening(database: Database, fight_id: int, entry: int) -> float:
    """How many times wider that entry made a picture that it kept."""
    widths = dict(database.rows(f"SELECT kind, width {_STEPS} AND number = ?", fight_id, entry))
    return float(widths["redo"] / widths["undo"])
