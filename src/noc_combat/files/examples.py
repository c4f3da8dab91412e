"""The encounters and Rouage profiles that come with the table."""

from pathlib import Path

from ..engine.combatants import Character
from ..engine.encounter import Encounter
from .reading import read_path

EXAMPLES = ("quai", "cantine", "archives", "pompes")
"""Then a brawl without a map, a shoot-out with one, and something monstrous."""
FOLDER = Path(__file__).parent.with_name("examples")


def example(id: str) -> Encounter:
    """A fresh copy of one of `EXAMPLES`; any other id is a `KeyError`."""
    if id not in EXAMPLES:
        raise KeyError(id)
    return read_path(FOLDER / f"{id}.yaml").encounter


def stock_profiles() -> list[Character]:
    return read_path(FOLDER / "rouages.yaml").encounter.combatants
