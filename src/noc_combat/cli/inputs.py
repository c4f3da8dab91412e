"""Reads the files that a subcommand is given."""

import sys
from argparse import Namespace
from collections.abc import Iterable

from ..engine.fight import Fight
from ..files.contents import USUAL_SQUARE, Surroundings
from ..files.fights.replaying import Replay, replay
from ..files.problems import FileError, Problem
from ..files.reading import Reading, read_paths
from ..text.translator import Translator
from .output import Failure


def load(options: Namespace, t: Translator) -> Reading:
    """The files, merged. Raises `Failure` with all their faults."""
    try:
        return read_paths(options.files, Surroundings(square=options.square or USUAL_SQUARE))
    except FileError as error:
        raise _failure(error, t) from None


def replayed(reading: Reading, t: Translator) -> Replay:
    """The fight as the script leaves it. Raises `Failure` with the step that is refused."""
    try:
        return replay(reading)
    except FileError as error:
        raise _failure(error, t) from None


def starting_fight(options: Namespace, t: Translator) -> tuple[Fight, list[Problem]]:
    """Where the script ends, or else before initiative; with the files' warnings."""
    reading = load(options, t)
    if not reading.script:
        return Fight.prepare(reading.encounter), reading.warnings
    result = replayed(reading, t)
    return result.fight, reading.warnings + result.warnings


def print_warnings(warnings: Iterable[Problem], t: Translator) -> None:
    for warning in warnings:
        print(t("file-warning", message=warning.tell(t)), file=sys.stderr)


def _failure(error: FileError, t: Translator) -> Failure:
    message = "\n".join(problem.tell(t) for problem in error.problems)
    step = next((problem.step for problem in error.problems if problem.step), None)
    return Failure(message, step=step) if step else Failure(message)
