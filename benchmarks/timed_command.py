"""Whole `noc` commands of any checkout, timed."""

import json
import os
import resource
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from benchmarks.side_by_side import HERE

JOBS = 2
QUAI = HERE / "src/noc_combat/examples/quai.yaml"


@dataclass(frozen=True, slots=True)
class Timed:
    output: dict
    wall: float
    processor: float
    """Seconds, those of its workers included."""


def noc(checkout: Path, *words: object) -> Timed:
    """That checkout's command, on two processes, from its launch to its end."""
    command = [sys.executable, "-P", "-m", "noc_combat", *map(str, words), "--jobs", str(JOBS)]
    spent, began = _children_seconds(), perf_counter()
    ended = subprocess.run(
        [*command, "--json"],
        env=os.environ | {"PYTHONPATH": str(checkout / "src")},
        capture_output=True,
        text=True,
        check=False,
    )
    wall = perf_counter() - began
    if ended.returncode:
        sys.exit(f"noc {words[0]} failed in {checkout}: {ended.stderr.strip()}")
    return Timed(json.loads(ended.stdout), wall, _children_seconds() - spent)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
