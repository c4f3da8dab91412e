"""The list in which the Loi says when a Rouage comes on stage."""

from ...engine.combatants import Arrival
from ..boxes import Box
from ..forms import Fields

_ROUNDS_AHEAD = 11


def arrival_box(arrives: Arrival | None, round_now: int = 1) -> Box:
    """The rounds to come, and the one already chosen. None is for several who differ."""
    first = max(round_now, 1) + 1
    rounds = {*range(first, first + _ROUNDS_AHEAD)}
    if isinstance(arrives, int) and arrives:
        rounds.add(arrives)
    choices = [("…", "")] if arrives is None else []
    choices += [("0", "arrival-now"), ("later", "arrival-later")]
    choices += [(str(each), "arrival-round") for each in sorted(rounds)]
    return Box("choice", "arrives", "arrival", arrives, choices=tuple(choices))


def read_arrival(form: Fields, name: str = "arrives") -> Arrival:
    return "later" if form.text(name) == "later" else form.integer(name, "arrives")
