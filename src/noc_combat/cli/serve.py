"""`noc serve`: open the table."""

from argparse import Namespace
from contextlib import closing
from functools import partial
from hashlib import sha256
from pathlib import Path
from threading import Thread

from platformdirs import user_data_path

from ..files.reading import Reading
from ..store.archive import Archive
from ..store.failures import StoreError
from ..store.fights import saved_fights
from ..table import packing, starting
from ..table.table import Table
from ..text.translator import Translator
from ..web.app import create_app
from ..web.serving.listener import listen, serve
from ..web.serving.network import Network
from .inputs import load, print_warnings, replayed
from .output import Failure
from .running import advertised, browse, loi_link, serve_or_reopen


def run(options: Namespace, t: Translator) -> None:
    folder = options.data or user_data_path("noc-combat", appauthor=False)
    serve_here = partial(_serve, folder, options, t)
    # The table that is running would ignore these.
    if options.files or options.lan or options.port or options.no_browser:
        serve_here()
    else:
        serve_or_reopen(serve_here, folder, t)


def _serve(folder: Path, options: Namespace, t: Translator) -> None:
    reading = load(options, t) if options.files else None
    with closing(_table(folder, t)) as table, listen("127.0.0.1", options.port) as listener:
        if reading:
            given = [*map(Path.read_bytes, options.files), str(options.square or "").encode()]
            digest = sha256(b"".join(given)).hexdigest()
            _open(table, reading, digest, t)
            print_warnings(reading.warnings, t)
        network = Network(table.database, options.lan)
        port = listener.getsockname()[1]
        link = loi_link(port, table.seats.secret, to_fight=bool(reading or table.running))
        with advertised(table, port):
            serve(
                create_app(table, network, options.lang),
                listener,
                chores=partial(table.archive.keep_regularly, table.database),
                ready=partial(_announce, table, network, link, options, t),
            )


def _table(folder: Path, t: Translator) -> Table:
    try:
        return Table(folder)
    except StoreError as error:
        if error.code == "data_damaged" and (offer := _offer(Archive(folder), t)):
            raise Failure(f"{t.refusal(error)}\n{offer}") from error
        raise


def _offer(archive: Archive, t: Translator) -> str:
    """Points at the latest backup, if there is one."""
    if not (copies := archive.copies()):
        return ""
    date = copies[0].made.strftime(t("date-pattern"))
    return t("serve-backups", date=date, path=str(copies[0].path.parent))


def _announce(table: Table, network: Network, link: str, options: Namespace, t: Translator) -> None:
    print(t("serve-link"), link, sep="\n")
    print(t("serve-data", path=str(table.database.path.parent)))
    if table.database.is_new and (offer := _offer(table.archive, t)):
        print(offer)
    print(t("serve-lan" if network.lan else "serve-local"), t("serve-stop"), sep="\n", flush=True)
    if not options.no_browser:
        Thread(target=browse, args=[link, t], daemon=True).start()


def _open(table: Table, reading: Reading, origin: str, t: Translator) -> None:
    """The same command, run again after a crash, finds its fight where it stopped."""
    for saved in saved_fights(table.database, table.campaign.id, deleted=False):
        if saved.origin == origin and saved.phase != "ended":
            starting.resume(table, saved.id)
            return
    with table.changing():
        if reading.script:
            starting.replayed(table, reading.encounter, replayed(reading, t), origin, tied=True)
        else:
            starting.from_file(table, reading.encounter, origin)
        packing.lay(table, packing.stored(table, reading.backdrop))
