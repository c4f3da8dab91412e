"""An encounter in its editor: a log of its own, which never leaves its preparation."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ..engine.commands import Add, Correct, CorrectTable, Remove
from ..engine.encounter import Encounter
from ..engine.fight import Fight
from ..engine.limits import check_name
from ..engine.refusal import Refusal
from ..engine.rules import Rules
from ..store import drafts, fights, library
from ..store.history import History
from ..store.images import Picture
from ..store.library import Item
from ..views.viewer import Viewer
from .board import Board
from .fitting import with_fiel_lowered
from .library import name_key
from .requests import Reinforce, Request, Travel, Withdraw
from .table import Table

_EDITS = (Add, Remove, Correct, CorrectTable, Reinforce, Withdraw, Travel)
NO_CAMPAIGN = 0


class Editor(Board):
    """Each change is saved to the library's item, in the same transaction.

    A new encounter gets its item with its first change.
    """

    def __init__(self, table: Table, item_id: int = 0, draft_id: int = 0) -> None:
        super().__init__(table.database, table.random)
        self._table, self.library = table, table.library
        self.item = self.library.item(item_id) if item_id else None
        self._old_one_kept = self.item is None
        self._stamp = ""
        self.current = History(self.database, draft_id) if draft_id else None

    @property
    def rules(self) -> Rules:
        return self._table.rules

    @property
    def key(self) -> str:
        """What names it in an address."""
        return str(self.item.id) if self.item else f"new-{self.history.id}"

    @property
    def encounter(self) -> Encounter:
        return self._encounter_of(self.history.fight)

    @property
    def picture(self) -> Picture | None:
        return fights.picture(self.database, self.history.id)

    def submit(self, viewer: Viewer, request: Request) -> None:
        if not isinstance(request.command, _EDITS):
            raise Refusal("editing_only")
        super().submit(viewer, request)

    @contextmanager
    def changing(self) -> Iterator[None]:
        before, self._stamp = (self.item, self._old_one_kept), ""
        try:
            with super().changing():
                yield
                self._save()
        except BaseException:
            self.item, self._old_one_kept = before
            raise

    def begin_spell(self) -> bool:
        """The next change keeps an old version. True if the Fiel had to be lowered to fit."""
        self._old_one_kept = False
        if too_much := bool(self.item and _content(self.item).fiel != self.history.fight.fiel):
            with self.changing():
                pass
        return too_much

    def refresh(self) -> None:
        """Start afresh if the item, or the house rules, have changed elsewhere."""
        if self._stamp == self._present_stamp():
            return
        before = self._in_memory()
        if self.item:
            self._follow_item(self.library.item(self.item.id))
        elif (fight := self.history.fight).rules != self.rules:
            blank = Fight.prepare(Encounter(name=fight.name), self.rules)
            with self.database.transaction():
                drafts.clear(self.database, self.history.id)
                self.current = History.begin(self.database, self.history.id, blank)
        self._stamp = self._present_stamp()
        if self._in_memory() != before:
            self.tell_listeners()

    def _present_stamp(self) -> str:
        return f"{self.database.stamp} {self.library.language}"

    def _follow_item(self, item: Item) -> None:
        if item != self.item:
            self.item, self._old_one_kept = item, False
        written = with_fiel_lowered(_content(item), self.rules)
        fight = Fight.prepare(written, self.rules)
        if fight.map is None and (fight.mapped or fight.starts or item.picture):
            fight.map = True  # or it would go with its last token
        draft_id = drafts.of_item(self.database, item.id)
        if draft_id and self._resume(draft_id, fight, item.picture):
            return
        with self.database.transaction():
            history = History.create(self.database, fight, NO_CAMPAIGN, "draft", str(item.id))
            if item.picture:
                fights.lay_picture(self.database, history.id, item.picture)
            if draft_id:
                drafts.retire(self.database, draft_id)
        self.current = history

    def _resume(self, draft_id: int, fight: Fight, picture: Picture | None) -> bool:
        """With its undo, if that draft opens and has come to that fight and that picture."""
        if not (self.current and self.current.id == draft_id):
            try:
                self.current = History(self.database, draft_id)
            except Refusal:
                return False
        return (_whole(self.history.fight), self.picture) == (_whole(fight), picture)

    def _encounter_of(self, fight: Fight) -> Encounter:
        """A rule that it set for itself stays its own, though this table has the same."""
        own = _content(self.item).all_options if self.item else {}
        kept = {key: value for key, value in own.items() if getattr(fight.rules, key) == value}
        encounter = fight.encounter(self.rules)
        encounter.set_options(kept | encounter.all_options)
        return encounter

    def _save(self) -> None:
        item, encounter, picture = self.item, self.encounter, self.picture
        if item is None:
            if self.history.done:
                item_id = self.library.save(encounter, "refuse", picture)
                drafts.set_item(self.database, self.history.id, item_id)
                self.item = self.library.item(item_id)
        elif (encounter, picture) != (item.content, item.picture):
            if self.library.item(item.id) != item:
                raise Refusal("stale")
            self._check_name(item, encounter)
            keep_old, self._old_one_kept = not self._old_one_kept, True
            library.update(self.database, item.id, encounter, picture, keep_old=keep_old)
            self.item = self.library.item(item.id)

    def _check_name(self, item: Item, encounter: Encounter) -> None:
        if encounter.name != item.content.name:
            check_name(encounter.name)
            if self.library.names().get(name_key(encounter), item.id) != item.id:
                raise Refusal("encounter_name_taken", name=encounter.name)

    def _admit(self, history: History, fight: Fight) -> None:
        if self.item is None and fight.name == history.fight.name:
            # Another new encounter may have taken the name since this one was opened.
            fight.name = self.library.free_name(Encounter(name=fight.name))
        elif self.item is None and name_key(Encounter(name=fight.name)) in self.library.names():
            raise Refusal("encounter_name_taken", name=fight.name)

    def _follow(self, history: History, before: Fight) -> None:
        """`changing` saves, since a new spell may change the item with no entry."""

    def _reload(self) -> None:
        self.current = History(self.database, self.history.id)


def _whole(fight: Fight) -> Encounter:
    """With all its rules."""
    return replace(fight.encounter(), map=fight.mapped)


def _content(item: Item) -> Encounter:
    if not isinstance(item.content, Encounter):
        raise Refusal("not_found")
    return item.content
