"""What `noc simulate` and `noc tune` share: their settings, and the line that shows progress."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields

from ..engine.fight import Fight
from ..simulation.report import Report
from ..simulation.settings import RANGES, Settings, fresh_seed
from ..text.translator import Translator
from .interrupts import ctrl_c_held


def settings_for(fight: Fight, options: Namespace) -> Settings:
    """A distance that the command line gives wins over the fight's own."""
    asked = {each.name: getattr(options, each.name, None) for each in fields(Settings)}
    given = {key: value for key, value in asked.items() if value is not None}
    given.setdefault("seed", fresh_seed())
    if "precision" in given:
        given.setdefault("runs", RANGES["runs"][1])
    if "start_distance" in given:
        fight.start_distance = 0
    return Settings(**given)


@contextmanager
def progress_line(label: str) -> Iterator[Callable[[int, int], None]]:
    """On standard error, if it is a terminal; the line is wiped at the end."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    with ctrl_c_held():
        from rich.console import Console
        from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as line:
        task = line.add_task(label)
        yield lambda played, total: line.update(task, completed=played, total=total)


def report_document(report: Report, t: Translator) -> dict[str, object]:
    return asdict(report) | {"verdict_text": t(f"verdict-{report.verdict_word}")}
