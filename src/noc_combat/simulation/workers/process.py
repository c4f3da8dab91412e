"""A process that plays runs: `python -m noc_combat.simulation.workers.process`.

Its input is pickled: a fight with its settings, then ranges of its runs, then maybe another fight.
It answers each range with a tally. It ends as soon as its input closes, which happens however its
parent dies.
"""

import gc
import os
import pickle
import sys
from queue import SimpleQueue
from threading import Thread
from typing import Any

_LOWEST_PRIORITY = 19


def main() -> None:
    if "--background" in sys.argv and sys.platform != "win32":
        os.nice(_LOWEST_PRIORITY)
    gc.disable()  # Collecting while modules load finds nothing.
    from ..run_player import RunPlayer, collector_paused
    from ..tally import Tally

    gc.freeze()
    gc.enable()
    orders: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(orders,), daemon=True).start()
    player = RunPlayer(*orders.get())
    while True:
        tally, runs = Tally(), orders.get()
        if not isinstance(runs, range):
            player = RunPlayer(*runs)
            continue
        with collector_paused():
            for _ in player.play(runs, tally):
                pass
        try:
            pickle.dump(tally, sys.stdout.buffer)
            sys.stdout.buffer.flush()
        except OSError:
            os._exit(0)


def _listen(orders: SimpleQueue[Any]) -> None:
    try:
        # A reader of its own: a thread blocked on `sys.stdin` would hang the exit after an error.
        with open(sys.stdin.fileno(), "rb", closefd=False) as source:
            while True:
                orders.put(pickle.load(source))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
