"""From a command to its arrival on every screen, on loopback, against the real server.

Eight screens listen: the Loi's, the shared one and six phones. A command's time runs from just
before it is posted to the last message that it causes on any of them. With `--against`,
another checkout's server is given the same commands, each in turn with this one's.
"""

import argparse
import asyncio
import json
import time
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from dataclasses import asdict
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from pydantic import TypeAdapter
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from benchmarks.side_by_side import HERE, checked_out
from noc_combat import Correct, Encounter, Fight
from noc_combat.files.examples import example
from noc_combat.table.table import Table
from noc_combat.tactics.choosing import choose
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import LOI
from noc_combat.web.fight.screens import regions
from tests.serving import Noc

WINDOW = 300
NEWER = ("model", "verbatim")
SHARE_OF_RELEASE = 2 / 3


def crowd(size):
    """The example's heroes and enemies, copied: six heroes, and enemies for the rest."""
    cast = example("quai").combatants
    sides = {side: [each for each in cast if each.side == side] for side in ("hero", "enemy")}
    combatants = []
    for number in range(size):
        models = sides["hero" if number < 6 else "enemy"]
        copy = type(models[0]).of(models[number % len(models)])
        copy.name = f"{copy.name} {number}"
        copy.group, copy.arrives, copy.shown_as = "", 0, ""
        copy.position = (copy.position[0] + number // 12, number % 12)
        combatants.append(copy)
    return Encounter(combatants=combatants, conditions=1)


def commands(encounter):
    """An endless fight by the balanced tactic, in which the Loi heals whoever goes out."""
    fight, random = Fight.start(encounter), Random(1)
    while True:
        fallen = next((each for each in fight.combatants.values() if each.out), None)
        command = Correct(fallen.name, wounds=0) if fallen else None
        command = command or choose(fight, fight.decisions()[0], "balanced", random)
        fight.play(command)
        yield command


def plain(value):
    """As JSON that the first release takes too: without what is unset, or newer than it."""
    if isinstance(value, dict):
        return {k: plain(v) for k, v in value.items() if v is not None and k not in NEWER}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


class Audience:
    """One server's fight, and its eight screens."""

    def __init__(self, noc, encounter, tab="action"):
        self.tab = tab
        sheets = TypeAdapter(Encounter).dump_python(encounter, mode="json", exclude_defaults=True)
        noc.loi.post("/api/v1/fights", json={"encounter": plain(sheets)}).raise_for_status()
        self.noc, self.server = noc, psutil.Process(noc.process.pid)
        self.keys = [("loi", noc.secret), ("shared", noc.invitation)]
        self.keys += [("player", noc.seat(each.name)) for each in encounter.combatants[:6]]
        self.times, self.memory, self.tickets, self.sockets = [], 0, {}, []

    async def connect(self, stack):
        for screen, key in self.keys:
            address = f"ws://127.0.0.1:{self.noc.port}/live/{screen}?tab={self.tab}"
            headers = {"Authorization": f"Bearer {key}"}
            socket = connect(address, additional_headers=headers, proxy=None, max_size=None)
            self.sockets.append(await stack.enter_async_context(socket))
        # The Loi's page has a second connection, woken at every command. Version 1.0 had none.
        address = f"ws://127.0.0.1:{self.noc.port}/players/live"
        headers = {"Authorization": f"Bearer {self.noc.secret}"}
        with suppress(InvalidStatus):
            await stack.enter_async_context(
                connect(address, additional_headers=headers, proxy=None)
            )
        await asyncio.sleep(1)
        await asyncio.gather(*map(last_message, self.sockets))

    async def play(self, command):
        self.tickets |= {each["who"]: each["ticket"] for each in self.noc.view()["decisions"]}
        order = {"command": plain(asdict(command)), "ticket": self.tickets.get(command.who)}
        began = time.perf_counter()
        self.noc.loi.post("/api/v1/commands", json=order).raise_for_status()
        self.times.append(max(await asyncio.gather(*map(last_message, self.sockets))) - began)
        self.memory = max(self.memory, self.server.memory_info().rss / 1e6)


async def last_message(socket):
    # The server handles messages in order, so the pong follows whatever the command caused.
    await socket.send("ping")
    latest = 0
    while await socket.recv() != "pong":
        latest = time.perf_counter()
    return latest


async def play_to(audiences, encounter, count):
    async with AsyncExitStack() as stack:
        for audience in audiences:
            await audience.connect(stack)
        for number, command in zip(range(count), commands(encounter), strict=False):
            began = time.perf_counter()
            for audience in audiences[:: 1 if number % 2 else -1]:
                await audience.play(command)
            await asyncio.sleep(max(0, began + 0.055 - time.perf_counter()))  # the ping limit


def measure(noc, encounter, count):
    """Seconds for each command, and the server's peak resident memory in MB."""
    asyncio.run(play_to([audience := Audience(noc, encounter)], encounter, count))
    return audience.times, audience.memory


def p95(times):
    return quantiles(times, n=20)[-1]


def compare(other, tab):
    """Whether this checkout takes at most its share of the other's time."""
    encounter = crowd(12)
    with ExitStack() as stack:
        audiences = []
        for checkout in (HERE, stack.enter_context(checked_out(other))):
            folder = Path(stack.enter_context(TemporaryDirectory()))
            noc = stack.enter_context(Noc(folder, env={"PYTHONPATH": str(checkout / "src")}))
            audiences.append(Audience(noc, encounter, tab))
        asyncio.run(play_to(audiences, encounter, 2 * WINDOW))
    ours, theirs = (each.times for each in audiences)
    print(f"12 combatants, {len(ours)} commands: {spread(ours)}; {other}: {spread(theirs)}")
    print(f"  p95 ratio {(ratio := p95(ours) / p95(theirs)):.2f} (target {SHARE_OF_RELEASE:.2f})")
    return ratio <= SHARE_OF_RELEASE


def spread(times):
    return f"median {median(times) * 1000:.0f} ms, p95 {p95(times) * 1000:.0f} ms"


def undo_times(noc):
    times = []
    for _ in range(100):
        order = json.dumps({"command": {"do": "undo"}, "ticket": noc.view()["ticket"]})
        began = time.perf_counter()
        noc.loi.post(
            "/api/v1/commands", content=order, headers={"Content-Type": "application/json"}
        ).raise_for_status()
        times.append(time.perf_counter() - began)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="OTHER", help="a git revision, or a checkout's folder")
    parser.add_argument("--tab", default="action", help="the one that the phones show, or all")
    if (options := parser.parse_args()).against:
        raise SystemExit(not compare(options.against, options.tab))
    with TemporaryDirectory() as folder:
        with Noc(Path(folder)) as noc:
            times, memory = measure(noc, crowd(12), 5000)
            print(f"12 combatants, first {WINDOW} commands: {spread(times[:WINDOW])} (target 50)")
            print(f"  the {WINDOW} up to the 5,000th: {spread(times[-WINDOW:])} (target 100)")
            print(f"  server memory: {memory:.0f} MB (target 120)")
            print(f"  undo after 5,000 commands, until saved: {spread(undo_times(noc))}")
        began = time.perf_counter()
        with closing(Table(Path(folder))) as table:
            regions(table, "loi", LOI, Translator(), ())
        print(f"  reopened, the Loi's screen drawn: {time.perf_counter() - began:.2f} s (target 1)")
    with TemporaryDirectory() as folder, Noc(Path(folder)) as noc:
        times, memory = measure(noc, crowd(120), 600)
        print(f"120 combatants, initiative (first 120 commands): {spread(times[:120])}")
        print(f"  the last {WINDOW} of 600 commands: {spread(times[-WINDOW:])}; {memory:.0f} MB")


if __name__ == "__main__":
    main()
