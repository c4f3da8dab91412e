"""A sheet's values, in a few words each."""

from collections.abc import Iterable

from ..engine.combatants import SHEET_FIELDS, Character
from ..engine.marks import Scars
from ..engine.sheet_fields import SheetField
from .happenings import mark_text, scars_text
from .translator import Translator

_STAGING = ("group", "shown_as", "automatic", "morale")
"""How the Loi plays someone, which is nothing that it bears."""


def value_text(field: SheetField, value: object, t: Translator) -> str:
    """The field's label with that value: "Trauma 3", "Fatigué", "Captif"."""
    label = t(f"key-{field.key}")
    match value:
        case bool():
            return label
        case int():
            return f"{label}\u00a0{t.number(value)}"
        case Scars():
            return f"{label} ({scars_text(value, t)})"
        case tuple() if field.key == "marks":
            return " · ".join(mark_text(mark, t) for mark in value)
        case "later" if field.key == "arrives":
            return t("arrives-on-word")
        case str() if field.key in ("group", "shown_as"):
            return f"{label}\u00a0({value})"
        case str() if field.key in ("automatic", "morale"):
            return f"{label}\u00a0({t(f'{field.key}-{value}')})"
    return t(f"{field.key}-{value}") if field.words else label


def values_text(sheet: Character, fields: Iterable[SheetField], t: Translator) -> str:
    return " · ".join(value_text(each, getattr(sheet, each.attribute), t) for each in fields)


def filled(sheet: Character) -> list[SheetField]:
    """The folded fields that are not at their default."""
    folded = (each for each in SHEET_FIELDS.values() if each.folded)
    return [each for each in folded if getattr(sheet, each.attribute) != each.default]


def condition_text(sheet: Character, t: Translator) -> str:
    """What it bears besides its wounds: other gauges, fatigue, scars, withdrawal and marks."""
    borne = (each for each in filled(sheet) if each.group not in ("talents", "scores"))
    return values_text(sheet, (each for each in borne if each.key not in _STAGING), t)
