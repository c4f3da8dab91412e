"""The journal as cards, kept from one command to the next: each costs only what it adds."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..engine.events import Event
from ..store.history import History
from ..text.journal import tell
from ..text.translator import Translator
from .deeds import Deed, follows, is_part_of, kind_of
from .facts import END, Fact, ends_an_action, fact_of
from .journal import told
from .viewer import Viewer

_ACTIONS = ("attack", "trial", "act")


@dataclass(slots=True)
class _Step:
    """What an entry of the log found, to put back if it is undone."""

    entry: int
    count: int
    pending: int | None
    present: int | None
    overwritten: dict[int, Deed] = field(default_factory=dict)
    written: int | None = None
    """The card that it last wrote to."""
    staged: bool = False
    """It has set what is `present`."""


class _Cards:
    """Folds facts into cards, oldest first."""

    def __init__(self, *, with_entries: bool) -> None:
        self._with_entries = with_entries
        self.deeds: list[Deed] = []
        self._pending: int | None = None
        """The attack or the test that more facts may come to."""
        self._present: int | None = None

    def add(self, entry: int, facts: Iterable[Fact]) -> _Step:
        step = _Step(entry, len(self.deeds), self._pending, self._present)
        for fact in facts:
            if fact is END:
                self._pending = None
            else:
                self._write(fact, step)
        return step

    def _write(self, fact: Fact, step: _Step) -> None:
        deed, kind = self._card_for(fact, step), kind_of(fact)
        step.overwritten.setdefault(deed.rank, deed)
        self.deeds[deed.rank] = deed = replace(
            deed,
            kind="trial" if fact.what == "called" else deed.kind,
            facts=(*deed.facts, fact),
            entries=(*deed.entries, step.entry) if self._with_entries else (),
        )
        step.written = deed.rank
        if kind in ("attack", "trial"):
            self._pending = deed.rank
        if self._takes_the_stage(deed, fact, step):
            self._present, step.staged = deed.rank, True
        elif kind == "heading" and fact.what != "round":
            self._present = None

    def _card_for(self, fact: Fact, step: _Step) -> Deed:
        deeds = self.deeds
        if self._pending is not None and is_part_of(deeds[self._pending], fact):
            return deeds[self._pending]
        if step.written is not None:
            # The outcomes of a test that several took each end it.
            written = deeds[step.written]
            if fact.what == written.facts[-1].what == "tested" or follows(written, fact, True):
                return written
        if deeds and follows(deeds[-1], fact, False):
            return deeds[-1]
        # Newcomers' 1s fall between their initiatives.
        kinds = [deed.kind for deed in deeds[-2:]]
        if kinds == ["dice", "drops"] and follows(deeds[-2], fact, False):
            return deeds[-2]
        deeds.append(Deed(len(deeds), kind_of(fact), ()))
        return deeds[-1]

    def _takes_the_stage(self, deed: Deed, fact: Fact, step: _Step) -> bool:
        if deed.kind in _ACTIONS:
            return True
        correction = fact.what == "corrected" and fact.line.tone == "ruling"
        if deed.kind == "heading" or correction:
            return False
        if step.staged:
            # A wave matters more than the plain action that ended the round before it.
            present = self._present
            plain = present is not None and self.deeds[present].kind == "act"
            return fact.what == "joined" and plain
        return self._pending is None or deed.kind in ("harm", "effect")


class Chronicle(_Cards):
    """One viewer's cards."""

    def __init__(self, history: History, viewer: Viewer, language: str) -> None:
        super().__init__(with_entries=viewer.is_loi)
        self._history, self._viewer, self._language = history, viewer, language
        self._steps: list[_Step] = []

    @property
    def present(self) -> Deed | None:
        """What the table is watching: an action in progress, or else the last thing of note."""
        return None if self._present is None else self.deeds[self._present]

    def catch_up(self) -> None:
        done, steps = self._history.done, self._steps
        # An entry is only ever in force after the same ones: the last that agrees vouches for all.
        while steps and (len(steps) > len(done) or steps[-1].entry != done[len(steps) - 1]):
            self._take_back(steps.pop())
        for entry in done[len(steps) :]:
            facts = told(self._history, entry, self._language, self._viewer)
            steps.append(self.add(entry, facts))

    def _take_back(self, step: _Step) -> None:
        for rank, deed in step.overwritten.items():
            self.deeds[rank] = deed
        del self.deeds[step.count :]
        self._pending, self._present = step.pending, step.present


def cards_of(events: Iterable[Event], t: Translator) -> list[Deed]:
    """The Loi's cards for a fight that has no log, such as a simulated one."""
    facts: list[Fact] = []
    for event in events:
        if line := tell(event, t):
            facts.append(fact_of(event, line, None, (), t))
        facts += [END] * ends_an_action(event)
    cards = _Cards(with_entries=False)
    cards.add(0, facts)
    return cards.deeds


def chronicle(history: History, viewer: Viewer, language: str) -> Chronicle:
    found = _kept(history, viewer, language)
    found.catch_up()
    return found


@lru_cache(maxsize=64)
def _kept(history: History, viewer: Viewer, language: str) -> Chronicle:
    return Chronicle(history, viewer, language)
