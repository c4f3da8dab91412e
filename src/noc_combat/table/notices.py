"""Why a phone has no seat, kept for whenever it next looks."""

import json
from typing import Literal, NamedTuple

from ..store.database import Database

Why = Literal["freed", "moved", "dismissed", "declined", "elsewhere", "lapsed"]
"""The Loi freed the seat, gave it to another phone, dismissed the hero, turned down a claim, or
opened another campaign; or else nothing is known of that token any more."""
_SETTING = "key:notices"
_KEPT = 50


class Notice(NamedTuple):
    why: Why
    hero: str = ""


class Notices:
    """By the token that the phone holds."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, token: str) -> Notice | None:
        return self._all().get(token)

    def leave(self, token: str, notice: Notice | None) -> None:
        """In place of the one before."""
        kept = [each for each in self._all().items() if each[0] != token]
        kept += [(token, notice)] if notice else []
        self._database.set(_SETTING, json.dumps(dict(kept[-_KEPT:])))

    def _all(self) -> dict[str, Notice]:
        stored = json.loads(self._database.setting(_SETTING) or "{}")
        return {token: Notice(*each) for token, each in stored.items()}
