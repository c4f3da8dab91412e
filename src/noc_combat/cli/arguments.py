"""The grammar of the command line, with its help and errors in the user's language."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from ..text.translator import LANGUAGES, Translator

COMMANDS = ("serve", "play", "check", "odds", "simulate", "tune")
TACTICS = ("cautious", "balanced", "reckless", "random")
# argparse words its own errors in English only.
_ERRORS = {
    r"the following arguments are required: (?P<what>.+)": "usage-missing",
    r"unrecognized arguments: (?P<what>.+)": "usage-unknown",
    r"argument (?P<what>\S+): expected .*": "usage-no-value",
    r"argument (?P<what>\S+): invalid choice: (?P<value>.+) \(choose from (?P<allowed>.+)\)": (
        "usage-choice"
    ),
    r"argument (?P<what>\S+): (?P<why>.+)": "usage-value",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, t: Translator, **settings: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **settings)
        self.t = t
        self.inputs = self.add_argument_group(t("usage-arguments"))
        self.flags = self.add_argument_group(t("usage-options"))
        self.flags.add_argument("-h", "--help", action="help", help=t("help-help"))
        self.flag("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)

    def flag(self, name: str, **settings: Any) -> None:
        self.flags.add_argument(name, help=self.t(f"help-{name[2:]}"), **settings)

    def files(self, count: str) -> None:
        self.inputs.add_argument(
            "files", nargs=count, type=Path, metavar=self.t("usage-file"), help=self.t("help-file")
        )
        self.flag("--square", type=self.between(0.1, 100, float), metavar="M")

    def between(self, low: float, high: float, kind: type[float] = int) -> Callable[[str], float]:
        def convert(word: str) -> float:
            try:
                if low <= (value := kind(word.replace(",", "."))) <= high:
                    return value
            except ValueError:
                pass
            raise argparse.ArgumentTypeError(self.t("usage-range", low=low, high=high, value=word))

        return convert

    def error(self, message: str) -> NoReturn:
        for pattern, key in _ERRORS.items():
            if found := re.fullmatch(pattern, message):
                message = self.t(key, **found.groupdict())
                break
        self.exit(2, f"{self.format_usage()}{message}\n")


def asked_language(words: list[str], default: str = LANGUAGES[0]) -> str:
    """Needed before the parser is built, since its help is in that language."""
    line = f" {' '.join(words).replace('--lang=', '--lang ')} "
    return next((each for each in LANGUAGES if f" --lang {each} " in line), default)


def parse(words: list[str], t: Translator) -> argparse.Namespace:
    root = _Parser(t, prog="noc", description=t("help-noc"))
    root.set_defaults(json=False, lang=None)
    commands = root.add_subparsers(
        dest="command", title=t("usage-commands"), metavar=t("usage-command")
    )
    parsers = {
        name: commands.add_parser(name, t=t, help=(about := t(f"help-{name}")), description=about)
        for name in COMMANDS
    }
    _serve(parsers["serve"])
    parsers["play"].files("+")
    parsers["check"].files("+")
    _odds(parsers["odds"])
    _simulate(parsers["simulate"])
    _tune(parsers["tune"])
    for name in COMMANDS[1:]:
        parsers[name].flag("--json", action="store_true")
    return root.parse_args(words if _names_a_command(words) else ["serve", *words])


def _names_a_command(words: list[str]) -> bool:
    """Plain `noc`, `noc --lan` and `noc quai.yaml` all mean `noc serve`."""
    rest = words[2:] if words[:1] == ["--lang"] else words
    first = next((word for word in rest if not word.startswith("--lang=")), "-")
    if first in COMMANDS or first in ("-h", "--help"):
        return True
    return not first.startswith("-") and not Path(first).suffix


def _serve(parser: _Parser) -> None:
    parser.files("*")
    parser.flag("--lan", action="store_true")
    parser.flag("--port", type=parser.between(0, 65535), metavar="N")
    parser.flag("--data", type=Path, metavar=parser.t("usage-folder"))
    parser.flag("--no-browser", action="store_true")


def _odds(parser: _Parser) -> None:
    parser.files("+")
    for role in ("attacker", "target"):
        parser.inputs.add_argument(
            role, metavar=parser.t(f"usage-{role}"), help=parser.t(f"help-{role}")
        )
    parser.flag("--weapon", metavar=parser.t("usage-weapon"))
    parser.flag("--distance", type=parser.between(0, 10_000, float), metavar="M")
    parser.flag("--reaction", choices=("parry", "dodge"))
    parser.flag("--reaction-dice", type=parser.between(0, 20), metavar="N")


def _simulate(parser: _Parser) -> None:
    parser.files("+")
    parser.flag("--runs", type=parser.between(1, 10_000_000), metavar="N")
    parser.flag("--precision", type=parser.between(0.001, 0.5, float), metavar="P")
    _runs(parser)
    parser.flag("--what-if", action="store_true")
    parser.flag("--story", choices=("typical", "bad"))


def _tune(parser: _Parser) -> None:
    parser.files("+")
    parser.flag("--win", type=parser.between(0, 1, float), required=True, metavar="P")
    parser.flag("--most-out", type=parser.between(0, 500), metavar="N")
    parser.flag("--lock", action="append", default=[], metavar=parser.t("usage-name"))
    _runs(parser)


def _runs(parser: _Parser) -> None:
    parser.flag("--seed", type=parser.between(-(2**63), 2**63), metavar="S")
    parser.flag("--jobs", type=parser.between(1, 256), metavar="J")
    parser.flag("--heroes", choices=TACTICS, default="balanced")
    parser.flag("--enemies", choices=TACTICS, default="balanced")
    parser.flag("--start-distance", type=parser.between(0, 1000, float), metavar="M")
    parser.flag("--max-rounds", type=parser.between(1, 1000), metavar="N")
