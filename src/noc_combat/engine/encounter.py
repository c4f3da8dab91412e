"""A fight as it is prepared, before anyone rolls."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields

from .combatants import Character, Point
from .rules import DEFAULT_RULES, OWN_FIELDS, OptionValue, Rules, Turns
from .veils import Veil
from .walls import Wall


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
    effects_owed: int = 0
    """Effects of the Fiel that the Loi has yet to pick."""
    map: bool | None = None
    """False ignores positions, True shows a map, None shows one if anyone has a position."""
    zones: tuple[Zone, ...] = ()
    starts: tuple[Point, ...] = ()
    """Where the heroes who play it begin, in order."""
    start_distance: int = 0
    """Metres between the two sides without a map; 0 if it isn't said."""
    veils: tuple[Veil, ...] = ()
    walls: tuple[Wall, ...] = ()


SETTING_KEYS = tuple(each.name for each in fields(Setting))


@dataclass(slots=True, kw_only=True)
class Encounter(Setting):
    """The table and the characters, in order of entry."""

    combatants: list[Character] = field(default_factory=list)
    turns: Turns = DEFAULT_RULES.turns
    attack_floor: bool = DEFAULT_RULES.attack_floor
    options: dict[str, OptionValue] = field(default_factory=dict)
    """The house rules that it sets for itself, whatever the table's."""

    @property
    def all_options(self) -> dict[str, OptionValue]:
        """With the two that have a field of their own, where it is not at its default."""
        own = {key: getattr(self, key) for key in OWN_FIELDS}
        return self.options | {k: v for k, v in own.items() if v != getattr(DEFAULT_RULES, k)}

    def set_options(self, options: Mapping[str, OptionValue]) -> None:
        self.options = dict(options)
        for key in OWN_FIELDS:
            default = getattr(DEFAULT_RULES, key)
            setattr(
                self,
                key,
                default if options.get(key, default) == default else self.options.pop(key),
            )

    def rules(self, house: Rules = DEFAULT_RULES) -> Rules:
        """Those that it is played under, at a table with those house rules."""
        return house.changed(self.all_options)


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
            if count > 1 and character.shown_as:
                copies[-1].shown_as = f"{character.shown_as} {number}"
    return copies
