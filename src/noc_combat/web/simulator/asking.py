"""The simulator's settings: their boxes, and what a query makes of them."""

from ...engine.fight import Fight
from ...simulation.settings import RANGES, USUAL_PRECISION, Settings, fresh_seed
from ...simulation.starting_fight import stage
from ...tactics.styles import TACTICS
from ..boxes import Box
from ..forms import Fields, Values, build

PLAY_KEYS = ("heroes", "enemies", "start_distance", "max_rounds")
"""Those that, with the seed, decide what happens in a run."""
_UNTIL_PRECISE = "auto"
_RUNS = ((_UNTIL_PRECISE, "simulate-until-precise"), ("2000", ""), ("10000", ""), ("100000", ""))


def settings_boxes(fight: Fight) -> list[Box]:
    """Raises `Refusal` if there is nothing to simulate."""
    defaults = Settings()
    _, needs_distance = stage(fight, defaults.start_distance)
    tactics = tuple((each, f"tactic-{each}") for each in TACTICS if each != "random")
    metres, span = fight.start_distance or defaults.start_distance, RANGES["start_distance"]
    distance = Box("decimal", "start_distance", "simulate-distance", metres, span)
    return [
        Box("choice", "heroes", "simulate-heroes", defaults.heroes, choices=tactics),
        Box("choice", "enemies", "simulate-enemies", defaults.enemies, choices=tactics),
        *([distance] if needs_distance else []),
        Box("number", "max_rounds", "simulate-rounds", defaults.max_rounds, RANGES["max_rounds"]),
        Box("choice", "runs", "simulate-runs", _UNTIL_PRECISE, choices=_RUNS),
    ]


def read_settings(asked: Fields) -> Settings:
    given: Values = {key: text for key in (*PLAY_KEYS, "runs", "seed") if (text := asked.text(key))}
    if given.get("runs") == _UNTIL_PRECISE:
        given |= {"runs": RANGES["runs"][1], "precision": USUAL_PRECISION}
    return build(Settings, {"seed": fresh_seed()} | given)


def at_asked_distance(fight: Fight, asked: Fields) -> Fight:
    """A copy, in which a distance that the query gives wins over the fight's own."""
    fight = fight.copy()
    if asked.text("start_distance"):
        fight.start_distance = 0
    return fight
