"""The files of pictures, each kept once under its digest, whatever uses it."""

from dataclasses import dataclass
from hashlib import sha256

from .database import Database


@dataclass(frozen=True, slots=True)
class Picture:
    """A map's background, laid from (0, 0) over that many metres."""

    digest: str
    width: float
    height: float


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def add(database: Database, media_type: str, data: bytes) -> str:
    """Returns its digest."""
    digest = digest_of(data)
    database.rows("INSERT OR IGNORE INTO images VALUES (?, ?, ?)", digest, media_type, data)
    return digest


def file(database: Database, digest: str) -> tuple[str, bytes] | None:
    """Its media type and content."""
    rows = database.rows("SELECT media_type, data FROM images WHERE digest = ?", digest)
    return rows[0] if rows else None


def erase_unused(database: Database) -> None:
    database.rows(
        "DELETE FROM images WHERE digest NOT IN (SELECT digest FROM backgrounds"
        " UNION SELECT digest FROM background_steps WHERE digest IS NOT NULL"
        " UNION SELECT portrait FROM heroes"
        " UNION SELECT json_extract(picture, '$.digest') FROM library WHERE picture != '')"
    )
