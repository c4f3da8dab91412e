"""The shared screen's account of the attack or the test in progress, or of the last roll."""

from dataclasses import dataclass
from itertools import takewhile

from ....text.line import Line
from ....text.translator import Translator
from ....views.fight import FightView
from ....views.journal import latest_roll
from .attack import attack_title
from .trial import trial_title


@dataclass(frozen=True, slots=True)
class LatestRoll:
    title: str
    lines: list[Line]


def latest_lines(view: FightView) -> list[Line]:
    """The journal. Once the fight has ended, its summary stands for all that came before."""
    if view.phase != "ended":
        return view.journal
    return list(takewhile(lambda line: line.tone != "heading", reversed(view.journal)))[::-1]


def roll_of(view: FightView, t: Translator) -> LatestRoll:
    lines = latest_roll(latest_lines(view), view.attack is not None)
    if view.attack:
        return LatestRoll(attack_title(view.attack, view, t), lines)
    if view.trial:
        return LatestRoll(t.deed(view.trial.label) or trial_title(view.trial, t), lines)
    return LatestRoll(t("latest-roll") if lines else "", lines)
