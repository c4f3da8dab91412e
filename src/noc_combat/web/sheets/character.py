"""A sheet's boxes, and the values that they are read back as. Both follow the declarations."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args, get_origin

from pydantic_core import to_json, to_jsonable_python

from ...engine.armoury import WEAPONS, Armoury
from ...engine.combatants import (
    CORRECTABLE,
    GAUGES,
    HERO_RESERVE,
    MINOR_MAX_WOUNDS,
    SHEET_FIELDS,
    Character,
    Combatant,
    Side,
)
from ...engine.gauges import keep_scars_within
from ...engine.limits import MAX_NOTES
from ...engine.marks import Mark, Scars
from ...engine.sheet_fields import SheetField
from ...store.library import Item
from ...table.fitting import fitted_sheet
from ...text.sheets import filled
from .. import boxes
from ..boxes import Box, Kind
from ..forms import Fields, Values, build
from .arrival import arrival_box, read_arrival
from .layout import FieldBox, Layout, Section, sections
from .weapon import WeaponRow, read_weapon, weapon_row

_AXES = ("x", "y")


@dataclass(frozen=True, slots=True)
class SheetForm:
    name: str
    is_hero: bool
    character: Character
    sections: list[Section]
    weapons: list[WeaponRow]
    empty_hands: bool
    picks: list[tuple[str, str]]
    """The weapons that may be added: what to ask `/dialogs/weapon-row` for, and the name."""
    in_fight: bool
    """Its weapons follow the running fight's armoury, not the table's."""
    shown: Values
    """What reading it back gives if nothing is edited."""
    minor_wounds: int = MINOR_MAX_WOUNDS


def blank_sheet(side: Side) -> Character:
    reserve = HERO_RESERVE if side == "hero" else 0
    return Character("", side, vecu=reserve, espoir=reserve)


def sheet_form(
    character: Character,
    layout: Layout,
    armoury: Armoury,
    own_weapons: Sequence[Item],
    *,
    in_fight: bool,
    mapped: bool = False,
    round_now: int = 1,
    without: Collection[str] = (),
) -> SheetForm:
    """A combatant also gets the boxes that only a fight has."""
    sheet = fitted_sheet(character, armoury)
    fields = CORRECTABLE if isinstance(character, Combatant) else SHEET_FIELDS
    declared = {key: each for key, each in fields.items() if key not in without}
    if isinstance(character, Combatant) and not character.joined:
        del declared["initiative"]
    shown = {
        key: each.in_force(character) if each.is_flag else getattr(character, each.attribute)
        for key, each in declared.items()
    } | {"weapons": sheet.weapons, "notes": sheet.notes.strip()}
    every = [
        FieldBox(each, box)
        for key, each in declared.items()
        for box in _boxes(each, shown[key], mapped, round_now)
    ]
    return SheetForm(
        sheet.name,
        sheet.side == "hero",
        sheet,
        sections(layout, every, [each.key for each in filled(sheet)]),
        [
            weapon_row(weapon, armoury, f"w{rank}", in_hand=weapon.name == sheet.in_hand)
            for rank, weapon in enumerate(sheet.weapons, 1)
        ],
        not sheet.in_hand,
        [(f"#{item.id}", item.content.name) for item in own_weapons]
        + [(name, name) for name, weapon in WEAPONS.items() if not weapon.natural],
        in_fight,
        to_jsonable_python(shown),
    )


def read_sheet(form: Fields, armoury: Armoury) -> Values:
    return _read(form, SHEET_FIELDS, armoury)


def edited_sheet(form: Fields, armoury: Armoury, saved: Character | None) -> Character:
    """As in a fight, a gauge that is set under its scars lowers them, unless they were edited."""
    sheet = build(Character, read_sheet(form, armoury))
    sheet.marks = kept_marks(form, sheet)
    if saved and sheet.scars == saved.scars:
        keep_scars_within(sheet)
    return sheet


def kept_marks(form: Fields, bearer: Character) -> tuple[Mark, ...]:
    """Its marks, less those that were ticked for removal."""
    return tuple(mark for mark in bearer.marks if mark.label not in form.texts("unmark"))


def edited_scars(form: Fields, live: Character) -> Values:
    """Those that were typed, and the others as they now are, within the gauges as corrected."""
    typed, was = _read_scars(form), form.was()
    gauges = form.changed({key: form.integer(key) for key in GAUGES})
    kept = replace(Character.of(live), **gauges)
    keep_scars_within(kept)
    shown = build(Scars, was.get("scars"))
    return {
        key: getattr(kept.scars, key) if now == getattr(shown, key) else now
        for key, now in typed.items()
    }


def read_combatant(form: Fields, armoury: Armoury) -> Values:
    return _read(form, CORRECTABLE, armoury)


def _kind(field: SheetField) -> Kind:
    """What no box can hold is "hidden": it goes to the page and comes back as it was."""
    if field.is_flag:
        return "flag"
    if field.is_number:
        return "number"
    if get_origin(field.hint) is Literal:
        return "choice"
    return "text" if field.hint in (str, str | None) else "hidden"


def _boxes(field: SheetField, value: Any, mapped: bool, round_now: int) -> list[Box]:
    key = field.key
    match key, _kind(field):
        case "weapons" | "in_hand", _:
            return []  # The weapons' rows hold them.
        case "name", _:
            return [boxes.name(value, autofocus=not value)]
        case "notes", _:
            return [Box("paragraph", key, f"key-{key}", value, longest=MAX_NOTES)]
        case "position", _:
            kind: Kind = "decimal" if mapped else "hidden"
            point = zip(_AXES, value or (None, None), strict=True)
            return [Box(kind, axis, f"axis-{axis}", metres) for axis, metres in point]
        case "scars", _:
            return [boxes.number(gauge, getattr(value, gauge), "scars.") for gauge in GAUGES]
        case "arrives", _:
            return [arrival_box(value, round_now)]
        case _, "choice":
            return [boxes.choice(key, value, get_args(field.hint))]
        case _, "hidden":
            return [boxes.hidden(key, to_json(value).decode())]
        case _, other:
            return [Box(other, key, f"key-{key}", value, field.span)]


def _read(form: Fields, declared: dict[str, SheetField], armoury: Armoury) -> Values:
    """A box that the form lacks is left out, unless it is one to tick."""
    weapons = {row: read_weapon(form.row(f"{row}."), armoury) for row in form.texts("weapon")}
    wielded = weapons.get(form.text("in_hand"))
    placed = any(map(form.text, _AXES))
    special: Values = {
        "name": form.name(),
        "weapons": list(weapons.values()),
        "in_hand": wielded["name"] if wielded else None,
        "position": [form.number(axis, "position") for axis in _AXES] if placed else None,
    }
    if any(map(form.row("scars.").has, GAUGES)):
        special["scars"] = _read_scars(form)
    return special | {
        key: _value(form, each)
        for key, each in declared.items()
        if key not in special and (each.is_flag or form.has(key))
    }


def _read_scars(form: Fields) -> Values:
    return {gauge: form.row("scars.").integer(gauge, "scars") for gauge in GAUGES}


def _value(form: Fields, field: SheetField) -> object:
    key, kind = field.key, _kind(field)
    if kind == "flag":
        return form.flag(key)
    if key == "arrives":
        return read_arrival(form)
    if kind == "hidden":
        return form.kept(key)
    if not form.text(key) and type(None) in get_args(field.hint):
        return None
    return form.integer(key) if kind == "number" else form.text(key)
