"""What an entry of the log did. One command or event that can't be read spoils no other."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from ..engine.commands import Answer, Command
from ..engine.events import Event
from . import codec


@dataclass(frozen=True, slots=True)
class Unknown:
    """In place of a command or an event that this version can't read."""

    word: str
    """Its `do` or its `kind`."""
    malformed: bool = False
    """More is wrong with it than a word that we don't have."""


@dataclass(frozen=True, slots=True)
class Story:
    """What an entry did, and who was a hero or hidden at the time."""

    commands: Sequence[Command | Unknown] = ()
    events: Sequence[Event | Unknown] = ()
    heroes: Sequence[str] = ()
    hidden: Sequence[str] = ()
    automatic: bool = False
    """A Rouage took its turn by itself, or attacked on its group's order."""
    follows: bool = False
    """It came at once of the entry before, and one undo takes both back."""
    shown_as: Mapping[str, str] = field(default_factory=dict)
    """The names that players were shown at the time, by real name, where the two differ."""
    witnessed: Sequence[Event | Unknown] | None = None
    """The events as the party saw them, if walls, veils or a secret made them look otherwise."""

    @property
    def answerers(self) -> list[str]:
        return [command.who for command in self.commands if isinstance(command, Answer)]

    @property
    def unknown(self) -> list[Unknown]:
        told = (*self.commands, *self.events, *(self.witnessed or ()))
        return [each for each in told if isinstance(each, Unknown)]


@dataclass(slots=True)
class StoredStory:
    commands: list[codec.Document]
    events: list[codec.Document]
    heroes: list[str]
    hidden: list[str]
    automatic: bool = False
    follows: bool = False
    shown_as: dict[str, str] | None = None
    witnessed: list[codec.Document] | None = None


def to_text(story: Story) -> str:
    stored = StoredStory(
        [codec.COMMANDS.encode(command) for command in story.commands],
        [codec.EVENTS.encode(event) for event in story.events],
        list(story.heroes),
        list(story.hidden),
        story.automatic,
        story.follows,
        dict(story.shown_as) or None,
        None if story.witnessed is None else [*map(codec.EVENTS.encode, story.witnessed)],
    )
    return codec.to_text(codec.encode(StoredStory, stored))


def to_story(text: str) -> Story:
    stored = codec.decode(StoredStory, json.loads(text))
    seen = stored.witnessed
    return Story(
        [_member(codec.COMMANDS, each) for each in stored.commands],
        [_member(codec.EVENTS, each) for each in stored.events],
        stored.heroes,
        stored.hidden,
        stored.automatic,
        stored.follows,
        stored.shown_as or {},
        None if seen is None else [_member(codec.EVENTS, each) for each in seen],
    )


def _member(family: codec.Family, document: codec.Document) -> Any:
    word = document.get(family.tag)
    if not isinstance(word, str):
        return Unknown("?", malformed=True)
    if word not in family.shapes:
        return Unknown(word)
    try:
        return family.decode(document)
    except ValidationError as error:
        return Unknown(word, any(each["type"] != "literal_error" for each in error.errors()))
