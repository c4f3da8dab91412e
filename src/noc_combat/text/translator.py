"""Looks messages up in the Fluent catalogues under `locales/`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import copysign
from pathlib import Path
from typing import TYPE_CHECKING

from fluent.runtime import FluentBundle, FluentResource

from ..engine.refusal import Refusal

if TYPE_CHECKING:
    from datetime import datetime

LANGUAGES = ("fr", "en")
"""The first is the default."""
LOCALES = Path(__file__).with_name("locales")
_MESSAGE = re.compile(r"^([a-z][\w-]*) =.*(?:\n .*)*", re.MULTILINE)
_LONGEST_ARGUMENT = 1000
"""Fluent gives up on a part of a message that is over 2,500 characters."""
_SAME_LENGTH = 1e-9


class Translator:
    """Call it with a message's key and arguments. A missing one raises, where Fluent is silent."""

    def __init__(self, language: str = LANGUAGES[0]) -> None:
        self.language = language

    def __call__(self, key: str, /, **arguments: str | float) -> str:
        given = tuple(map(_shortened, arguments.items())) if arguments else ()
        return _format(self.language, key, given)

    def refusal(self, refusal: Refusal) -> str:
        details = dict(refusal.details)
        if "key" in details:
            details["key"] = self(f"key-{details['key']}")
        if "weapon" in details:
            details["weapon"] = self.gear(str(details["weapon"]))
        if "metres" in details:
            details["metres"] = self._length(float(details["metres"]))
        return self(f"refusal-{refusal.code}", **details)

    def gear(self, name: str) -> str:
        """The name of a weapon or an armour; only the armoury's are translated."""
        if self.language != "en":
            return name
        from ..engine.armoury import ENGLISH_NAMES  # `noc --help` does without the engine

        return ENGLISH_NAMES.get(name, name)

    def deed(self, label: str) -> str:
        """What someone tries. A ready action is named in the language of whoever picked it."""
        return self(key) if (key := ready_actions().get(label)) else label

    def number(self, value: float, decimals: int = 0) -> str:
        text = f"{value:z.{decimals}f}".replace("-", "−")
        return text.replace(".", ",") if self.language == "fr" else text

    def signed(self, value: int) -> str:
        return self.number(value) if value < 0 else f"+{value}"

    def metres(self, value: float) -> str:
        return self._length(value) + "\u00a0m"

    def _length(self, value: float) -> str:
        """Ranges end on whole metres, so only a whole number reads as one: 10.04 is "10.1"."""
        whole = round(value)
        if abs(value - whole) <= _SAME_LENGTH:
            return self.number(whole)
        return self.number(whole + copysign(max(abs(value - whole), 0.1), value - whole), 1)

    def date(self, moment: "datetime", *, seconds: bool = False) -> str:
        return moment.strftime(self("date-pattern-seconds" if seconds else "date-pattern"))

    def names(self, names: Sequence[str], most: int = 8) -> str:
        return ", ".join(names[:most]) + "…" * (len(names) > most)

    def percent(self, chance: float) -> str:
        """Whole percents, but what is neither sure nor impossible never reads 0 or 100."""
        figure = str(round(chance * 100))
        if figure == "0" and chance > 1e-9:
            figure = "<1"
        elif figure == "100" and chance < 1 - 1e-9:
            figure = ">99"
        return figure + ("\u00a0%" if self.language == "fr" else "%")

    def terms(self, terms: Mapping[str, int]) -> str:
        """A sum with its terms: "1 base + 1 conditions − 2 bout portant"."""
        parts = [
            f"{'−' if value < 0 else '+'}\u00a0{abs(value)}\u00a0{self._term(name)}"
            for name, value in terms.items()
        ]
        return " ".join(parts).removeprefix("+\u00a0")

    def _term(self, name: str) -> str:
        return self(key if (key := f"term-{name}") in catalogue(self.language) else f"key-{name}")


def _shortened(argument: tuple[str, str | float]) -> tuple[str, str | float]:
    name, value = argument
    if isinstance(value, str) and len(value) > _LONGEST_ARGUMENT:
        return name, value[:_LONGEST_ARGUMENT] + "…"
    return argument


@cache
def catalogue(language: str) -> dict[str, str]:
    """The source of each message, by key. Parsing them all would slow every start."""
    paths = sorted((LOCALES / language).glob("*.ftl"))
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return {found[1]: found[0] for found in _MESSAGE.finditer(text)}


@cache
def ready_actions() -> dict[str, str]:
    """The key of each, by its name in any language."""
    from ..engine.attempts import ATTEMPTS  # `noc --help` does without the engine

    keys = [f"attempt-{each}" for each in ATTEMPTS]
    return {_format(language, key, ()): key for language in LANGUAGES for key in keys}


@cache
def _bundle(language: str) -> FluentBundle:
    return FluentBundle([language], use_isolating=False)


@lru_cache(maxsize=8192)
def _format(language: str, key: str, arguments: tuple[tuple[str, str | float], ...]) -> str:
    bundle = _bundle(language)
    if not bundle.has_message(key):
        bundle.add_resource(FluentResource(catalogue(language)[key]))
    pattern = bundle.get_message(key).value
    assert pattern, key
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise LookupError(f"{language} message {key}: {errors[0]}")
    return str(text)
