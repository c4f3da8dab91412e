"""The boxes that say how newcomers join a fight."""

from dataclasses import dataclass
from typing import get_args

from ...engine.combatants import Automatic
from ...files.parsing.values import tidy
from ...table.importing import AS_WRITTEN, Entrance
from .. import boxes
from ..boxes import Box
from ..forms import Fields, build
from .arrival import arrival_box, read_arrival

_STATES = tuple(key for key in boxes.flags_of(Entrance) if key != "grouped")


@dataclass(frozen=True, slots=True)
class EntranceForm:
    count: Box
    grouped: Box
    states: tuple[Box, ...]
    folded: tuple[Box, ...]
    """What only Rouages have, and seldom need."""


def entrance_form(round_now: int = 1) -> EntranceForm:
    return EntranceForm(
        boxes.number("count", AS_WRITTEN.count),
        Box("flag", "grouped", "entrance-grouped", True),
        tuple(boxes.flag(key, False) for key in _STATES),
        (
            arrival_box(0, round_now),
            Box("text", "shown_as", "key-shown_as", ""),
            boxes.choice("automatic", "", get_args(Automatic)),
        ),
    )


def read_entrance(form: Fields) -> Entrance:
    values = {
        "count": form.integer("count") if form.text("count") else AS_WRITTEN.count,
        "arrives": read_arrival(form),
        "shown_as": tidy(form.text("shown_as")),
        "automatic": form.text("automatic"),
    }
    return build(Entrance, values | {key: form.flag(key) for key in (*_STATES, "grouped")})
