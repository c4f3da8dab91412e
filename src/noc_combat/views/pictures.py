"""Which picture of the map a viewer is sent: the Loi's own, or a copy without what is veiled."""

from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

from ..engine.veils import Veil
from ..store.history import History
from ..store.images import Picture, digest_of
from .viewer import Viewer

Share = tuple[float, float, float, float]
"""A box's left, top, right and bottom, as shares of a picture's width and height."""
_SHOWN: WeakKeyDictionary[History, dict[str, int]] = WeakKeyDictionary()
"""For each open fight, the rank of every picture that has been shown under veils."""


def shown_picture(history: History, viewer: Viewer, laid: Picture | None) -> Picture | None:
    """A veiled copy's digest comes from the veils and the picture's rank, not from its pixels."""
    if viewer.is_loi or laid is None or not (boxes := veiled_shares(laid, history.fight.veils)):
        return laid
    ranks = _SHOWN.setdefault(history, {})
    rank = ranks.setdefault(laid.digest, len(ranks))
    return replace(laid, digest=digest_of(repr((history.id, rank, boxes)).encode()))


@lru_cache(maxsize=4)
def veiled_shares(picture: Picture, veils: tuple[Veil, ...]) -> tuple[Share, ...]:
    width, height = picture.width, picture.height
    boxes = (
        (v.x / width, v.y / height, (v.x + v.width) / width, (v.y + v.height) / height)
        for v in veils
    )
    return tuple(box for box in boxes if max(box[:2]) < 1 and min(box[2:]) > 0)
