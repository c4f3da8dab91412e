"""The Loi's order of play: a row for each combatant or group, then those who wait off stage."""

from collections import Counter
from dataclasses import dataclass

from ....engine.combatants import Side
from .pilot import PilotTools
from .roster import Entry, Roster


@dataclass(slots=True)
class Band:
    """The members of a group who are on stage, or those who will arrive together."""

    name: str
    members: list[Entry]

    @property
    def names(self) -> list[str]:
        return [each.combatant.name for each in self.members]

    @property
    def count(self) -> int:
        return len(self.members)

    @property
    def side(self) -> Side:
        return self.members[0].combatant.side

    @property
    def initiative(self) -> int | None:
        return self.members[0].combatant.initiative

    @property
    def arrives(self) -> int | str:
        return self.members[0].combatant.arrives

    @property
    def active(self) -> Entry | None:
        return next((each for each in self.members if each.active), None)

    @property
    def standing(self) -> int:
        return sum(each.fights for each in self.members)

    @property
    def automatic(self) -> str:
        """The tactic of any member who plays by itself."""
        return next(filter(None, (each.combatant.automatic for each in self.members)), "")

    @property
    def hidden(self) -> bool:
        return all("hidden" in each.combatant.states for each in self.members)

    @property
    def shown_as(self) -> str:
        """What players call them, without its number."""
        shown = {each.combatant.shown_as.rstrip("0123456789 ") for each in self.members}
        return ", ".join(sorted(filter(None, shown)))


@dataclass(slots=True)
class Lineup:
    roster: Roster
    pilot: PilotTools | None = None
    editing: bool = False
    """In an encounter's editor, where nobody can be brought on."""

    @property
    def on_stage(self) -> list[Band]:
        return _bands([each for each in self.roster.entries if not each.combatant.arrives])

    @property
    def wings(self) -> list[Band]:
        """The soonest first."""
        waiting = [each for each in self.roster.entries if each.combatant.arrives]
        return sorted(_bands(waiting), key=lambda band: (band.arrives == "later", band.arrives))

    @property
    def waiting(self) -> int:
        return sum(bool(each.arrives) for each in self.roster.everyone)

    @property
    def brings_on(self) -> bool:
        return not self.editing and self.roster.moment != "ended"


def _bands(entries: list[Entry]) -> list[Band]:
    """A group stands where its first member does. One who is alone makes a band with no name."""
    keys = [(each.combatant.group, each.combatant.arrives) for each in entries]
    sizes = Counter(keys)
    bands: dict[object, Band] = {}
    for each, key in zip(entries, keys, strict=True):
        name = key[0] if sizes[key] > 1 else ""
        bands.setdefault(key if name else each.combatant.name, Band(name, [])).members.append(each)
    return list(bands.values())
