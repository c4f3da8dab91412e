"""The bar: the round, the table's gauges, and the Loi's undo."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....views.fight import FightView
from ...widgets import pips
from .banner import moment_of

_MOST_LARGE_DROPS = 6
_RECENT_LINES = 30


@dataclass(frozen=True, slots=True)
class LoiTools:
    """The Loi's part of the bar."""

    name: str
    ticket: str
    can_undo: bool
    can_redo: bool
    undone: str
    """What undo would take back."""
    online: int
    seated: int
    redo_through: int | None
    """The entry that redoes the whole of a rewind."""


@dataclass(frozen=True, slots=True)
class Gauges:
    phase: str
    round: int
    turn: tuple[int, int] | None
    """The pass, and how many there are, if a round has several."""
    conditions: int
    fiel: int
    drops: list[bool]
    small_drops: bool
    menace: int
    overflow: str
    """The line that tells of a recent one."""
    tools: LoiTools | None
    mapped: bool


def gauges_of(
    view: FightView, name: str, undone: str, phones: Mapping[str, bool], redo_through: int | None
) -> Gauges:
    tools = None
    if view.ticket:
        online = sum(phones.values())
        tools = LoiTools(
            name,
            view.ticket,
            view.can_undo,
            view.can_redo,
            undone,
            online,
            len(phones),
            redo_through,
        )
    return Gauges(
        moment_of(view),
        view.round,
        (view.pass_number, view.passes) if view.passes > 1 else None,
        view.conditions,
        view.fiel,
        pips(view.fiel, view.rules.fiel_size),
        view.rules.fiel_size > _MOST_LARGE_DROPS,
        view.menace,
        next((each.text for each in view.journal[:-_RECENT_LINES:-1] if each.tone == "menace"), ""),
        tools,
        view.map is not None,
    )
