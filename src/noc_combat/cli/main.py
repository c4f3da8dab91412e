"""The entry point: reads the command line and runs one subcommand."""

import codecs
import gc
import io
import os
import sys
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from importlib import import_module

from ..engine.refusal import Refusal
from ..simulation.workers.launching import head_start
from ..text.translator import Translator
from .arguments import asked_language, parse
from .interrupts import ctrl_c_held
from .output import Failure, report

INTERRUPTED = 130
_ALLOCATIONS = 20_000
"""Between two collections. Drawing one screen passes the default several times over."""
_PLAIN = {"−": "-", "’": "'", "«": '"', "»": '"', "“": '"', "”": '"', "–": "-", "·": "-", "→": ">"}


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 when done and 1 when the input is refused; wrong usage exits with 2."""
    words = list(sys.argv[1:] if argv is None else argv)
    return run(words, Translator(asked_language(words)))


def run(words: list[str], t: Translator, on_failure: Callable[[str], None] = lambda _: None) -> int:
    """`on_failure` is given what was refused, once that is printed."""
    gc.disable()  # Collecting while modules load finds nothing, and takes a tenth of a start.
    codecs.register_error("noc-plain", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="noc-plain")
    options = parse(words, t)
    try:
        with ExitStack() as workers:
            with ctrl_c_held():
                if "jobs" in options:
                    workers.enter_context(head_start(options.jobs))
                command = import_module(f"{__package__}.{options.command}")
            gc.freeze()
            gc.set_threshold(_ALLOCATIONS)
            gc.enable()
            command.run(options, t)
        sys.stdout.flush()
    except (Refusal, Failure) as error:
        failure = Failure(t.refusal(error)) if isinstance(error, Refusal) else error
        report(failure, as_json=options.json)
        on_failure(str(failure))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """For what the terminal's encoding lacks: "Vera" and "-1" read better than "V?ra" and "?1"."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start]
    plain = _PLAIN.get(lacking) or unicodedata.normalize("NFKD", lacking)
    return plain.encode("ascii", "ignore").decode() or "?", error.start + 1
