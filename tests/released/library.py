"""What a release promises besides its routes: the library's names and the commands' options.

`python -m tests.released.library` prints the record.
"""

import inspect
import json
import re
from contextlib import redirect_stdout, suppress
from io import StringIO

import noc_combat
from noc_combat.cli.arguments import COMMANDS, parse
from noc_combat.text.translator import Translator

_MADE_BY_THE_LIBRARY = {"Choice", "Decision", "Fight", "OddsRow", "Report", "Tuning"}
_FIGHT_METHODS = ("prepare", "start", "decisions", "choices", "play", "copy", "encounter")


def facts():
    """Each name with its arguments in order, as "name", "name=" or "*name="; each command's too."""
    found = {
        name: [] if name in _MADE_BY_THE_LIBRARY else _arguments(getattr(noc_combat, name))
        for name in noc_combat.__all__
    }
    found |= {
        f"Fight.{each}": _arguments(getattr(noc_combat.Fight, each)) for each in _FIGHT_METHODS
    }
    return found | {f"noc {command}": _options(command) for command in COMMANDS}


def _arguments(function):
    if not (inspect.isclass(function) or inspect.isroutine(function)):
        return []
    return [
        "*" * (each.kind is not each.POSITIONAL_OR_KEYWORD)
        + each.name
        + "=" * (each.default is not each.empty or each.kind is each.VAR_KEYWORD)
        for each in inspect.signature(function).parameters.values()
    ]


def _options(command):
    with redirect_stdout(StringIO()) as shown, suppress(SystemExit):
        parse([command, "--help"], Translator())
    return sorted({f"*{each}=" for each in re.findall(r"--[a-z-]+", shown.getvalue())})


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(each)}" for name, each in facts().items())
    print("{" + ",\n".join(lines) + "}")
