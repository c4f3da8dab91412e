"""How every subcommand prints JSON and reports a refusal."""

import json
import sys
from collections.abc import Mapping


class Failure(Exception):
    """Ends the command with status 1. `extra` goes into the JSON error beside the message."""

    def __init__(self, message: str, **extra: object) -> None:
        super().__init__(message)
        self.extra = extra


def print_json(document: Mapping[str, object]) -> None:
    """In ASCII, which reads the same whatever the terminal's encoding."""
    print(json.dumps(document, indent=2))


def report(failure: Failure, *, as_json: bool) -> None:
    if as_json:
        print_json({"error": {"message": str(failure), **failure.extra}})
    else:
        print(failure, file=sys.stderr)
