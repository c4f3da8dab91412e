"""The Loi's controls for the Rouages that play themselves."""

from dataclasses import dataclass
from typing import get_args

from ....engine.combatants import Automatic
from ....table.pilot import PACES, Pace, Status
from ....table.table import Table
from ..ruling import ticket

_MOST_ANNOUNCED = 4


@dataclass(frozen=True, slots=True)
class PilotTools:
    """Under the order of play."""

    status: Status
    may_run: bool
    """A Rouage owes a decision."""
    rouages: list[str]
    tactic: Automatic | None
    """That of them all, or None if they differ."""
    tactics = get_args(Automatic)
    paces = PACES

    @property
    def stopped(self) -> bool:
        return self.status.held or (self.tactic != "" and not self.status.engaged)


@dataclass(frozen=True, slots=True)
class Announcement:
    """In the dock, in place of the card of a Rouage that is about to play by itself."""

    who: str
    ticket: str
    reacts: bool
    automatic: Automatic
    then: list[str]
    more: bool
    pace: Pace
    paces = PACES


def pilot_tools(table: Table) -> PilotTools:
    fight = table.history.fight
    rouages = {name: each for name, each in fight.combatants.items() if each.side != "hero"}
    tactics = {each.automatic for each in rouages.values()} or {""}
    return PilotTools(
        table.pilot.status(),
        not fight.winner and any(each.who in rouages for each in fight.decisions()),
        list(rouages),
        tactics.pop() if len(tactics) == 1 else None,
    )


def announcement_of(table: Table) -> Announcement | None:
    fight = table.history.fight
    if (due := table.pilot.course.due(fight)) is None:
        return None
    coming = [name for name in fight.queue if name != fight.active]
    coming = [name for name in coming if fight.combatants[name].can_act]
    return Announcement(
        due.who,
        ticket(table),
        due.question == "react",
        fight.combatants[due.who].automatic,
        coming[:_MOST_ANNOUNCED],
        len(coming) > _MOST_ANNOUNCED,
        table.pilot.pace,
    )
