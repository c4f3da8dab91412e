"""What the Loi asks of a fight, and how near a line-up's runs come to it."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from ...engine.limits import MAX_COMBATANTS
from ..settings import check_range
from ..tally import Tally, runs_in

MOST_WINS = 0.8
"""The share of the victories in which no more than `most_out` heroes may go out."""
CLOSE = 0.03
"""A measured win rate this near the wanted one has reached it."""
_MOST_DRAWS = 0.15
"""Past that, the heroes' defeats are fights that drag on."""
_NORMAL = NormalDist()
_SURE = 3.5


@dataclass(frozen=True, slots=True)
class Goal:
    """A value out of range raises `Refusal`."""

    win: float
    most_out: int | None = None
    locked: tuple[str, ...] = ()
    """Enemies, their kinds or their groups, by name, and aspects such as "weapons"."""

    def __post_init__(self) -> None:
        check_range("win", self.win, 0, 1, whole=False)
        if self.most_out is not None:
            check_range("most_out", self.most_out, 0, MAX_COMBATANTS)

    def spared(self, tally: Tally) -> float:
        """The share of the victories with few enough heroes out."""
        wins = tally["winner", "heroes"]
        if self.most_out is None or not wins:
            return 1.0
        return sum(tally["out_in_wins", count] for count in range(self.most_out + 1)) / wins

    def miss(self, tally: Tally, doubt: float = 0) -> float:
        """In points of chance, less that many standard errors. 0 is the goal itself."""
        runs, wins = runs_in(tally), tally["winner", "heroes"]
        off = abs(wins / runs - self.win) - doubt * _error(self.win, runs)
        short = MOST_WINS - self.spared(tally) - doubt * _error(MOST_WINS, wins)
        dragging = tally["winner", "nobody"] / runs - _MOST_DRAWS
        return max(off, 0) + max(short, 0) / 2 + max(dragging, 0)

    def is_reached(self, tally: Tally) -> bool:
        return self.miss(tally) <= CLOSE and self.spared(tally) >= MOST_WINS


def deviations(share: float, runs: int) -> tuple[float, float]:
    """That share of so many runs, in standard deviations, and the error of that."""
    share = (share * runs + 0.5) / (runs + 1)
    value = _NORMAL.inv_cdf(share)
    return value, _error(share, runs) / _NORMAL.pdf(value)


def winning(tally: Tally) -> tuple[float, float]:
    """Where nearly every run ends the same way, the winners' lead still tells by how much."""
    runs = runs_in(tally)
    value, error = deviations(tally["winner", "heroes"] / runs, runs)
    if min(tally["winner", "heroes"], runs - tally["winner", "heroes"]) > 1:
        return value, error
    mean = tally["lead", "sum"] / runs
    lead = abs(mean) / sqrt(max(tally["lead", "squares"] / runs - mean**2, 1))
    return value / abs(value) * min(max(abs(value), lead), _SURE + 1), error


def _error(share: float, runs: int) -> float:
    return sqrt(max(share * (1 - share), 0.002) / max(runs, 1))
