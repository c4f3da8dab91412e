"""Tries a built app, on loopback: `python -m tests.smoke [--wine] FOLDER_OR_ZIP`."""

import json
import re
import socket
import struct
import sys
import time
from argparse import ArgumentParser
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from noc_combat.files.examples import FOLDER as EXAMPLES
from noc_combat.web.fight.live import TABLE_CLOSED
from tests.recorded import wait_until
from tests.serving import Client
from tests.smoke import samples
from tests.smoke.built_app import BuiltApp, finished

SIMULATE = ("simulate", "quai.yaml", "--seed", "1", "--runs", "400", "--json", "--jobs")


def opens_the_browser(app):
    process = app.start("--data", "données", "--port", "0")
    wait_until(lambda: app.browser.lines or process.poll() is not None, "the browser opens")
    assert app.browser.lines, process.communicate()
    table = Client(app.browser.lines[0].strip())
    table.process = process
    return table


def carries_its_libraries_licences(app, table):
    notices = (app.home / "noc" / "LICENCES.txt").read_text(encoding="utf-8")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices
    titles = {line.split()[0].lower() for line in re.findall(r"={79}\n(.+)", notices)}
    assert {"fastapi", "jinja2", "pillow", "pyyaml", "uvicorn", "xlrd"} <= titles, titles


def serves_the_example(app, table):
    table.loi.post("/fights/example").raise_for_status()
    page = table.loi.get("/fight").text
    assert "Mitraillette" in page
    assert "Submachine gun" in table.loi.get("/help", headers={"Accept-Language": "en"}).text
    others = ["/", "/library", "/screen", "/dialogs/invite", "/library.xlsx", "/backup"]
    for path in [*re.findall(r'"(/static/[^"]+)"', page), *others, "/api/v1/openapi.json"]:
        table.loi.get(path).raise_for_status()


def plays_a_command(app, table):
    with live(table, "/api/v1/live") as views:
        before = json.loads(views.recv(60))
        table.send(do="roll_initiatives", heroes_too=True)
        assert len(json.loads(views.recv(60))["journal"]) > len(before["journal"])


def reads_every_kind_of_file(app, table):
    pair = [{"name": side, "side": side, "position": [0, 0]} for side in ("hero", "enemy")]
    table.open_fight(pair)
    for name, data in samples.pictures():
        table.loi.post("/picture", files={"files": (name, data)}).raise_for_status()
        with live(table, "/live/loi") as regions:
            path = re.search(r"/picture/\w+", regions.recv(60))[0]
        assert Image.open(BytesIO(table.loi.get(path).content)).size == (120, 80), name
    pack = table.loi.get("/campaigns/1/pack").raise_for_status().content
    for name, data, word in [*samples.documents(), ("campagne.nocpack", pack, "campagne")]:
        reply = table.loi.post("/import", files={"files": (name, data)}).raise_for_status()
        preview = table.loi.get(reply.json()["dialog"]).text
        assert word in preview, (name, preview)


def simulates_on_two_processes(app, table):
    (app.home / "quai.yaml").write_bytes((EXAMPLES / "quai.yaml").read_bytes())
    process = app.start(*SIMULATE, "2")
    wait_until(lambda: len(app.workers()) == 2, "two workers run")
    shared, alone = json.loads(finished(process)), json.loads(app.run(*SIMULATE, "1"))
    assert shared["runs"] == 400
    assert shared["rounds"] == alone["rounds"]
    assert not app.workers()


def simulates_from_the_page(app, table):
    table.loi.post("/fights/example").raise_for_status()
    with live(table, "/simulator?runs=40") as reports:
        assert any("data-done" in report for report in reports)


def survives_aborted_connections(app, table):
    reset_on_close = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for sent in [b"", b"GET /he", b"GET /help HTTP/1.1\r\nHost: localhost\r\n\r\n"] * 10:
        with socket.create_connection(("127.0.0.1", table.port), 30) as link:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_close)
            link.sendall(sent)
    with table.client(table.secret) as newcomer:
        newcomer.get("/fight").raise_for_status()


def opens_the_same_table_when_launched_again(app, table):
    app.run("--data", "données")
    assert app.browser.wait_for(2)[1].strip() == table.link


def quits_during_a_simulation_and_leaves_nothing(app, table):
    with live(table, "/simulator?runs=1000000") as reports, live(table, "/live/shared") as tv:
        reports.recv(60)
        wait_until(app.workers, "workers run")
        table.loi.post("/quit").raise_for_status()
        try:
            while True:
                tv.recv(60)
        except ConnectionClosed as closed:
            assert closed.rcvd.code == TABLE_CLOSED
        finished(table.process)
    wait_until(lambda: not app.workers(), "the workers have gone", seconds=10)
    assert [path.name for path in (app.home / "données").glob("noc*")] == ["noc.sqlite3"]


def explains_a_failure_in_a_window(app, table):
    (app.home / "données" / "noc.sqlite3").write_text("not a database" * 20)
    process = app.start("--data", "données", "--lang", "fr")
    assert "est abîmé" in process.stderr.readline()
    if app.windows:  # The box is the process's own, and nobody closes it.
        time.sleep(3)
        assert process.poll() is None
    else:
        assert "est abîmé" in "".join(app.dialog.wait_for(1))


def live(table, path):
    headers = {"Authorization": f"Bearer {table.secret}"}
    address = f"ws://127.0.0.1:{table.port}{path}"
    return connect(address, additional_headers=headers, proxy=None, max_queue=None, open_timeout=60)


STEPS = (
    carries_its_libraries_licences,
    serves_the_example,
    plays_a_command,
    reads_every_kind_of_file,
    simulates_on_two_processes,
    simulates_from_the_page,
    survives_aborted_connections,
    opens_the_same_table_when_launched_again,
    quits_during_a_simulation_and_leaves_nothing,
    explains_a_failure_in_a_window,
)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("built", type=Path)
    parser.add_argument("--wine", action="store_true")
    options = parser.parse_args()
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        closing(BuiltApp(options.built, Path(scratch).resolve(), options.wine)) as app,
    ):
        table = opens_the_browser(app)
        print("ok: opens the browser", flush=True)
        for step in STEPS:
            step(app, table)
            print("ok:", step.__name__.replace("_", " "), flush=True)


if __name__ == "__main__":
    main()
