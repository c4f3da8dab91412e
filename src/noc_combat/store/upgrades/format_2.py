"""From format 1 to format 2. The library's bodies are good as they are.

- `turns` and `attack_floor` move from the fight into its `rules`.
- Corrections become `verbatim`, which is how format 1 played them.
- Combatants get the `delayed` and the `first_round` that the events tell of.
- Fights and seats go to campaign 1, which `table/first_campaign.py` then creates.
- The pictures' files move to `images`, which fights, encounters and heroes share.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from ..codec import UNDECODABLE, Document
from .rewriting import Entry, Upgrade

_SQL = """
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE heroes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns,
    standing TEXT NOT NULL,
    sheet TEXT NOT NULL,
    portrait TEXT NOT NULL,
    lost_hope INTEGER NOT NULL
);
ALTER TABLE fights ADD COLUMN campaign INTEGER NOT NULL DEFAULT 1;
ALTER TABLE fights ADD COLUMN role TEXT NOT NULL DEFAULT 'file';
ALTER TABLE fights ADD COLUMN outset TEXT NOT NULL DEFAULT '';
ALTER TABLE library ADD COLUMN saved REAL NOT NULL DEFAULT 0;
ALTER TABLE library ADD COLUMN line INTEGER NOT NULL DEFAULT 0;
ALTER TABLE library ADD COLUMN picture TEXT NOT NULL DEFAULT '';
UPDATE library SET line = id;
CREATE INDEX library_by_kind ON library (kind, deleted, saved);
ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    token TEXT PRIMARY KEY,
    hero TEXT NOT NULL,
    campaign INTEGER NOT NULL,
    UNIQUE (campaign, hero)
);
INSERT INTO seats SELECT token, hero, 1 FROM old_seats;
DROP TABLE old_seats;
CREATE TABLE images (digest TEXT PRIMARY KEY, media_type TEXT NOT NULL, data BLOB NOT NULL);
INSERT OR IGNORE INTO images SELECT digest, media_type, data FROM pictures;
CREATE TABLE backgrounds (
    fight INTEGER PRIMARY KEY REFERENCES fights,
    digest TEXT NOT NULL REFERENCES images,
    width REAL NOT NULL,
    height REAL NOT NULL
);
CREATE TABLE background_steps (
    fight INTEGER NOT NULL REFERENCES fights,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    digest TEXT REFERENCES images,
    width REAL,
    height REAL,
    PRIMARY KEY (fight, number, kind)
);
INSERT INTO backgrounds SELECT fight, digest, width, height FROM pictures;
DROP TABLE pictures
"""
_MOVED = ("turns", "attack_floor")
_DELAY_BONUS = 2
_ADDED = ("delayed", "first_round")


class _Someone(NamedTuple):
    entry: int = 0
    delayed: int = 0
    first_round: int = 1


@dataclass(slots=True)
class _Moment:
    """As much of a fight as the upgrade needs."""

    rules: Document = field(default_factory=dict)
    round: int = 0
    everyone: dict[str, _Someone] = field(default_factory=dict)


def _rewrite(entries: list[Entry]) -> None:
    now = _Moment()
    earlier: list[_Moment] = []
    undone: list[_Moment] = []
    for entry in entries:
        if entry.patch is None:
            raise ValueError("a fight that lacks a patch can't be opened")
        before = now
        if entry.kind == "undo":
            undone.append(before)
            now = earlier.pop()
        else:
            earlier.append(before)
            now = undone.pop() if entry.kind == "redo" else _after(before, entry.patch, entry.story)
        _complete(entry.patch, before, now)
        with suppress(*UNDECODABLE):
            if entry.kind == "play" and entry.revert is not None:
                _complete(entry.revert, now, before)
        with suppress(*UNDECODABLE):
            for command in (entry.story or {})["commands"]:
                if command["do"] == "correct":
                    command["verbatim"] = True


def _after(before: _Moment, patch: Document, story: Document | None) -> _Moment:
    everyone = before.everyone.copy()
    sheets = patch.get("combatants", {})
    gone = [everyone.pop(name) for name, sheet in sheets.items() if sheet is None]
    renamed = {each.entry: each for each in gone}
    for name, sheet in sheets.items():
        if sheet is not None and name not in everyone:
            everyone[name] = renamed.get(sheet["entry"], _Someone(sheet["entry"]))
    with suppress(*UNDECODABLE):
        _follow((story or {})["events"], everyone, before.round)
    rules = before.rules | {key: patch[key] for key in _MOVED if key in patch}
    return _Moment(rules, patch.get("round", before.round), everyone)


def _follow(events: list[Document], everyone: dict[str, _Someone], this_round: int) -> None:
    for event in events:
        match event:
            case {"kind": "noted", "news": "round", "value": int(this_round)}:
                everyone |= {n: e._replace(delayed=0) for n, e in everyone.items() if e.delayed}
            case {"kind": "acted", "action": "delay", "who": who}:
                everyone[who] = everyone[who]._replace(delayed=everyone[who].delayed + _DELAY_BONUS)
            case {"kind": "corrected", "changes": {"initiative": _}, "who": str(who)}:
                everyone[who] = everyone[who]._replace(delayed=0)
            case {"kind": "rolled", "purpose": "initiative", "who": who}:
                everyone[who] = everyone[who]._replace(first_round=this_round or 1)


def _complete(patch: Document, start: _Moment, end: _Moment) -> None:
    """Make a patch of format 1 lead from `start` to `end` in format 2."""
    if [patch.pop(key) for key in _MOVED if key in patch]:
        patch["rules"] = end.rules
    for name, someone in end.everyone.items():
        if someone is not (was := start.everyone.get(name, _Someone())):
            for key in _ADDED:
                if (value := getattr(someone, key)) != getattr(was, key):
                    patch.setdefault("combatants", {}).setdefault(name, {})[key] = value


FORMAT_2 = Upgrade(log=_rewrite, sql=_SQL)
