"""The app's entry point: the `noc` command, for someone who may have no terminal to read."""

import ctypes
import locale
import os
import sys
import traceback
from functools import partial

from ..simulation.workers import WORKER_FLAG


def main() -> int:
    """Each half imports what it needs, so that a worker starts without the catalogues."""
    if sys.argv[1:2] == [WORKER_FLAG]:
        from ..simulation.workers import process

        process.main()
    _restore_environment()
    return launch(sys.argv[1:])


def launch(words: list[str]) -> int:
    """When the table was to open in the browser and can't, a window says why."""
    from ..text.translator import LANGUAGES, Translator
    from .arguments import asked_language, parse
    from .main import run
    from .window import explain

    spoken = system_language()
    t = Translator(asked_language(words, spoken if spoken in LANGUAGES else LANGUAGES[0]))
    options = parse(words, t)
    if options.command != "serve" or options.no_browser:
        return run(words, t)
    show = partial(explain, t("app-failed"))
    try:
        return run(words, t, show)
    except Exception as error:
        traceback.print_exc()
        show(t("app-crashed", error=f"{type(error).__name__}: {error}"))
        return 1


def system_language() -> str:
    """Its two letters, if the system names one."""
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")[:2]
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    return next(filter(None, map(os.environ.get, names)), "")[:2]


def _restore_environment() -> None:
    """PyInstaller has Linux prefer the app's libraries, on which a browser may not start."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # A worker then finds them by itself.
