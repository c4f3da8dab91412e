"""Says something in a window that stays until it is closed, with what each system has."""

import ctypes
import subprocess
import sys
import webbrowser
from contextlib import suppress
from html import escape
from pathlib import Path
from tempfile import mkdtemp

_WARNING_IN_FRONT = 0x30 | 0x10000  # MB_ICONWARNING and MB_SETFOREGROUND
_ALERT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"


def explain(title: str, text: str) -> None:
    """For what has been printed already: a terminal that stays open needs no window."""
    if _terminal_stays():
        return
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, title, _WARNING_IN_FRONT)
    elif not any(map(_ran, _dialogs(title, text))):
        _show_page(title, text)


def _terminal_stays() -> bool:
    if sys.platform == "win32":
        # A double click makes a console for this process alone, which goes with it.
        if ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_uint32 * 2)(), 2) < 2:
            return False
    return sys.stderr.isatty()


def _dialogs(title: str, text: str) -> list[list[str]]:
    if sys.platform == "darwin":
        return [["osascript", "-e", _ALERT, title, text]]
    return [
        ["zenity", "--warning", "--no-markup", "--width=480", f"--title={title}", f"--text={text}"],
        ["kdialog", "--title", title, "--sorry", f"<qt>{escape(text)}</qt>"],
    ]


def _ran(command: list[str]) -> bool:
    try:
        subprocess.run(command, check=False)
    except OSError:
        return False
    return True


def _show_page(title: str, text: str) -> None:
    """The file is left, since the browser reads it after this process has gone."""
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())
    head = f'<!doctype html><meta charset="utf-8"><title>{escape(title)}</title>'
    with suppress(OSError):
        page = Path(mkdtemp(prefix="noc-")) / "noc.html"
        page.write_text(f"{head}<h1>{escape(title)}</h1>{paragraphs}", "utf-8", "replace")
        webbrowser.open(page.as_uri())
