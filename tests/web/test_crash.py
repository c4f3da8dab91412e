"""`kill -9` while commands stream in. NOC_KILLS=200 runs the full trial."""

import os
from itertools import count
from random import Random
from threading import Timer

import httpx

KILLS = int(os.environ.get("NOC_KILLS", "5"))


def test_every_acknowledged_command_is_kept_and_none_is_half_applied(noc):
    """Command n writes n in three places, and is entry n + 1 of the log."""
    noc.open_fight([{"name": "A", "side": "hero"}])
    random, acknowledged = Random(9), 0

    def send(number):
        marks = {"menace": number, "name": f"n{number}", "conditions": number % 3}
        body = {"id": str(number), "command": {"do": "correct_table", **marks}}
        noc.loi.post("/api/v1/commands", json=body).raise_for_status()

    for _ in range(KILLS):
        send(acknowledged := acknowledged + 1)
        killer = Timer(random.uniform(0, 0.15), noc.process.kill)
        killer.start()
        try:
            for number in count(acknowledged + 1):
                send(number)
                acknowledged = number
        except httpx.TransportError:
            killer.join()
        assert not noc.kill()
        noc.start()
        view = noc.view()
        saved = view["menace"]
        assert saved in (acknowledged, acknowledged + 1)
        assert (view["name"], view["conditions"]) == (f"n{saved}", saved % 3)
        # The command that got no answer is sent again next, and must count once.
        assert view["ticket"] == f"1.r{saved + 1}"
        assert f"Menace → {saved}" in view["journal"][-1]["text"]
