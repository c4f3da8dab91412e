"""Wall time of `noc --help`, and from launch to the first page, with compiled bytecode."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

import noc_combat
from tests.serving import Noc

RUNS = 7


def help_time():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "noc_combat", "--help"], capture_output=True, check=True)
    return time.perf_counter() - began


def launch_time(folder, browser):
    began = time.perf_counter()
    with Noc(folder) as noc:
        browser.get(noc.link).raise_for_status()
        return time.perf_counter() - began


def main():
    compileall.compile_dir(Path(noc_combat.__file__).parent, quiet=1)  # as pip does on install
    print(f"noc --help: {median(help_time() for _ in range(RUNS)):.2f} s (target 0.3)")
    with (
        TemporaryDirectory() as name,
        httpx.Client(follow_redirects=True, trust_env=False) as browser,
    ):
        folders = [Path(name, str(run)) for run in range(RUNS)]
        for launch in ("first", "later"):
            seconds = median(launch_time(folder, browser) for folder in folders)
            print(f"{launch} launch to the first page: {seconds:.2f} s (target 1.5)")


if __name__ == "__main__":
    main()
