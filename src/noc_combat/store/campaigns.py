"""Campaigns and their heroes, and what a fight found of them when it took them in hand."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, TypeVar

from ..engine.combatants import Character
from ..engine.refusal import Refusal
from ..engine.rules import DEFAULT_RULES, Rules
from . import codec
from .database import Database

Standing = Literal["member", "binned", "unborn"]
"""An "unborn" hero came with a step that was undone, or with a fight that was set aside."""
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Lot:
    """What a campaign's fights hand on to one another, besides the heroes' sheets."""

    fiel: int = 0
    menace: int = 0
    effects_owed: int = 0
    last_fight: int = 0
    """The last one to end."""
    last_party: tuple[int, ...] = ()
    """The heroes who ended it."""
    unplayed: dict[int, Character] = field(default_factory=dict)
    """The heroes of format 1's library who have ended no fight, as it had them."""


@dataclass(frozen=True, slots=True)
class CampaignState:
    rules: Rules = DEFAULT_RULES
    lot: Lot = Lot()
    current: int = 0
    """The fight or the interlude that is on the table."""
    holder: int = 0
    """The one whose every step is written to the heroes' sheets."""


@dataclass(frozen=True, slots=True)
class SavedCampaign:
    id: int
    name: str
    """Empty for the first one, until the Loi names it."""
    deleted: bool


@dataclass(frozen=True, slots=True)
class Hero:
    id: int
    sheet: Character
    standing: Standing = "member"
    portrait: str = ""
    """The digest of an image."""
    lost_hope: bool = False
    """It has given up some Ferveur, which a file's own sheet then doesn't give back."""


@dataclass(slots=True)
class Outset:
    """What abandoning a fight goes back to."""

    lot: Lot
    sheets: dict[int, Character] = field(default_factory=dict)
    born: list[int] = field(default_factory=list)
    """The heroes who joined the campaign through this fight."""
    given_back: bool = False
    """The campaign went back to it."""
    caught_up: int = 0
    """The entry of the log that brought the fight up to it."""
    displaced: dict[int, dict[int, Character]] = field(default_factory=dict)
    """By entry, the sheets of the heroes that it brought in with other values than their own."""
    lost_hope: list[int] = field(default_factory=list)
    """The heroes who first gave up some Ferveur in this fight."""
    damaged: bool = False
    """It stands in for one that can't be read: there is nothing to go back to."""


def saved_campaigns(database: Database) -> list[SavedCampaign]:
    rows = database.rows("SELECT id, name, deleted FROM campaigns ORDER BY id")
    return [SavedCampaign(number, name, bool(deleted)) for number, name, deleted in rows]


def add(database: Database, name: str, state: CampaignState) -> int:
    database.insert("campaigns", [(None, name, _text(state), False)])
    return database.last_id()


def load(database: Database, campaign: int) -> tuple[str, CampaignState]:
    if not (rows := database.rows("SELECT name, state FROM campaigns WHERE id = ?", campaign)):
        raise Refusal("not_found")
    return rows[0][0], _decoded(database, CampaignState, rows[0][1])


def save(database: Database, campaign: int, name: str, state: CampaignState) -> None:
    query = "UPDATE campaigns SET name = ?, state = ? WHERE id = ?"
    database.rows(query, name, _text(state), campaign)


def set_deleted(database: Database, campaign: int, deleted: bool) -> None:
    database.rows("UPDATE campaigns SET deleted = ? WHERE id = ?", deleted, campaign)


def heroes(database: Database, campaign: int) -> list[Hero]:
    query = "SELECT id, sheet, standing, portrait, lost_hope FROM heroes WHERE campaign = ?"
    return [
        Hero(number, _decoded(database, Character, sheet), standing, portrait, bool(lost))
        for number, sheet, standing, portrait, lost in database.rows(
            f"{query} ORDER BY id", campaign
        )
    ]


def save_hero(database: Database, campaign: int, hero: Hero) -> int:
    """Returns its id, which is new if it had none."""
    row = (hero.id or None, campaign, hero.standing, _text(hero.sheet), hero.portrait)
    database.rows("INSERT OR REPLACE INTO heroes VALUES (?, ?, ?, ?, ?, ?)", *row, hero.lost_hope)
    return database.last_id()


def outset(database: Database, fight_id: int) -> Outset | None:
    """None for a fight that never held the campaign's heroes."""
    rows = database.rows("SELECT campaign, CAST(outset AS BLOB) FROM fights WHERE id = ?", fight_id)
    if not rows or not rows[0][1]:
        return None
    [(campaign, text)] = rows
    known = {row[0] for row in database.rows("SELECT id FROM heroes WHERE campaign = ?", campaign)}
    with suppress(*codec.UNDECODABLE):
        if (found := _outset_in(text)).sheets.keys() <= known:
            return found
    return Outset(load(database, campaign)[1].lot, damaged=True)


@lru_cache(maxsize=1)
def _outset_in(text: bytes) -> Outset:
    """Read at every step of a fight, and shared: never change it."""
    return codec.decode(Outset, json.loads(text))


def save_outset(database: Database, fight_id: int, found: Outset) -> None:
    database.rows("UPDATE fights SET outset = ? WHERE id = ?", _text(found), fight_id)


def _text(value: object) -> str:
    return codec.to_text(codec.encode(type(value), value))


def _decoded(database: Database, shape: type[_T], text: str) -> _T:
    try:
        return codec.decode(shape, json.loads(text))
    except codec.UNDECODABLE as error:
        raise database.damaged() from error
