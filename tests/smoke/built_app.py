"""A built app, copied far from the checkout and run as a user would."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from noc_combat.simulation.workers import WORKER_FLAG
from tests.recorded import Recorder


class BuiltApp:
    """Paths are given to it relative to `home`, which reads the same under Wine."""

    def __init__(self, built, scratch, wine):
        self.windows = wine or sys.platform == "win32"
        self.home = scratch / "Jeux de rôle"
        if built.is_dir():
            shutil.copytree(built, self.home / "noc", symlinks=True)
        else:
            shutil.unpack_archive(built, self.home)
        program = self.home / "noc" / ("noc.exe" if self.windows else "noc")
        self._command = ["wine", program] if wine else [program]
        self._started = []
        self.browser = Recorder(scratch, windows=self.windows)
        self.dialog = Recorder(scratch, "osascript" if sys.platform == "darwin" else "zenity")
        self._environment = {
            **{key: value for key, value in os.environ.items() if not key.startswith("PYTHON")},
            "BROWSER": "Z:" * wine + str(self.browser.path),
            "PATH": f"{scratch}{os.pathsep}{os.environ['PATH']}",
            "LC_ALL": "C.UTF-8",
        }

    def start(self, *words):
        process = subprocess.Popen(
            [*self._command, *words],
            cwd=self.home,
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="cp1252" if self.windows else "utf-8",
            errors="replace",
        )
        self._started.append(process)
        return process

    def run(self, *words):
        return finished(self.start(*words))

    def workers(self):
        """Known by their folder: under Wine, or once it has gone, they aren't its children."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if WORKER_FLAG in process.cmdline() and Path(process.cwd()) == self.home:
                    found.append(process)
        return found

    def close(self):
        for process in self._started:
            process.kill()
            process.wait()


def finished(process):
    """What it printed, once it has ended well."""
    printed, complaints = process.communicate(timeout=180)
    assert process.returncode == 0, (process.returncode, complaints)
    assert not complaints, complaints
    return printed
