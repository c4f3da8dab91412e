"""One saved fight: an append-only log, in which undo and redo are entries too."""

import json
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from typing import Literal

from ..engine.fight import Fight
from ..engine.refusal import Refusal
from ..engine.state import State
from . import fights, stories
from .codec import UNDECODABLE, Document, to_text
from .database import Database
from .failures import StoreError
from .fights import Role
from .patches import difference, patched, to_document, to_fight
from .stories import Story as Story

Kind = Literal["create", "play", "undo", "redo"]
_CREATION = 1
"""The number of the first entry."""


class History:
    """`fight` changes only once the entry that changes it is written."""

    def __init__(self, database: Database, fight_id: int) -> None:
        self._database = database
        self.id = fight_id
        self.revision = 0
        self.latest: Kind = "create"
        """What the last entry is."""
        self.done: list[int] = []
        """The entries in force, oldest first."""
        self.undone: list[int] = []
        self.redo_through: int | None = None
        """The last entry of the several that were just undone at once."""
        self._document: Document = {}
        if not (found := database.rows("SELECT tickets, role FROM fights WHERE id = ?", fight_id)):
            raise Refusal("not_found")
        tickets = found[0][0]
        self.role: Role = found[0][1]
        query = "SELECT kind, patch FROM log WHERE fight = ? ORDER BY number"
        with self._decoding():
            self._tickets: dict[str, int] = json.loads(tickets)
            for kind, patch in database.rows(query, fight_id):
                self._document = patched(self._document, json.loads(patch))
                self._count(kind)
            self.fight = to_fight(self._document)
        # With any field that was added since the fight was saved, so that undo restores it too.
        self._document = to_document(self.fight) if self.revision else {}

    @classmethod
    def create(
        cls, database: Database, fight: Fight, campaign: int, role: Role, origin: str = ""
    ) -> "History":
        with database.transaction():
            query = "INSERT INTO fights (campaign, role, origin) VALUES (?, ?, ?)"
            database.rows(query, campaign, role, origin)
            return cls.begin(database, database.last_id(), fight)

    @classmethod
    def begin(cls, database: Database, fight_id: int, fight: Fight) -> "History":
        """Write the first entry of an empty log."""
        history = cls(database, fight_id)
        history._append("create", fight, Story(), None, ())
        return history

    def ticket(self, who: str) -> str:
        """Changes whenever that combatant is asked something new, and at no other time."""
        return f"{self.id}.{self._tickets.get(who, 0)}"

    def record(self, fight: Fight, story: Story, request: str | None = None) -> None:
        self._append("play", fight, story, request, story.answerers)

    def undo(self, request: str | None = None) -> None:
        if not self.done:
            raise Refusal("nothing_to_undo")
        self._travel("undo", self.done[-1], request)

    def redo(self, request: str | None = None) -> None:
        if not self.undone:
            raise Refusal("nothing_to_redo")
        self._travel("redo", self.undone[-1], request)

    def span(self, do: Literal["undo", "redo"], through: int | None) -> int:
        """How many entries it takes to get that far, or else to travel one whole step."""
        entries = (self.done if do == "undo" else self.undone)[::-1]
        if through is not None:
            if through not in entries:
                raise Refusal("stale")
            return entries.index(through) + 1
        return 1 + sum(1 for _ in takewhile(self._follows, entries[do == "redo" :]))

    def _follows(self, number: int) -> bool:
        with suppress(StoreError):
            return self.story(number).follows
        return False

    def story(self, number: int) -> Story:
        with self._decoding():
            return stories.to_story(self._read("story", number))

    def fight_before(self, number: int) -> Fight:
        """The fight as it stood before one of the entries in force."""
        document: Document = {}
        with self._decoding():
            for earlier in (_CREATION, *self.done[: self.done.index(number)]):
                document = patched(document, json.loads(self._read("patch", earlier)))
            return to_fight(document)

    def progress(self) -> Iterator[tuple[int, State]]:
        """Each entry in force, and the state that it led to, without the combatants."""
        document: Document = {}
        for number in (_CREATION, *self.done):
            with self._decoding():
                document |= json.loads(self._read("patch", number)) | {"combatants": {}}
                state = to_fight(document)
            if number != _CREATION:
                yield number, state

    def wounds_before(self, number: int) -> dict[str, int]:
        """Of each combatant whose wounds that entry changed."""
        with self._decoding():
            sheets = json.loads(self._read("revert", number)).get("combatants", {})
            return {name: was["wounds"] for name, was in sheets.items() if was and "wounds" in was}

    def widening(self, number: int) -> float:
        """Of the map's picture, by an entry that set its scale."""
        with self._decoding():
            return fights.widening(self._database, self.id, number)

    def _read(self, column: str, number: int) -> str:
        query = f"SELECT {column} FROM log WHERE fight = ? AND number = ?"
        return str(self._database.value(query, self.id, number))

    def _travel(self, kind: Kind, number: int, request: str | None) -> None:
        patch = self._read("revert" if kind == "undo" else "patch", number)
        with self._decoding():
            fight = to_fight(patched(self._document, json.loads(patch)))
        with self._database.transaction():
            fights.follow_travel(self._database, self.id, number, kind)
            self._append(kind, fight, Story(), request, self._answerers(number))

    def _answerers(self, number: int) -> Iterable[str]:
        """Where the story can't say who answered, it may have been anyone."""
        with suppress(StoreError):
            story = self.story(number)
            if not any(isinstance(each, stories.Unknown) for each in story.commands):
                return story.answerers
        return self.fight.combatants

    def _append(
        self, kind: Kind, fight: Fight, story: Story, request: str | None, renewed: Iterable[str]
    ) -> None:
        document = to_document(fight)
        patch = difference(self._document, document)
        revert = difference(document, self._document) if kind == "play" else {}
        unchanged = _questions(self.fight)
        for who in renewed:
            unchanged.pop(who, None)
        tickets = self._tickets | {
            who: self._tickets.get(who, 0) + 1
            for who, question in _questions(fight).items()
            if unchanged.get(who) != question
        }
        entry = (to_text(patch), to_text(revert), stories.to_text(story))
        with self._database.transaction():
            self._database.insert("log", [(self.id, self.revision + 1, request, kind, *entry)])
            self._database.rows(
                "UPDATE fights SET name = ?, phase = ?, round = ?, tickets = ?, updated = ?"
                " WHERE id = ?",
                *(fight.name, fight.phase, fight.round, json.dumps(tickets), time.time(), self.id),
            )
        self.fight, self._document, self._tickets = fight, document, tickets
        self._count(kind)

    def _count(self, kind: Kind) -> None:
        self.revision, self.latest, self.redo_through = self.revision + 1, kind, None
        if kind == "play":
            self.done.append(self.revision)
            self.undone.clear()
        elif kind == "undo":
            self.undone.append(self.done.pop())
        elif kind == "redo":
            self.done.append(self.undone.pop())

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except UNDECODABLE as error:
            raise self._database.damaged() from error


def _questions(fight: Fight) -> dict[str, tuple[str, object]]:
    return {
        each.who: (each.question, each.test and each.test.purpose) for each in fight.decisions()
    }
