"""A table at which all that a player and the shared screen can fetch is written down."""

import json
import re
import shutil
from contextlib import closing
from random import Random

from starlette.testclient import TestClient

from noc_combat.table.table import Table
from noc_combat.web.app import create_app
from tests.seated import play

PAGES = ("/play", "/screen", "/seats", "/api/v1/fight?edition=2", "/api/v1/seats")
SOCKETS = ("/live/player", "/live/shared", "/api/v1/live")


def next_message(socket):
    """With its accents as letters, so that a search for a secret would find it."""
    return json.dumps(socket.receive_json(), ensure_ascii=False)


class Watched:
    """`probes` are paths to get and commands to be refused, each time that the player looks."""

    def __init__(self, table, hero, probes=()):
        self.table, self.hero, self.probes, self.sent = table, hero, probes, []
        key = {"Authorization": f"Bearer {table.take_seat(hero)}"}
        self.client = TestClient(create_app(table), "http://127.0.0.1", headers=key)

    def look(self):
        get, ticket = self.client.get, self.table.history.ticket(self.hero)
        pages = [get(path).raise_for_status().text for path in PAGES]
        for path in SOCKETS:
            with self.client.websocket_connect(f"ws://127.0.0.1{path}") as socket:
                pages.append(next_message(socket))
        self.sent += pages
        for path in sorted(set(re.findall(r"/picture/\w+", "".join(pages)))):
            picture = get(path).raise_for_status()
            self.sent.append(f"{sorted(picture.headers.items())} {picture.content!r}")
        asked = [f"/advice?ticket={ticket}", f"/card?who={self.hero}&ticket={ticket}"]
        asked += ["/journal/cards?end=999", *(f"/journal/sums?rank={rank}" for rank in range(8))]
        for probe in (*asked, *self.probes):
            answer = get(probe) if isinstance(probe, str) else self.send(**probe)
            assert isinstance(probe, str) or answer.is_client_error, probe
            self.sent.append(f"{answer.status_code} {answer.text}")

    def send(self, **command):
        ticket = self.table.history.ticket(self.hero)
        body = {"command": {"who": self.hero} | command, "ticket": ticket}
        return self.client.post("/api/v1/commands", json=body)

    def step(self, *commands):
        """The Loi plays them, or the player if they are dictionaries. Then the player looks."""
        for command in commands:
            if isinstance(command, dict):
                answer = self.send(**command)
                assert answer.is_success, answer.text
            else:
                play(self.table, command)
        self.look()


def twin_tables(tmp_path_factory):
    """Returns what calls `evening(table, …)` on a new table that has the same keys and dice."""
    original = tmp_path_factory.mktemp("original")
    Table(original).close()

    def on_a_copy(evening, *arguments, **more):
        folder = shutil.copytree(original, tmp_path_factory.mktemp("copy"), dirs_exist_ok=True)
        with closing(Table(folder, Random(1))) as table:
            return evening(table, *arguments, **more)

    return on_a_copy


def first_difference(ones, others):
    """None if they are the same, and else a few words of each around where they part."""
    for one, other in zip(ones, others, strict=True):
        if one != other:
            at = next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
            return one[max(at - 80, 0) : at + 80], other[max(at - 80, 0) : at + 80]
    return None
