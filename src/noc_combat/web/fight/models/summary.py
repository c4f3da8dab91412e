"""The Loi's table of a fight that has ended."""

from dataclasses import dataclass
from typing import NamedTuple

from ....table.table import Table
from ....views.combatant import CombatantView
from ....views.fight import FightView
from ....views.summary import Tally, summary


class Row(NamedTuple):
    combatant: CombatantView
    tally: Tally
    lost_hope: bool


@dataclass(frozen=True, slots=True)
class Ending:
    fight_id: int
    rounds: int
    kept: str
    """What the campaign has of it: "kept", "alone", or nothing for one that it has left behind."""
    fiel: int
    menace: int
    rows: list[Row]
    """Heroes first."""


def ending_of(table: Table, view: FightView) -> Ending:
    told = summary(table.history)
    everyone = sorted(view.combatants, key=lambda each: each.side != "hero")
    history = table.history
    find = history.fight.find
    kept = "kept" if table.holds(history) else "alone" if history.role == "alone" else ""
    rows = [Row(each, told.tallies[each.name], find(each.name).lost_hope) for each in everyone]
    return Ending(history.id, told.rounds, kept, view.fiel, view.menace, rows)
