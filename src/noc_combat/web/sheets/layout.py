"""Where each of a sheet's fields goes in a dialog.

A field that is declared `folded`, or whose group a layout doesn't place, goes in a fold, under a
`group-<name>` message.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...engine.combatants import DOMAINS
from ...engine.sheet_fields import Group, SheetField
from ..boxes import Box


class Line(NamedTuple):
    groups: tuple[Group, ...]
    flags: bool | None = None
    """True takes only the boxes to tick, False only the others."""
    lead: str = ""
    """The box that comes first, and so gets the cursor."""
    hint: str = ""


class FieldBox(NamedTuple):
    field: SheetField
    box: Box


Layout = tuple[Line, ...]
ENTRANCE = ("group", "arrives", "shown_as", "automatic")
"""They have a fold of their own, beside the rest of the scene."""
_NOW: tuple[Group, ...] = ("gauges", "scene", "fight")
_IDENTITY, _SCORES = Line(("identity",)), Line(("scores",), hint="sheet-hint")
_GEAR = Line(("gear",))
SHEET: Layout = (_IDENTITY, _SCORES, Line(_NOW), _GEAR)
CORRECTION: Layout = (
    Line(_NOW, flags=False, lead="wounds"),
    Line(_NOW, flags=True),
    _IDENTITY,
    _SCORES,
    _GEAR,
)


@dataclass(frozen=True, slots=True)
class FoldRow:
    boxes: list[Box]
    subject: str = ""
    """The key of the Domain, or of the field in several boxes, that the row is given to."""

    @property
    def is_domain(self) -> bool:
        return self.subject in DOMAINS


@dataclass(frozen=True, slots=True)
class Fold:
    title: str
    """The key of a message."""
    rows: list[FoldRow]
    filled: list[SheetField]
    """Its fields that are not at their default, which it tells while it is closed."""

    hint: str = ""
    """The key of a message, or nothing."""

    @property
    def has_marks(self) -> bool:
        return any(each.key == "marks" for each in self.filled)


@dataclass(frozen=True, slots=True)
class Section:
    boxes: list[Box]
    hint: str = ""
    """The key of a message, or nothing."""
    after_weapons: bool = False
    folds: list[Fold] = field(default_factory=list)


def sections(layout: Layout, every: Sequence[FieldBox], filled: Sequence[str]) -> list[Section]:
    """The boxes in lines. A fold follows the last line of its group, or else the scores."""
    placed = {group for line in layout for group in line.groups}
    in_view: list[FieldBox] = []
    folded: dict[str | None, list[FieldBox]] = {}
    for each in every:
        group = each.field.group
        if each.field.key in ENTRANCE:
            folded.setdefault("entrance", []).append(each)
        elif each.field.folded or group not in placed:
            folded.setdefault("gauges" if group in _NOW else group, []).append(each)
        else:
            in_view.append(each)
    found = {line: _section(line, in_view) for line in layout}
    for title, inside in folded.items():
        after = "scene" if title == "entrance" else title
        line = next((line for line in reversed(layout) if after in line.groups), _SCORES)
        fields = {each.field.key: each.field for each in inside}
        told = [each for key, each in fields.items() if key in filled]
        hint = "morale-about" if "morale" in fields else ""
        found[line].folds.append(Fold(f"group-{title}", _rows(inside), told, hint))
    return list(found.values())


def _section(line: Line, in_view: Sequence[FieldBox]) -> Section:
    found = [
        replace(box, autofocus=True) if box.name == line.lead else box
        for wanted in line.groups
        for each, box in in_view
        if each.group == wanted and line.flags in (None, box.kind == "flag")
    ]
    found.sort(key=lambda box: (box.name != line.lead, box.kind == "flag", box.kind == "decimal"))
    return Section(found, line.hint, after_weapons=line is _GEAR)


def _rows(inside: Sequence[FieldBox]) -> list[FoldRow]:
    rows: dict[str, list[Box]] = {}
    for each, box in inside:
        on_its_own = each.key in DOMAINS or box.name != each.key
        rows.setdefault(each.key if on_its_own else each.domain, []).append(box)
    return [
        FoldRow(sorted(found, key=lambda box: box.kind == "flag"), subject)
        for subject, found in rows.items()
    ]
