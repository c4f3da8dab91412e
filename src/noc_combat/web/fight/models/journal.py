"""The journal's cards. A live screen is sent the latest few, and asks for the rest."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from ....store.history import History
from ....text.line import Line
from ....views.deeds import Deed
from ....views.fight import FightView

_BLOCK = 4
"""Cards pass from the latest to the earlier by as many, so that most commands leave those alone."""
_EARLIER = 16


@dataclass(frozen=True, slots=True)
class Page:
    deeds: Sequence[Deed]
    log: int
    """The fight's id: cards that were fetched for another are void."""


@dataclass(frozen=True, slots=True)
class Stretch:
    """The lines that one entry of the log gave a card."""

    lines: list[Line]
    through: int | None = None
    """What to undo to go back to just before them."""


@dataclass(frozen=True, slots=True)
class Sums:
    """A card, unfolded."""

    stretches: list[Stretch]
    through: int | None = None
    """What to undo to go back to it."""
    heading: bool = False
    shared: bool = False
    """It came in one entry with some of an earlier card, which would be undone too."""


def latest_lines(view: FightView) -> list[Line]:
    """The journal. Once the fight has ended, its summary stands for all that came before."""
    if view.phase != "ended":
        return view.journal
    return list(takewhile(lambda line: line.tone != "heading", reversed(view.journal)))[::-1]


def _split(deeds: Sequence[Deed]) -> int:
    return max(len(deeds) // _BLOCK - 1, 0) * _BLOCK


def latest_page(deeds: Sequence[Deed], log: int) -> Page:
    return Page(deeds[_split(deeds) :], log)


def earlier_cards(deeds: Sequence[Deed]) -> Sequence[Deed]:
    return deeds[max(_split(deeds) - _EARLIER, 0) : _split(deeds)]


def sums_of(deeds: Sequence[Deed], rank: int, history: History) -> Sums:
    deed = deeds[rank]
    lines = [fact.line for fact in deed.facts]
    if not deed.entries:
        return Sums([Stretch(lines)])
    entry = deed.entries[0]
    if deed.kind == "heading":
        return _heading_sums(deeds, rank, history.done)
    stretches = [
        Stretch([line for _, line in pairs], None if number == entry else number)
        for number, pairs in groupby(zip(deed.entries, lines, strict=True), lambda pair: pair[0])
    ]
    return Sums(stretches, entry, shared=_ends_another(deeds, rank, entry))


def _heading_sums(deeds: Sequence[Deed], rank: int, done: list[int]) -> Sums:
    """A round begins in the entry that ends the one before: going back to it keeps that entry,
    unless the entry also holds the round's first action."""
    deed = deeds[rank]
    entry = deed.entries[0]
    goes_on = any(
        each.entries[0] == entry and each.kind in ("attack", "trial", "act")
        for each in deeds[rank + 1 : rank + 1 + _BLOCK]
    )
    if goes_on or deed.facts[0].what not in ("round", "begun"):
        return Sums([], entry, shared=_ends_another(deeds, rank, entry))
    following = bisect_right(done, entry)
    return Sums([], done[following] if following < len(done) else None, heading=True)


def _ends_another(deeds: Sequence[Deed], rank: int, entry: int) -> bool:
    return any(entry in each.entries for each in deeds[max(rank - _EARLIER, 0) : rank])
