"""Stand-ins for the desktop's programs, which write down what they are asked."""

import time


class Recorder:
    """A program of that name: a batch file for Windows, or else a shell script."""

    def __init__(self, folder, name="browser", windows=False):
        self.path, self._log = folder / (name + ".bat" * windows), folder / f"{name}.log"
        if windows:
            self.path.write_text(f'@>>"%~dp0{name}.log" echo %*\n')
        else:
            self.path.write_text('#!/bin/sh\nprintf "%s\\n" "$*" >> "$0.log"\n')
        self.path.chmod(0o755)

    @property
    def lines(self):
        return self._log.read_text(encoding="utf-8").splitlines() if self._log.exists() else []

    def wait_for(self, count):
        wait_until(lambda: len(self.lines) >= count, f"{self.path.name} is run {count} times")
        return self.lines


def wait_until(holds, what, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < deadline, f"waited in vain until {what}"
        time.sleep(0.05)
    return found
