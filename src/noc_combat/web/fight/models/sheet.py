"""A hero's sheet on its player's phone: what a fight needs, then the rest in a fold."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ....engine.combatants import DOMAINS, GAUGES, SHEET_FIELDS, TALENTS, Combatant
from ....engine.gauges import capacity, thresholds, thresholds_passed
from ....views.combatant import CombatantView
from ....views.screen import ScreenView
from ...widgets import Budget, budget_of, gauge_track

_ON_THE_TRACK = ("wounds", "max_wounds")
_GAUGE_OF = {"shocked": "wounds", "crippled": "wounds", "shaken": "trauma", "traumatised": "trauma"}
_TOLD_APART = ("marks", "lowest")
"""Each mark has a line of its own, and the floor is no penalty."""


@dataclass(frozen=True, slots=True)
class Score:
    key: str
    now: int
    written: int | None
    """What the sheet says, if a penalty or a mark has changed it."""


@dataclass(frozen=True, slots=True)
class Domain:
    dice: Score
    talents: list[Score]


@dataclass(frozen=True, slots=True)
class Gauge:
    key: str
    points: int
    most: int
    track: list[bool]
    scars: int
    word: str
    """The key of the message that names where it stands, or nothing."""
    thresholds: list[tuple[int, str]]
    """The points at which each begins, with the key of its name."""


@dataclass(slots=True)
class Penalty:
    cause: str
    """The key of a message."""
    dice: int = 0
    levels: int = 0
    talent: str = ""
    """The only one that loses those levels, if not all."""


@dataclass(frozen=True, slots=True)
class Sheet:
    combatant: CombatantView
    portrait: str
    budget: Budget | None
    """None for a hero who is in no fight."""
    sits_out: bool
    pressing: list[Gauge]
    """The wounds, and any other gauge that has passed a threshold."""
    penalties: list[Penalty]
    scores: list[Score]
    gauges: list[Gauge]
    domains: list[Domain]


@dataclass(frozen=True, slots=True)
class Absent:
    """The seat's hero is not in this fight."""

    name: str | None

    combatant = None


def sheet_of(seen: ScreenView, name: str | None, portrait: str) -> Sheet | Absent:
    hero, shown = seen.hero, seen.hero_view
    if hero is None or shown is None:
        return Absent(name)
    resting, sits_out = seen.view.interlude, seen.view.combatant(name) is not shown
    latest = _latest(hero.name)
    source = (shown, hero.rules, portrait, resting, sits_out)
    if latest[0] != source:
        latest[:] = source, _sheet(hero, shown, portrait, resting, sits_out)
    sheet: Sheet = latest[1]
    return sheet


@lru_cache(maxsize=64)
def _latest(_name: str) -> list[Any]:
    return [None, None]


def _sheet(
    hero: Combatant, shown: CombatantView, portrait: str, resting: bool, sits_out: bool
) -> Sheet:
    numbers = [
        each
        for each in SHEET_FIELDS.values()
        if each.is_number and not (each.state or each.folded or each.key in _ON_THE_TRACK)
    ]
    numbers.sort(key=lambda each: each.group != "gauges")
    gauges = [_gauge(hero, key) for key in GAUGES]
    return Sheet(
        shown,
        portrait,
        None if resting or sits_out else budget_of(shown),
        sits_out and not resting,
        [each for each in gauges if each.word],
        _penalties(hero),
        [_score(hero, each.key) for each in numbers],
        gauges,
        [
            Domain(_score(hero, domain), [_score(hero, key) for key in talents])
            for domain, talents in DOMAINS.items()
        ],
    )


def _score(hero: Combatant, key: str) -> Score:
    now = written = getattr(hero, key)
    if key in DOMAINS:
        now = hero.dice_in(key)
    elif key in TALENTS:
        now = hero.talent(key)
    return Score(key, now, None if now == written else written)


def _gauge(hero: Combatant, key: str) -> Gauge:
    points, most = getattr(hero, key), capacity(hero, key)
    passed = thresholds_passed(hero, key, hero.rules)
    word = f"threshold-{key}-{passed}" if passed else ""
    if key == "wounds" and not passed:
        word = "health-wounded" if points else "health-unharmed"
    named = [(at, f"threshold-{key}-{rank}") for at, rank in thresholds(hero, key, hero.rules)]
    return Gauge(
        key, points, most, gauge_track(points, most), getattr(hero.scars, key), word, named
    )


def _penalties(hero: Combatant) -> list[Penalty]:
    """One for each cause. What a gauge takes from dice and from Talents is told together."""
    found: dict[str, Penalty] = {}

    def penalty(cause: str) -> Penalty:
        label = f"key-{_GAUGE_OF[cause]}" if cause in _GAUGE_OF else f"term-{cause}"
        return found.setdefault(label, Penalty(label))

    for cause, dice in hero.dice_penalties().items():
        penalty(cause).dice = dice
    for talent in TALENTS:
        for cause, levels in hero.talent_terms(talent).items():
            if cause not in (talent, *_TOLD_APART):
                each = penalty(cause)
                each.talent, each.levels = "" if each.levels else talent, levels
    return list(found.values())
