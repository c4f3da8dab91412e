"""The simulator's speed in this checkout and in another, measured in turns.

Each checkout plays the same example in a process of its own. The one that is behind plays
for a fifth of a second while the other waits, so a swing in the machine's speed slows both alike.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent.parent
_PLAYER = Path(__file__).with_name("paced_player.py")


class Player:
    """A process that simulates one example on one checkout's code, a little at a time."""

    def __init__(self, checkout: Path, example: str, runs: int) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", str(_PLAYER), example, str(runs)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(checkout / "src")},
        )
        self._checkout = checkout
        self.runs, self.seconds = 0, 0.0

    def play_on(self) -> None:
        assert self.process.stdin and self.process.stdout
        print(file=self.process.stdin, flush=True)
        if not (line := self.process.stdout.readline()):
            sys.exit(f"The simulator of {self._checkout} stopped.")
        self.runs, self.seconds = json.loads(line)


@contextmanager
def checked_out(other: str) -> Iterator[Path]:
    """That folder if it holds the project, or else a copy of that git revision's source."""
    if (Path(other) / "src" / "noc_combat").is_dir():
        yield Path(other).resolve()
        return
    command = ["git", "archive", "--end-of-options", other, "src"]
    archive = subprocess.run(command, cwd=HERE, capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"{other} is neither a checkout of the project nor one of its git revisions.")
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)


def compare(other: Path, example: str, runs: int) -> tuple[float, float]:
    """Fights a second of processor time, here and there."""
    ours, theirs = Player(HERE, example, runs), Player(other, example, runs)
    with ours.process, theirs.process:
        while (behind := min(ours, theirs, key=lambda player: player.runs)).runs < runs:
            behind.play_on()
    return runs / ours.seconds, runs / theirs.seconds
