"""The simulator's settings: their boxes, and what a query makes of them."""

from collections.abc import Iterable

from ...engine.fight import Fight
from ...simulation.settings import RANGES, USUAL_PRECISION, Settings, fresh_seed
from ...simulation.starting_fight import stage
from ...tactics.styles import TACTICS
from ...text.translator import Translator
from ..boxes import Box
from ..forms import Fields, Values, build

TACTIC_KEYS = ("heroes", "enemies")
PLAY_KEYS = (*TACTIC_KEYS, "start_distance", "max_rounds")
"""Those that, with the seed, decide what happens in a run."""
_DEFAULTS = Settings()
_UNTIL_PRECISE = "auto"
_RUNS = ((_UNTIL_PRECISE, "simulate-until-precise"), ("2000", ""), ("10000", ""), ("100000", ""))


def tactic_boxes() -> list[Box]:
    tactics = tuple((each, f"tactic-{each}") for each in TACTICS if each != "random")
    return [
        Box("choice", side, f"simulate-{side}", getattr(_DEFAULTS, side), choices=tactics)
        for side in TACTIC_KEYS
    ]


def settings_boxes(fight: Fight) -> list[Box]:
    """Raises `Refusal` if there is nothing to simulate."""
    _, needs_distance = stage(fight, _DEFAULTS.start_distance)
    metres, span = fight.start_distance or _DEFAULTS.start_distance, RANGES["start_distance"]
    distance = Box("decimal", "start_distance", "simulate-distance", metres, span)
    return [
        *tactic_boxes(),
        *([distance] if needs_distance else []),
        Box("number", "max_rounds", "simulate-rounds", _DEFAULTS.max_rounds, RANGES["max_rounds"]),
        Box("choice", "runs", "simulate-runs", _UNTIL_PRECISE, choices=_RUNS),
    ]


def tactics_text(settings: Settings, t: Translator) -> str:
    """Empty for the usual ones."""
    if all(getattr(settings, side) == getattr(_DEFAULTS, side) for side in TACTIC_KEYS):
        return ""
    heroes, enemies = t(f"tactic-{settings.heroes}"), t(f"tactic-{settings.enemies}")
    return t("simulate-tactics", heroes=heroes, enemies=enemies)


def read_settings(asked: Fields, keys: Iterable[str] = (*PLAY_KEYS, "runs")) -> Settings:
    given: Values = {key: text for key in (*keys, "seed") if (text := asked.text(key))}
    if given.get("runs") == _UNTIL_PRECISE:
        given |= {"runs": RANGES["runs"][1], "precision": USUAL_PRECISION}
    return build(Settings, {"seed": fresh_seed()} | given)


def at_asked_distance(fight: Fight, asked: Fields) -> Fight:
    """A copy, in which a distance that the query gives wins over the fight's own."""
    fight = fight.copy()
    if asked.text("start_distance"):
        fight.start_distance = 0
    return fight
