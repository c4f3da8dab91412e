"""The entry point: reads the command line and runs one subcommand."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..engine.refusal import Refusal
from ..text.translator import Translator
from .arguments import asked_language, parse
from .output import Failure, report

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 when done and 1 when the input is refused; wrong usage exits with 2."""
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    t = Translator(asked_language(words))
    options = parse(words, t)
    try:
        import_module(f"{__package__}.{options.command}").run(options, t)
        sys.stdout.flush()
    except Refusal as refusal:
        report(Failure(t.refusal(refusal)), as_json=options.json)
        return 1
    except Failure as failure:
        report(failure, as_json=options.json)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
