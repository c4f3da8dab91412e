"""`noc serve`: open the table."""

import webbrowser
from argparse import Namespace
from contextlib import closing, suppress
from hashlib import sha256
from threading import Thread

from platformdirs import user_data_path

from ..files.reading import Reading
from ..store.fights import saved_fights
from ..table.table import Table
from ..text.translator import Translator
from ..web.app import create_app
from ..web.network import Network
from ..web.server import listen, server_for
from .inputs import load, print_warnings, replayed


def run(options: Namespace, t: Translator) -> None:
    reading = load(options.files, t) if options.files else None
    folder = options.data or user_data_path("noc-combat", appauthor=False)
    host = "0.0.0.0" if options.lan else "127.0.0.1"
    with closing(Table(folder)) as table, listen(host, options.port) as listener:
        if reading:
            digest = sha256(b"".join(path.read_bytes() for path in options.files)).hexdigest()
            _open(table, reading, digest, t)
            print_warnings(reading.warnings, t)
        server = server_for(create_app(table, Network(options.lan), options.lang))
        link = f"http://127.0.0.1:{listener.getsockname()[1]}/loi/{table.seats.secret}"
        if reading or (table.fight and table.fight.phase != "ended"):
            link += "?fight=1"
        print(t("serve-link"), link, sep="\n")
        print(t("serve-data", path=str(folder)))
        print(
            t("serve-lan" if options.lan else "serve-local"), t("serve-stop"), sep="\n", flush=True
        )
        if not options.no_browser:
            Thread(target=webbrowser.open, args=[link], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _open(table: Table, reading: Reading, origin: str, t: Translator) -> None:
    """The same command, run again after a crash, finds its fight where it stopped."""
    for saved in saved_fights(table.database):
        if saved.origin == origin and saved.phase != "ended" and not saved.deleted:
            table.resume(saved.id)
            return
    if reading.script:
        table.replay(reading.encounter, replayed(reading, t), origin)
    else:
        table.start(reading.encounter, origin=origin)
