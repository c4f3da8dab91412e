"""The fight that `noc odds` and `noc simulate` start from."""

from collections.abc import Iterable
from pathlib import Path

from ..engine.fight import Fight
from ..files.problems import Problem
from ..text.translator import Translator
from .inputs import load, replayed


def standing_fight(paths: Iterable[Path], t: Translator) -> tuple[Fight, list[Problem]]:
    """Where the script ends, or else before initiative; with the files' warnings."""
    reading = load(paths, t)
    if not reading.script:
        return Fight.prepare(reading.encounter), reading.warnings
    result = replayed(reading, t)
    return result.fight, reading.warnings + result.warnings
