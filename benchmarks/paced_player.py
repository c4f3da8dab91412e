"""Simulates an example, up to the next report for each line of its input.

`side_by_side` runs it on any checkout's code, so it uses only what every release has.
"""

import json
import sys
from time import process_time

from noc_combat.files.examples import example
from noc_combat.simulation.run import Settings, progress


def main() -> None:
    reports = progress(example(sys.argv[1]), Settings(int(sys.argv[2]), jobs=1))
    seconds = 0.0
    for _ in sys.stdin:
        began = process_time()
        report = next(reports)
        seconds += process_time() - began
        print(json.dumps([report.runs, seconds]), flush=True)


if __name__ == "__main__":
    main()
