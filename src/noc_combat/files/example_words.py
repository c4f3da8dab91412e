"""The shipped examples in either language. They are written in French, with a glossary."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TypeVar

from ..engine.combatants import Character
from ..engine.encounter import Encounter
from ..engine.weapons import Weapon
from .examples import EXAMPLES, FOLDER, example, stock_profiles

_Content = Character | Weapon | Encounter
_C = TypeVar("_C", bound=_Content)
_Say = Callable[[str], str]
_NUMBERED = re.compile(r"(.*?)( \d+)?", re.DOTALL)


def in_language(content: _C, language: str) -> _C:
    """If all its words are those of a shipped item. One word of the user's makes it theirs."""
    if name_in(content.name, "fr") == name_in(content.name, "en"):
        return content
    if words_of(content) not in _shipped():
        return content
    return _reworded(content, lambda text: name_in(text, language))


def name_in(text: str, language: str) -> str:
    """By the glossary alone, whoever wrote it. A copy keeps its number."""
    glossary = _glossary(language)
    if text in glossary or not (parts := _NUMBERED.fullmatch(text)):
        return glossary.get(text, text)
    return glossary.get(parts[1], parts[1]) + (parts[2] or "")


def words_of(content: _Content) -> frozenset[str]:
    found: set[str] = set()

    def note(text: str) -> str:
        found.add(text)
        return text

    _reworded(content, note)
    return frozenset(found - {""})


@cache
def _glossary(language: str) -> dict[str, str]:
    english: dict[str, str] = tomllib.loads((FOLDER / "english.toml").read_text(encoding="utf-8"))
    return english if language == "en" else {text: french for french, text in english.items()}


@cache
def _shipped() -> set[frozenset[str]]:
    contents: list[_Content] = [*stock_profiles(), *map(example, EXAMPLES)]
    french = set(map(words_of, contents))
    return french | {frozenset(name_in(text, "en") for text in words) for words in french}


def _reworded(content: _C, say: _Say) -> _C:
    changes: dict[str, object] = {"name": say(content.name)}
    if isinstance(content, Encounter):
        changes["combatants"] = [_reworded(each, say) for each in content.combatants]
        changes["walls"] = tuple(replace(each, name=say(each.name)) for each in content.walls)
    elif isinstance(content, Character):
        changes |= {key: say(getattr(content, key)) for key in ("notes", "group", "shown_as")}
        changes["in_hand"] = content.in_hand and say(content.in_hand)
        changes["weapons"] = [_reworded(each, say) for each in content.weapons]
        changes["marks"] = tuple(replace(each, label=say(each.label)) for each in content.marks)
    return replace(content, **changes)  # type: ignore[arg-type]
