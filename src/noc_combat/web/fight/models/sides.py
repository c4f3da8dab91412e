"""The field of a fight without a map: the party faces everyone else, as cards."""

from dataclasses import dataclass

from ....engine.combatants import PARTY
from ....views.fight import FightView
from ...map.labels import labels
from .roster import Entry, Roster

_MOST_AT_EASE = 6
_Card = tuple[Entry, str, int]
"""With its monogram, and how many letters that has."""


@dataclass(slots=True)
class Sides:
    entries: list[Entry]
    target: str | None
    """Of the attack in progress."""

    @property
    def camps(self) -> list[tuple[str, bool, list[_Card]]]:
        """Each one's name, whether it is crowded, and its cards."""
        letters = labels(frozenset(each.combatant.name for each in self.entries))
        camps: dict[str, list[_Card]] = {"party": [], "others": []}
        for each in sorted(self.entries, key=lambda each: each.combatant.side != "hero"):
            camp = camps["party" if each.combatant.side in PARTY else "others"]
            monogram = letters[each.combatant.name]
            camp.append((each, monogram, len(monogram)))
        return [(name, len(cards) > _MOST_AT_EASE, cards) for name, cards in camps.items() if cards]


def sides_of(view: FightView, roster: Roster) -> Sides | None:
    if view.map or view.phase == "ended":
        return None
    on_stage = [each for each in roster.entries if not each.combatant.arrives]
    return Sides(on_stage, view.attack.target if view.attack else None)
