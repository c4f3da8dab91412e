"""What the macros of `parts/widgets.html` print."""

from dataclasses import dataclass
from typing import Literal

from ..engine.combatants import ACTIONS_PER_ROUND, SHEET_FIELDS, Character
from ..engine.commands import Faces
from ..engine.dice import FIEL_ON
from ..engine.encounter import Encounter
from ..engine.weapons import Weapon
from ..files.combatants.notation import damage_text, traits_text
from ..text.sheets import condition_text, filled, values_text
from ..text.translator import Translator
from ..views.combatant import CombatantView

_MOST_NAMES = 12
_MOST_TALENTS = 3
_LONGEST_TRACK = 12


@dataclass(frozen=True, slots=True)
class Die:
    face: int
    look: Literal["success", "one", ""]


@dataclass(frozen=True, slots=True)
class Meter:
    """A figure, over a bar that fills `share` of its width."""

    text: str
    share: float
    kind: str

    @property
    def width(self) -> str:
        return f"{min(max(self.share, 0), 1):.1%}"


@dataclass(frozen=True, slots=True)
class Budget:
    """The actions left in the round."""

    count: int
    main: bool
    pips: list[bool]


def thrown(faces: Faces, success_from: int) -> list[Die]:
    return [
        Die(face, "success" if face >= success_from else "one" if face == FIEL_ON else "")
        for face in faces
    ]


def pips(filled: int, total: int) -> list[bool]:
    return [rank < filled for rank in range(total)]


def gauge_track(points: int, most: int) -> list[bool]:
    """Empty if it would be too long to read."""
    return pips(points, most) if most <= _LONGEST_TRACK else []


def wound_track(sheet: Character) -> list[bool]:
    return gauge_track(sheet.wounds, sheet.max_wounds)


def budget_of(each: CombatantView) -> Budget:
    left = each.actions_left
    return Budget(left, each.main_left and left > 0, pips(left, ACTIONS_PER_ROUND))


def weapon_text(t: Translator, weapon: Weapon) -> str:
    parts = [f"{t('key-damage')} {damage_text(weapon, t)}", traits_text(weapon.traits, t)]
    if not weapon.mastered:
        parts.append(t("term-not_mastered"))
    return " · ".join(filter(None, parts))


def profile_text(t: Translator, sheet: Character, *, whole: bool = False) -> str:
    """A sheet on one line: its side, the numbers that say something, its flags and its weapons.

    Unless it is to be `whole`, it has only the best of the Talents that a fight doesn't use.
    """
    shown = [
        each
        for each in SHEET_FIELDS.values()
        if not (each.state or each.folded) and each.in_force(sheet)
    ]
    shown.sort(key=lambda each: (each.key == "max_wounds", each.group != "scores"))
    shown = [each for each in shown if each.is_number] + [each for each in shown if each.is_flag]
    others = [each for each in filled(sheet) if each.group == "talents"]
    more = ""
    if not whole and len(others) > _MOST_TALENTS:
        others.sort(key=lambda each: each.default - getattr(sheet, each.attribute))
        others, more = others[:_MOST_TALENTS], "…"
    parts = [
        t(f"side-{sheet.side}"),
        values_text(sheet, shown, t),
        values_text(sheet, others, t) + more,
        values_text(sheet, (each for each in filled(sheet) if each.group == "scores"), t),
        condition_text(sheet, t),
        *(t.gear(weapon.name) for weapon in sheet.weapons),
    ]
    return " · ".join(filter(None, parts))


def cast_text(encounter: Encounter) -> str:
    names = [each.name for each in encounter.combatants]
    return ", ".join(names[:_MOST_NAMES]) + "…" * (len(names) > _MOST_NAMES)
