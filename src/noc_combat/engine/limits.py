"""The values that a sheet, a table or a command may hold."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from typing import Literal, get_args, get_origin
from unicodedata import category

from .armoury import WEAPONS, stock
from .combatants import FIELDS, GAUGES, SHEET_FIELDS, SIDES, TALENTS, Character, Point
from .commands import Command
from .encounter import Setting
from .marks import Mark
from .refusal import Refusal
from .rules import OPTIONS, Rules
from .walls import Wall, WallKind, segment_count
from .weapons import Weapon

MAX_COMBATANTS = 500
MAX_WEAPONS = 50
MAX_ZONES = 200
MAX_STARTS = 200
MAX_VEILS = 100
MAX_SEGMENTS = 5000
MAX_DOORS = 200
MAX_MARKS = 20
MAX_HELPERS = 10
MAX_NAME = 100
MAX_NOTES = 10_000
MAX_METRES = 10_000
MAX_EXTRA_DICE = 40
"""In one test, at a live table."""

SHEET_RANGES = {key: each.span for key, each in SHEET_FIELDS.items() if each.span}
_OPTION_RANGES = {key: each.span for key, each in OPTIONS.items() if each.span}
TABLE_RANGES = {
    "conditions": (0, 2),
    "fiel": (0, _OPTION_RANGES["fiel_size"][1] - 1),
    "menace": (0, 99_999),
    "effects_owed": (0, 99_999),
    "start_distance": (0, 1000),
}
TRAIT_RANGES = dict.fromkeys(
    ("multiple", "quantum", "dark_energy", "hold_level", "restricted"), (0, 20)
)
_OF_SHOTS = ("long_range", "very_long_range")
_OF_WOUNDS = ("piercing", "slashing", "multiple", "dark_energy", "recurring")
RANGES = (
    {key: each.span for key, each in FIELDS.items() if each.span}
    | _OPTION_RANGES
    | TABLE_RANGES
    | TRAIT_RANGES
    | {
        "count": (1, MAX_COMBATANTS),
        "damage": (-9, 99),
        "shots": (1, 999),
        "loaded": (0, 999),
        "spare": (0, 9999),
        "modifier": (-99, 99),
        "bonus": (-99, 99),
        "mark_bonus": (-10, 10),
        "difficulty": (-99, 99),
        "amount": (-999, 999),
        "fall": (0, MAX_METRES),
        "drops": (-99, 99),
        "times": (1, 99),
        "rounds": (1, 999),
        "arrives": (0, 999),
        "scars": (0, 999),
        "distance": (0, MAX_METRES),
        "position": (-MAX_METRES, MAX_METRES),
    }
)


def check_range(key: str, value: float, high: float | None = None) -> None:
    """Refuse a value outside the key's range, whose top `high` may replace."""
    low, top = RANGES[key]
    if high is None:
        high = top
    if not low <= value <= high:
        raise Refusal("out_of_range", key=key, value=str(value)[:20], low=low, high=high)


def capped(key: str, value: int) -> int:
    """For what play adds to: it never leaves a value that a sheet or a file would refuse."""
    return min(value, RANGES[key][1])


def check_words(request: Command) -> None:
    """Refuse a misspelt gait, reaction or side, which Python lets through."""
    shape: type = type(request)
    for key, allowed in _words(shape).items():
        check_word(getattr(request, key), allowed)


def check_word(word: object, allowed: Sequence[str | None]) -> None:
    if word not in allowed:
        known = ", ".join(filter(None, allowed))
        raise Refusal("unknown_word", word=str(word)[:MAX_NAME], known=known)


@cache
def _words(shape: type) -> dict[str, tuple[str | None, ...]]:
    def spelt(hint: object) -> tuple[str | None, ...]:
        if get_origin(hint) is Literal:
            return get_args(hint)
        return tuple(word for part in get_args(hint) for word in spelt(part) or [None])

    # A field that may also be a number is checked with its range.
    worded = (each for each in fields(shape) if int not in get_args(each.type))
    return {each.name: spelt(each.type) for each in worded if any(spelt(each.type))}


def check_name(name: str) -> None:
    if not name.strip():
        raise Refusal("name_missing")
    if len(name) > MAX_NAME:
        raise Refusal("name_too_long", limit=MAX_NAME)
    if not name.isprintable() and any(category(each) in ("Cc", "Cs") for each in name):
        raise Refusal("name_unprintable")


def check_point(point: Point) -> None:
    check_range("position", point[0])
    check_range("position", point[1])


def check_weapon(weapon: Weapon) -> None:
    check_name(weapon.name)
    check_range("damage", weapon.damage)
    for key in TRAIT_RANGES:
        check_range(key, getattr(weapon.traits, key))
    if weapon.shots is not None:
        check_range("shots", weapon.shots)
        check_range("loaded", weapon.loaded or 0, weapon.shots)
    elif weapon.loaded is not None:
        raise Refusal("no_ammunition", weapon=weapon.name)
    if weapon.spare is not None:
        check_range("spare", weapon.spare)
        if not weapon.takes_spare:
            raise Refusal("spare_needs_shots", weapon=weapon.name)


def check_talent(talent: str) -> None:
    check_word(talent, tuple(TALENTS))


def check_mark(mark: Mark) -> None:
    check_name(mark.label)
    check_range("mark_bonus", mark.bonus)
    if mark.rounds is not None:
        check_range("rounds", mark.rounds)
    if mark.talent is not None:
        check_talent(mark.talent)


def check_character(character: Character) -> None:
    check_name(character.name)
    if character.side not in SIDES:
        raise Refusal("unknown_side", side=character.side)
    for key in SHEET_RANGES:
        check_range(key, getattr(character, key))
    check_range("wounds", character.wounds, character.max_wounds)
    for gauge in GAUGES:
        check_range("scars", getattr(character.scars, gauge), getattr(character, gauge))
    for key in ("withdrawn", "automatic", "morale"):
        check_word(getattr(character, key), SHEET_FIELDS[key].words)
    for name in filter(None, (character.group, character.shown_as)):
        check_name(name)
    if isinstance(character.arrives, str):
        check_word(character.arrives, ("later",))
    else:
        check_range("arrives", character.arrives)
    if len(character.marks) > MAX_MARKS:
        raise Refusal("too_many_marks", limit=MAX_MARKS)
    for rank, mark in enumerate(character.marks):
        check_mark(mark)
        if any(mark.label == other.label for other in character.marks[:rank]):
            raise Refusal("mark_twice", who=character.name, label=mark.label)
    if character.position is not None:
        check_point(character.position)
    if len(character.notes) > MAX_NOTES:
        raise Refusal("notes_too_long", limit=MAX_NOTES)
    if len(character.weapons) > MAX_WEAPONS:
        raise Refusal("too_many_weapons", limit=MAX_WEAPONS)
    for weapon in character.weapons:
        check_weapon(weapon)
        if character.weapon(weapon.name) is not weapon:
            raise Refusal("weapon_twice", who=character.name, weapon=weapon.name)
    if character.in_hand is not None and not character.weapon(character.in_hand):
        raise Refusal("unknown_weapon", who=character.name, weapon=character.in_hand)


def check_rules(rules: Rules, fiel: int = 0) -> None:
    """Refuse a senseless set of house rules, or one whose gauge can't hold that much Fiel."""
    rules.changed({key: getattr(rules, key) for key in OPTIONS})
    if fiel >= rules.fiel_size:
        raise Refusal("fiel_over_size", fiel=fiel, size=rules.fiel_size, most=rules.most_fiel)
    for figures in rules.armoury:
        if figures.name not in WEAPONS:
            raise Refusal("not_in_armoury", name=figures.name)
        if figures.shots is not None and WEAPONS[figures.name].shots is None:
            raise Refusal("no_ammunition", weapon=figures.name)
        check_weapon(weapon := stock(rules.armoury)[figures.name])
        _check_sense(weapon)


def _check_sense(weapon: Weapon) -> None:
    """Refuse what no rule reads. Only the armoury is held to this: a sheet may carry anything."""
    traits = weapon.traits
    if weapon.damage < 0 and not weapon.adds_constitution:
        raise Refusal("negative_damage", weapon=weapon.name)
    for key in _OF_SHOTS:
        if getattr(traits, key) and not weapon.ranged:
            raise Refusal("trait_needs_shots", weapon=weapon.name, key=key)
    for key in _OF_WOUNDS:
        if getattr(traits, key) and (traits.stun or traits.hold):
            raise Refusal("trait_needs_wounds", weapon=weapon.name, key=key)


def check_wall(wall: Wall) -> None:
    check_word(wall.kind, get_args(WallKind))
    if len(set(wall.points)) < 2 or any(len(point) != 2 for point in wall.points):
        raise Refusal("wall_needs_points")
    for point in wall.points:
        check_point(point)
    if wall.kind == "door" and not wall.name.strip():
        raise Refusal("door_needs_name")
    if wall.name:
        check_name(wall.name)
    if wall.open and wall.kind != "door":
        raise Refusal("only_doors_open")


def check_walls(walls: Sequence[Wall]) -> None:
    if (count := segment_count(walls)) > MAX_SEGMENTS:
        raise Refusal("too_many_segments", count=count, limit=MAX_SEGMENTS)
    doors = [wall.name for wall in walls if wall.kind == "door"]
    if len(doors) > MAX_DOORS:
        raise Refusal("too_many_doors", count=len(doors), limit=MAX_DOORS)
    for wall in walls:
        check_wall(wall)
    for rank, name in enumerate(doors):
        if name in doors[:rank]:
            raise Refusal("door_twice", door=name)


def check_setting(setting: Setting) -> None:
    check_walls(setting.walls)
    if setting.name:
        check_name(setting.name)
    for key in TABLE_RANGES:
        check_range(key, getattr(setting, key))
    if len(setting.zones) > MAX_ZONES:
        raise Refusal("too_many_zones", limit=MAX_ZONES)
    for zone in setting.zones:
        check_point((zone.x, zone.y))
        check_range("distance", zone.width)
        check_range("distance", zone.height)
        check_range("cover", zone.cover)
    if len(setting.veils) > MAX_VEILS:
        raise Refusal("too_many_veils", limit=MAX_VEILS)
    for veil in setting.veils:
        check_point((veil.x, veil.y))
        check_range("distance", veil.width)
        check_range("distance", veil.height)
        if not (veil.width and veil.height):
            raise Refusal("flat_veil")
    if len(setting.starts) > MAX_STARTS:
        raise Refusal("too_many_starts", limit=MAX_STARTS)
    for start in setting.starts:
        check_point(start)
