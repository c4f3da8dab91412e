"""The panel that opens beside the order of play, for one row or for several."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

from ....engine.combatants import Automatic, Combatant, Withdrawal
from ....engine.fight import Fight
from ....engine.happenings import check_survive
from ....engine.refusal import refusal_of
from ....table.batches import COUNTS, most_of

_LONGEST_SCALE = 13
_MOST_LISTED = 12


@dataclass(frozen=True, slots=True)
class Count:
    key: str
    value: int | None
    """None where they differ."""
    may_fall: bool
    may_rise: bool


@dataclass(slots=True)
class Quick:
    fight: Fight
    chosen: Sequence[Combatant]
    role: str
    """That of the log: an interlude has no scene, and an editor no play."""
    tactics = get_args(Automatic)
    withdrawals = get_args(Withdrawal)

    @property
    def one(self) -> Combatant | None:
        return self.chosen[0] if len(self.chosen) == 1 else None

    @property
    def count(self) -> int:
        return len(self.chosen)

    @property
    def rouages(self) -> bool:
        return all(each.side != "hero" for each in self.chosen)

    @property
    def shared(self) -> dict[str, Any]:
        """Each value that they all have, or None."""
        keys = ("hidden", "cover", "group", "arrives", "automatic", "withdrawn")
        shared = {key: _shared([getattr(each, key) for each in self.chosen]) for key in keys}
        stems = [each.shown_as.rstrip("0123456789 ") for each in self.chosen]
        return shared | {"shown_as": self.one.shown_as if self.one else _shared(stems)}

    @property
    def scale(self) -> list[int]:
        """Every number of wounds that one combatant may have, unless they are too many."""
        most = self.one.max_wounds if self.one else 0
        return list(range(most + 1)) if 0 < most <= _LONGEST_SCALE else []

    @property
    def wounds(self) -> Count:
        return _count(self.chosen, "wounds")

    @property
    def reserves(self) -> list[Count]:
        return [_count(self.chosen, key) for key in COUNTS if key != "wounds"]

    @property
    def members(self) -> list[tuple[str, Count]]:
        """Each one's own wounds, so that a folded group's are as near as anyone's."""
        listed = self.chosen if 1 < self.count <= _MOST_LISTED else ()
        return [(each.name, _count([each], "wounds")) for each in listed]

    @property
    def covers(self) -> list[int]:
        return list(range(most_of(self.chosen[0], "cover") + 1))

    @property
    def groups(self) -> list[str]:
        return sorted({each.group for each in self.fight.combatants.values()} - {""})

    @property
    def may_survive(self) -> bool:
        return bool(self.one and self.one.out and not refusal_of(check_survive, self.one))


def _shared(values: list[Any]) -> Any:
    return values[0] if len(set(values)) == 1 else None


def _count(chosen: Sequence[Combatant], key: str) -> Count:
    values = [getattr(each, key) for each in chosen]
    may_rise = any(getattr(each, key) < most_of(each, key) for each in chosen)
    return Count(key, _shared(values), any(values), may_rise)
