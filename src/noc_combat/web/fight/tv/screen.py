"""The regions that only the shared screen has. Its map is everyone's."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....store.history import History
from ....text.translator import Translator
from ....views.chronicle import Chronicle
from ....views.fight import FightView
from ....views.summary import HeroSummary, PublicSummary, public_summary
from ...widgets import pips
from ..models.banner import banner_of, moment_of
from .cast import cast_of
from .faces import Face, Faces
from .scene import show_of

_RECENT_CARDS = 12
_MOST_LARGE_DROPS = 8
_MOST_AT_EASE = 6


@dataclass(slots=True)
class Dials:
    phase: str
    round: int
    turn: tuple[int, int] | None
    conditions: int
    fiel: int
    drops: list[bool]
    menace: int
    overflow: str
    """The line that tells of a recent one."""

    @property
    def brimming(self) -> bool:
        return self.fiel + 1 == len(self.drops)

    @property
    def small_drops(self) -> bool:
        return len(self.drops) > _MOST_LARGE_DROPS


@dataclass(slots=True)
class Curtain:
    summary: PublicSummary
    heroes: list[tuple[Face, HeroSummary]]

    @property
    def crowded(self) -> bool:
        return len(self.heroes) > _MOST_AT_EASE


def tv_models(
    history: History, view: FightView, story: Chronicle, portraits: Mapping[str, str], t: Translator
) -> dict[str, object]:
    faces = Faces(view.combatants, portraits)
    ending = public_summary(history, None)
    return {
        "gauges": _dials(view, story),
        "banner": banner_of(view, None, t).text,
        "roster": None if ending else cast_of(view, portraits),
        "outcome": ending
        and Curtain(ending, [(faces.of(each.sheet.name), each) for each in ending.heroes]),
        "roll": show_of(story, view, faces, t),
    }


def _dials(view: FightView, story: Chronicle) -> Dials:
    recent = story.deeds[: -_RECENT_CARDS - 1 : -1]
    return Dials(
        moment_of(view),
        view.round,
        (view.pass_number, view.passes) if view.passes > 1 else None,
        view.conditions,
        view.fiel,
        pips(view.fiel, view.rules.fiel_size),
        view.menace,
        next((deed.facts[0].line.text for deed in recent if deed.kind == "overflow"), ""),
    )
