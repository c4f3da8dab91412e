"""The box in which the Loi says how large a Universal VTT map's squares are."""

from ...engine.refusal import Refusal
from ...files.contents import SQUARES, USUAL_SQUARE
from ..boxes import Box
from ..forms import Fields

SQUARE = Box("decimal", "square", "key-square", USUAL_SQUARE)


def read_square(form: Fields) -> float:
    """An empty box is the usual size."""
    if not form.text("square"):
        return USUAL_SQUARE
    low, high = SQUARES
    if not low <= (square := form.number("square")) <= high:
        raise Refusal("out_of_range", key="square", value=square, low=low, high=high)
    return square
