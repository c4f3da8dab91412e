"""A fight as it is prepared, before anyone rolls."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from .combatants import Character

Turns = Literal["alternate", "together"]


@dataclass(frozen=True, slots=True)
class Zone:
    """A rectangle of cover, in metres, from its corner of lowest coordinates."""

    x: float
    y: float
    width: float
    height: float
    cover: int


@dataclass(slots=True, kw_only=True)
class Setting:
    """What concerns the whole table."""

    name: str = ""
    conditions: int = 0
    fiel: int = 0
    menace: int = 0
    turns: Turns = "alternate"
    attack_floor: bool = False
    map: bool | None = None
    """False ignores positions, True shows a map, None shows one if anyone has a position."""
    zones: tuple[Zone, ...] = ()


@dataclass(slots=True, kw_only=True)
class Encounter(Setting):
    """The table and the characters, in order of entry."""

    combatants: list[Character] = field(default_factory=list)


def numbered(character: Character, count: int, taken: Collection[str] = ()) -> list[Character]:
    """Copies named "Garde 1", "Garde 2"…, skipping taken names. A lone free name stays as it is."""
    if count == 1 and character.name not in taken and f"{character.name} 1" not in taken:
        return [Character.of(character)]
    copies: list[Character] = []
    number = 1 if character.name in taken else 0
    while len(copies) < count:
        number += 1
        if (name := f"{character.name} {number}") not in taken:
            copies.append(Character.of(character))
            copies[-1].name = name
    return copies
