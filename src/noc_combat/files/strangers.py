"""Recognises files that are none of ours, so that each can be told what it is."""

import re
from pathlib import PurePath

from .parsing.vocabulary import Words
from .pictures import is_picture

_SIGNATURES = {
    b"%PDF": "is-pdf",
    b"SQLite format 3\0": "is-backup",
    b"{\\rtf": "is-document",
    b"\x1f\x8b": "is-archive",
    b"7z\xbc\xaf": "is-archive",
    b"Rar!\x1a": "is-archive",
}
_START = 4000
_NEDB = re.compile(r'(?=\{.*"_id" ?:).*\}\n+\{')
_MARKUP = re.compile(r"\s*<[!?a-z]", re.I)
_JOURNAL = re.compile(r"#( .*)?\n\n(> .*\n\n)?(## .*\n\n)*(- [^{]|$)")
_KEY = re.compile(r"""^[ \t{-]*["']?([^\W\d]+)["']?\s?:""", re.M)
_FIGHT_KEYS = Words(["format", "name", "side", "combatants", "weapons", "script"])
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def by_signature(data: bytes) -> str | None:
    """The code of the message that says what it is, if its first bytes tell."""
    if is_picture(data):
        return "is-picture"
    return next((code for start, code in _SIGNATURES.items() if data.startswith(start)), None)


def by_text(name: str, text: str) -> str | None:
    """The same for a text that could not be read. None if it was meant as a fight or an actor."""
    suffix, start = PurePath(name).suffix.lower(), text[:_START]
    if _MARKUP.match(start):
        return "is-markup"
    if suffix == ".db" or _NEDB.match(text):
        return "is-nedb"
    if suffix in (".yaml", ".yml", ".json") and not _JOURNAL.match(start):
        return None
    if any(map(_FIGHT_KEYS.find, _KEY.findall(start))):
        return None
    if suffix in _WORKBOOKS:
        return "is-text"
    return "is-journal" if suffix == ".md" or _JOURNAL.match(start) else "not-text"
