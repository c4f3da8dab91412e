"""A fight's walls in its document.

They are stored with every door shut, beside the names of the open ones: so a door that swings
adds a few bytes to the log. Walls that stay as they are keep one encoded list, which costs a
command nothing to write or to compare.
"""

from collections import deque

from ..engine.plan.prepared import prepared
from ..engine.walls import Wall
from . import codec
from .codec import Document

_LATEST: deque[tuple[tuple[Wall, ...], list[Document]]] = deque(maxlen=8)
"""Walls with their doors shut, each with its encoding."""


def encoded(walls: tuple[Wall, ...]) -> Document:
    if not walls:
        return {"walls": [], "open_doors": []}
    plan = prepared(walls)
    shut = plan.swung(*plan.open_doors).walls
    if (listed := next((each for known, each in list(_LATEST) if known is shut), None)) is None:
        listed = codec.encode_all(Wall, list(shut))
        _LATEST.appendleft((shut, listed))
    return {"walls": listed, "open_doors": plan.open_doors}


def take_walls(document: Document) -> tuple[Wall, ...]:
    """Decode them, and take their keys out of the document."""
    listed, open_doors = document.pop("walls", []), document.pop("open_doors", [])
    if not listed:
        return ()
    if (shut := next((known for known, each in list(_LATEST) if each is listed), None)) is None:
        shut = tuple(codec.decode(Wall, each) for each in listed)
        _LATEST.appendleft((shut, listed))
    return prepared(shut).swung(*open_doors).walls
