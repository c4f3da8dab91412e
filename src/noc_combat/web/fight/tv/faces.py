"""Someone's portrait or monogram, and a name that can be cut without becoming another's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import ne

from ....views.combatant import CombatantView
from ...map.labels import labels

_NEVER_CUT = 4
"""A part of a name that is no longer is always shown whole."""
_SHOWN_OF_A_WORD = 2
"""The letters that a cut part keeps, at the least."""


@dataclass(frozen=True, slots=True)
class Part:
    text: str
    whole: bool


@dataclass(frozen=True, slots=True)
class Face:
    name: tuple[Part, ...]
    side: str
    letters: str
    """Those of its token on the map."""
    portrait: str = ""


class Faces:
    def __init__(self, everyone: Sequence[CombatantView], portraits: Mapping[str, str]) -> None:
        self._sides = {each.name: each.side for each in everyone}
        self._portraits = portraits
        self._names = frozenset(self._sides)

    def of(self, name: str) -> Face:
        """Someone who has left, or has had another name since, is of no side."""
        side = self._sides.get(name)
        names = self._names if side else frozenset([name])
        portrait = self._portraits.get(name, "") if side == "hero" else ""
        return Face(name_parts(names)[name], side or "neutral", labels(names)[name], portrait)


def unseen(words: str) -> Face:
    return Face((Part(words, False),), "neutral", "?")


@lru_cache(maxsize=16)
def name_parts(names: frozenset[str]) -> dict[str, tuple[Part, ...]]:
    """A new part begins wherever a name parts ways with another. A screen that is short of room
    cuts the end of each, so what tells two names apart stays in view."""
    return {name: _parts(name, names) for name in names}


def _parts(name: str, names: frozenset[str]) -> tuple[Part, ...]:
    cuts = {0, len(name)}
    for other in names - {name}:
        differing = (at for at, pair in enumerate(zip(name, other, strict=False)) if ne(*pair))
        if (shared := next(differing, min(len(name), len(other)))) > _SHOWN_OF_A_WORD:
            word = name.rfind(" ", 0, shared) + 1
            cuts.add(word if shared - word < _SHOWN_OF_A_WORD or name[word:].isdigit() else shared)
    texts = (name[start:end] for start, end in pairwise(sorted(cuts)))
    return tuple(Part(text, len(text) <= _NEVER_CUT) for text in texts)
