"""Takes the Loi to her table. A second launch finds it by a note, left beside its data."""

import os
import socket
import sys
import time
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..store.failures import StoreError
from ..table.table import Table
from ..text.translator import Translator
from .window import explain

_NOTE = "noc.running"
_PATIENCE_SECONDS = 15
_RETRY_SECONDS = 0.2


def loi_link(port: int, secret: str, *, to_fight: bool) -> str:
    return f"http://127.0.0.1:{port}/loi/{secret}" + "?fight=1" * to_fight


def browse(link: str, t: Translator) -> None:
    """The app may have no terminal in which to read the link."""
    if not webbrowser.open(link) and hasattr(sys, "frozen"):
        explain(t("app-no-browser"), f"{t('serve-link')}\n{link}")


@contextmanager
def advertised(table: Table, port: int) -> Iterator[None]:
    """The data is locked, so the note repeats its secret. A table can open without a note."""
    note = table.database.path.with_name(_NOTE)
    with suppress(OSError), open(note, "w", encoding="utf-8", opener=_private) as file:
        file.write(f"{port} {table.seats.secret}\n")
    try:
        yield
    finally:
        with suppress(OSError):
            note.unlink()


def serve_or_reopen(serve: Callable[[], None], folder: Path, t: Translator) -> None:
    """Whoever holds the data may be still starting, or about to stop: it is given some time."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return serve()
        except StoreError as error:
            if error.code != "data_in_use" or time.monotonic() > deadline:
                raise
        if link := _running_link(folder):
            print(t("serve-running"), link, sep="\n", flush=True)
            return browse(link, t)
        time.sleep(_RETRY_SECONDS)


def _running_link(folder: Path) -> str | None:
    """None until the table listens: a crash leaves its note behind."""
    try:
        port, secret = (folder / _NOTE).read_text(encoding="utf-8").split()
        socket.create_connection(("127.0.0.1", int(port)), timeout=1).close()
    except (OSError, ValueError, OverflowError):
        return None
    return loi_link(int(port), secret, to_fight=False)


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
