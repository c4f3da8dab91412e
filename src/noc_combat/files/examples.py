"""The encounters and Rouage profiles that come with the table."""

from pathlib import Path

from ..engine.combatants import Character
from ..engine.encounter import Encounter
from .reading import read_path

EXAMPLES = ("quai", "cantine", "archives", "pompes", "disparus")
"""Then a brawl without a map, a shoot-out with one, something monstrous, and a building."""
FOLDER = Path(__file__).parent.with_name("examples")
PICTURES = {"disparus": (30.0, 18.0)}
"""The metres that each one's picture covers. It is a prepared WebP, beside its fight file."""


def example(id: str) -> Encounter:
    """A fresh copy of one of `EXAMPLES`; any other id is a `KeyError`."""
    if id not in EXAMPLES:
        raise KeyError(id)
    return read_path(FOLDER / f"{id}.yaml").encounter


def picture_file(id: str) -> tuple[str, bytes]:
    """The media type and the content of one of `PICTURES`."""
    return "image/webp", (FOLDER / f"{id}.webp").read_bytes()


def stock_profiles() -> list[Character]:
    return read_path(FOLDER / "rouages.yaml").encounter.combatants
