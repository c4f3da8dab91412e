"""Writes Excel workbooks: the library, and a template to fill in."""

import io
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ...engine import limits
from ...engine.armoury import WEAPONS, fitted
from ...engine.combatants import SHEET_FIELDS, SIDES, Character
from ...engine.weapons import Traits, Weapon
from ...text.happenings import scars_text
from ...text.translator import Translator
from ..combatants.characters import blank_sheet, default_in_hand
from ..combatants.notation import damage_text, traits_text
from ..combatants.weapons import FLAGS, Rack
from ..fights.writing import weapon_keys
from ..parsing import values
from ..parsing.vocabulary import spell

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_PEOPLE = tuple(key for key in SHEET_FIELDS if key != "marks")
"""Marks belong to one scene, and a library holds none."""
_TEMPLATE = (*_PEOPLE[:2], "count", *_PEOPLE[2 : _PEOPLE.index("weapons") + 1], "notes")
_TEMPLATE += tuple(
    key
    for key in _PEOPLE
    if SHEET_FIELDS[key].group in ("talents", "gauges") and SHEET_FIELDS[key].folded
)
_ARMS = ("name", "damage", "traits", "shots", "loaded", *FLAGS, "spare")
_WIDTHS = {"name": 26, "weapons": 40, "traits": 32, "notes": 40, "damage": 18, "in_hand": 22}
_HINTED = ("armor", "weapons", "damage", "traits", "shots", "spare", "count")
_NONE = "–"


def library_workbook(
    characters: Iterable[Character], weapons: Iterable[Weapon], language: str = "fr"
) -> bytes:
    """A sheet of combatants, one of weapons, and one that says what is left out.

    A weapon that its name alone wouldn't give back has a row of its own, with its owner.
    """
    # A figure that follows the table's armoury is written as the book's, and will follow again.
    t, loose = Translator(language), [fitted(weapon, ()) for weapon in weapons]
    rack = Rack(loose)
    people, arms = [], [_weapon_row(weapon, t) for weapon in loose]
    for character in characters:
        people.append(_character_row(character, t))
        carried = (fitted(weapon, ()) for weapon in character.weapons)
        own = [weapon for weapon in carried if rack.find(weapon.name) != weapon]
        arms += [_weapon_row(weapon, t) | {"owner": character.name} for weapon in own]
    extra = [key for key in ("custom", "own", "owner") if any(key in row for row in arms)]
    columns = [k for k in _PEOPLE if not SHEET_FIELDS[k].folded or any(k in row for row in people)]
    omitted = (t("file-sheet-omitted"), [t("file-library-omits")])
    return _workbook((columns, people), ((*_ARMS, *extra), arms), omitted, t)


def template_workbook(language: str = "fr") -> bytes:
    """The usual columns, with two combatants and a weapon as examples to overwrite.

    Its last sheet lists the armoury, whose names the weapons' column takes.
    """
    t = Translator(language)
    weapon = Weapon(t("file-sample-weapon"), 4, traits=Traits(slashing=True), ranged=True, shots=1)
    hero, guard = blank_sheet("Irena", "hero"), blank_sheet(t("file-sample-enemy"), "enemy")
    hero.action, hero.combat, hero.instinct = 3, 2, 1
    hero.weapons = [WEAPONS["Revolver"], WEAPONS["Couteau"]]
    guard.combat, guard.weapons = 1, [weapon, WEAPONS["Matraque"]]
    people = [
        _character_row(hero, t),
        _character_row(guard, t) | {"count": 3, "armor": t.gear("Tenue de combat")},
    ]
    stock = [t("file-armoury-about"), *(_stock_line(each, t) for each in WEAPONS.values())]
    arms = [_weapon_row(weapon, t)]
    return _workbook((_TEMPLATE, people), (_ARMS, arms), (t("file-sheet-armoury"), stock), t)


def _stock_line(weapon: Weapon, t: Translator) -> str:
    damage = f"{t('key-damage')} {damage_text(weapon, t)}"
    return " · ".join(filter(None, (t.gear(weapon.name), damage, traits_text(weapon.traits, t))))


def _character_row(character: Character, t: Translator) -> dict[str, Any]:
    row = {
        key: value
        for key in _PEOPLE
        if (value := getattr(character, key)) != SHEET_FIELDS[key].default
        or not SHEET_FIELDS[key].folded
    }
    if "scars" in row:
        row["scars"] = scars_text(character.scars, t)
    for key in ("withdrawn", "arrives", "automatic", "morale"):
        if isinstance(word := row.get(key), str):
            row[key] = spell(word, t.language)
    names = [weapon.name for weapon in character.weapons]
    plain = len(names) == len(values.split(", ".join(names))) and all(
        values.split(name) == [name] for name in names
    )
    row["weapons"] = (", " if plain else "\n").join(names)
    row["side"] = t(f"side-{character.side}")
    if character.in_hand is None and default_in_hand(character):
        row["in_hand"] = _NONE
    if character.position:
        row["position"] = " ; ".join(str(each).removesuffix(".0") for each in character.position)
    return {key: value for key, value in row.items() if value is not False}


def _weapon_row(weapon: Weapon, t: Translator) -> dict[str, Any]:
    """Its figures in full, so that the row can be read without the armoury at hand."""
    changed = weapon_keys(weapon, t)
    row = {
        "damage": damage_text(weapon, t) if weapon.adds_constitution else weapon.damage,
        "traits": traits_text(weapon.traits, t),
        "shots": weapon.shots,
    }
    return row | {key: _NONE if value is None else value for key, value in changed.items()}


_Table = tuple[Sequence[str], Sequence[Mapping[str, Any]]]
_Remarks = tuple[str, Sequence[str]]
"""The title and lines of a sheet of comments, which is passed over when the workbook is read."""


def _workbook(people: _Table, arms: _Table, remarks: _Remarks, t: Translator) -> bytes:
    from openpyxl import Workbook  # slow to import

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, (keys, rows) in (("file-sheet-combatants", people), ("key-weapons", arms)):
        sheet = book.create_sheet(t(title))
        _head(sheet, keys, t)
        for number, row in enumerate(rows, 2):
            for column, key in enumerate(keys, 1):
                _write(sheet, number, column, row.get(key), t)
    title, lines = remarks
    sheet = book.create_sheet(title)
    for line in lines:
        sheet.append([f"# {line}"])
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _write(sheet: "Worksheet", row: int, column: int, value: Any, t: Translator) -> None:
    if isinstance(value, bool):
        value = t("word-yes" if value else "word-no")
    if isinstance(value, int):
        sheet.cell(row, column, value)
    elif value:
        cell = sheet.cell(row, column, values.without_controls(value))
        # Text even if it starts with "=", and still text once it has been edited.
        cell.data_type, cell.number_format = "s", "@"


def _head(sheet: "Worksheet", keys: Sequence[str], t: Translator) -> None:
    from openpyxl.styles import Font
    from openpyxl.worksheet.datavalidation import DataValidation

    sheet.freeze_panes = "B2"
    for column, key in enumerate(keys, 1):
        heading = spell(key, t.language).replace("_", " ").capitalize()
        cell = sheet.cell(1, column, heading)
        cell.font = Font(bold=True)
        letter = cell.coordinate.removesuffix("1")
        sheet.column_dimensions[letter].width = _WIDTHS.get(key, max(len(heading) + 3, 10))
        if key == "side":
            sides = ",".join(t(f"side-{side}") for side in SIDES)
            help_ = DataValidation(type="list", formula1=f'"{sides}"', allow_blank=True)
        elif key in _HINTED:
            help_ = DataValidation(prompt=t(f"file-hint-{key}"), showInputMessage=True)
        elif key in limits.RANGES and key not in ("position", "scars"):
            low, high = limits.RANGES[key]
            prompt = t("file-hint-range", low=t.number(low), high=high)
            help_ = DataValidation(prompt=prompt, showInputMessage=True)
        else:
            continue
        help_.add(f"{letter}2:{letter}{limits.MAX_COMBATANTS + 1}")
        sheet.add_data_validation(help_)
