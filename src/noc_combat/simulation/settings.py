"""What a simulation is asked to do."""

import secrets
from dataclasses import dataclass

from ..engine.limits import MAX_METRES
from ..engine.refusal import Refusal
from ..tactics.choosing import check_tactic
from ..tactics.styles import Tactic
from ..tactics.targeting import USUAL_DISTANCE

RANGES = {
    "runs": (1, 10_000_000),
    "jobs": (1, 256),
    "start_distance": (0, MAX_METRES),
    "max_rounds": (1, 1000),
}
_PRECISIONS = (0.001, 0.5)
USUAL_PRECISION = 0.025


def fresh_seed() -> int:
    """For a run that was given none; short enough to be typed again."""
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True, slots=True)
class Settings:
    """A value out of range raises `Refusal`."""

    runs: int = 10_000
    seed: int = 0
    jobs: int | None = None
    """How many processes play; None for one a core. It never changes the result."""
    heroes: Tactic = "balanced"
    """The tactic of the heroes and their allies."""
    enemies: Tactic = "balanced"
    start_distance: float = USUAL_DISTANCE
    """Metres between the two sides, for those who have no position, unless the fight says."""
    max_rounds: int = 30
    """A fight still undecided after that many rounds is a draw."""
    precision: float | None = None
    """Stop before `runs` once the interval of `heroes_win` is that close on either side."""

    def __post_init__(self) -> None:
        check_tactic(self.heroes)
        check_tactic(self.enemies)
        for key, (low, high) in RANGES.items():
            if key != "jobs" or self.jobs is not None:
                check_range(key, getattr(self, key), low, high, whole=key != "start_distance")
        if self.precision is not None:
            check_range("precision", self.precision, *_PRECISIONS, whole=False)


def check_range(key: str, value: float, low: float, high: float, *, whole: bool = True) -> None:
    if not (isinstance(value, int if whole else int | float) and low <= value <= high):
        raise Refusal("bad_setting", setting=key, low=low, high=high, value=str(value)[:20])
