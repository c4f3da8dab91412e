"""Where to put a token that has no position yet."""

from collections.abc import Iterator
from itertools import count

from ..engine.combatants import PARTY, Point, Side
from ..engine.fight import Fight
from ..engine.limits import MAX_METRES

_COLUMNS: dict[Side, float] = {"hero": 0, "ally": 0, "neutral": 6, "enemy": 12}
_SPACING = 2
_PER_COLUMN = 6


def free_spot(fight: Fight, side: Side) -> Point:
    """Beside the first of its camp to have a position, or else in that camp's column.

    The hidden are ignored: a token that appeared beside one would give it away.
    """
    placed = [each for each in fight.combatants.values() if each.position and not each.hidden]
    camp = PARTY if side in PARTY else (side,)
    anchor = next((each.position for each in placed if each.side in camp), None)
    taken = {each.position for each in placed}
    spots = _spots(anchor or (_COLUMNS[side], 0), -1 if side in PARTY else 1)
    return next(spot for spot in spots if spot not in taken)


def _spots(anchor: Point, away: int) -> Iterator[Point]:
    for index in count():
        column, row = divmod(index, _PER_COLUMN)
        x, y = anchor[0] + away * column * _SPACING, anchor[1] + row * _SPACING
        yield (x, y) if max(abs(x), abs(y)) <= MAX_METRES else (index, 0)
