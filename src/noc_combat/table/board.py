"""One log that the Loi plays on: the table's fight, or an encounter in its editor."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any

from ..engine.combatants import Character
from ..engine.commands import Move
from ..engine.fight import Fight
from ..engine.refusal import Refusal
from ..engine.rules import Rules
from ..store import fights
from ..store.database import Database
from ..store.history import History
from ..text.translator import Translator
from ..views.cards import Controls
from ..views.screen import ScreenView, screen_view
from ..views.viewer import Viewer
from . import footing, permissions
from .draft import Draft
from .library import Library
from .pilot import Pilot
from .requests import Piloting, Reinforce, Request, Travel


class Board(ABC):
    """Use it from one thread. Every change is saved, then `listeners` are told."""

    def __init__(self, database: Database, random: Random) -> None:
        self.database, self.random = database, random
        self.library = Library(database)
        self.listeners: list[Callable[[], None]] = []
        self.current: History | None = None
        self.pilot = Pilot(self)

    @property
    @abstractmethod
    def rules(self) -> Rules:
        """The house rules. A fight keeps those that it began with."""

    @property
    def history(self) -> History:
        if self.current is None:
            raise Refusal("no_fight")
        return self.current

    @property
    def fight(self) -> Fight | None:
        return self.current.fight if self.current else None

    def is_on(self, option: str) -> bool:
        """The options are "odds" and "carry"; both start on."""
        return self.database.setting(option) != "off"

    def switch(self, option: str, on: bool) -> None:
        with self.changing():
            self.database.set(option, "on" if on else "off")

    def screen_view(
        self, viewer: Viewer, t: Translator, touched: Mapping[str, Controls]
    ) -> ScreenView | None:
        if self.current is None:
            return None
        picture = fights.picture(self.database, self.current.id)
        return screen_view(self.current, viewer, t, picture, touched, with_odds=self.is_on("odds"))

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One transaction. If it fails, what is in memory goes back to what is on disk."""
        before, course = self._in_memory(), self.pilot.course
        try:
            with self.database.transaction():
                yield
        except BaseException:
            self.pilot.course = course
            if self._in_memory() != before:
                self._reload()
            raise
        self.tell_listeners()

    def submit(self, viewer: Viewer, request: Request) -> None:
        permissions.check_sender(viewer, request)
        history, command = self.history, request.command
        named = [history.id, viewer.hero, request.ticket, request.id]
        key = json.dumps(named) if request.id else None
        if key and fights.was_played(self.database, key):
            return
        permissions.check_ticket(history, request)
        if isinstance(command, Travel):
            self._travel(history, command, key)
        elif isinstance(command, Piloting):
            with self.changing():
                self.pilot.carry_out(command, key)
        else:
            with self.step(history, key) as draft:
                if request.by_page and isinstance(command, Move):
                    footing.check_move(draft.fight, command, by_player=not viewer.is_loi)
                draft.carry_out(command, request.dice, by_player=not viewer.is_loi)
                if request.by_page:
                    footing.follow(draft, history.fight)

    @contextmanager
    def step(self, history: History, key: str | None = None) -> Iterator[Draft]:
        """What is played on the draft, if anything, is one entry that one undo takes back."""
        with self.changing():
            yield (draft := self.draft(history))
            if draft.commands:
                self.record(history, draft, key)
                if history is self.current:
                    self.pilot.follow(draft)

    def draft(self, history: History) -> Draft:
        draft = Draft(history.fight, self.random)
        self._admit(history, draft.fight)
        return draft

    def record(self, history: History, draft: Draft, key: str | None = None, **marks: Any) -> None:
        """Within `changing`. `marks` are those of a `Story`."""
        before = history.fight
        self._admit(history, draft.fight)
        history.record(draft.fight, replace(draft.story(), **marks), key)
        self._follow(history, before)

    def _travel(self, history: History, command: Travel, key: str | None) -> None:
        undoing, latest = command.do == "undo", history.done[-1:]
        with self.changing():
            for _ in range(history.span(command.do, command.through)):
                before = history.fight
                (history.undo if undoing else history.redo)(key)
                self._follow(history, before)
                key = None
            history.redo_through = latest[0] if undoing and command.through else None
            self.pilot.hold()

    def bring_in(self, characters: Sequence[Character]) -> None:
        with self.step(self.history) as draft:
            for character in characters:
                draft.carry_out(Reinforce(self.entering(character)))
            footing.follow(draft, self.history.fight)

    def entering(self, character: Character) -> Character:
        """The sheet with which that character would come in."""
        return character

    def reserves(self) -> list[Character]:
        """The campaign's heroes who could come in."""
        return []

    @abstractmethod
    def _admit(self, history: History, fight: Fight) -> None:
        """Complete, or refuse, the fight that a step starts from or leads to."""

    @abstractmethod
    def _follow(self, history: History, before: Fight) -> None:
        """Save whatever else changes with an entry of that log, in the same transaction."""

    @abstractmethod
    def _reload(self) -> None: ...

    def _in_memory(self) -> object:
        return self.current, self.current and self.current.revision

    def tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()
