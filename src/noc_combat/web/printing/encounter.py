"""An encounter on paper, for the Loi."""

import re
from dataclasses import dataclass, replace

from ...engine.combatants import SHEET_FIELDS, Character
from ...engine.encounter import Encounter
from ...engine.fight import Fight
from ...engine.marks import Scars
from ...engine.rules import Rules
from ...store.images import Picture
from ...table.fitting import with_fiel_lowered
from ...text.sheets import condition_text, values_text
from ...text.translator import Translator
from ..rules.differences import Difference, differences
from ..widgets import profile_text
from .map import PrintedMap, printed_map
from .tracks import Track, gauge_squares

_NUMBERED = re.compile(r"(?P<stem>.+) (?P<number>[0-9]+)")
_SCENE = [each for each in SHEET_FIELDS.values() if each.group == "scene"]
_POSTURE = [each for each in _SCENE if each.state and not each.folded]


@dataclass(frozen=True, slots=True)
class Copy:
    number: str
    """Nothing for one whose name has none."""
    token: str
    """The letters that stand for it on the map."""
    wounds: Track
    bears: str


@dataclass(frozen=True, slots=True)
class Row:
    """One Rouage, or numbered copies that differ only by their place, states and wounds."""

    model: Character
    profile: str
    copies: list[Copy]


@dataclass(frozen=True, slots=True, kw_only=True)
class PrintedEncounter:
    encounter: Encounter
    own_rules: list[Difference]
    heroes: list[tuple[str, str]]
    """Its own, each with its token's letters."""
    rows: list[Row]
    map: PrintedMap | None


def printed_encounter(
    encounter: Encounter, picture: Picture | None, house: Rules, t: Translator
) -> PrintedEncounter:
    """As it would be played under those house rules."""
    fight = Fight.prepare(with_fiel_lowered(encounter, house), house)
    drawing = printed_map(fight, picture) if fight.mapped else None
    tokens = {each.name: each.label for each in drawing.tokens.pieces} if drawing else {}
    heroes, rows = [], list[Row]()
    for each in fight.combatants.values():
        token = tokens.get(each.name, "")
        if each.side == "hero":
            heroes.append((each.name, token))
            continue
        numbered = _NUMBERED.fullmatch(each.name)
        model = _model(each, numbered["stem"] if numbered else each.name)
        row = next((row for row in rows if row.model == model), None)
        if row is None:
            rows.append(
                row := Row(model, profile_text(t, replace(model, weapons=[]), whole=True), [])
            )
        wounds = gauge_squares(each, "wounds", fight.rules)
        row.copies.append(
            Copy(numbered["number"] if numbered else "", token, wounds, _bears(each, t))
        )
    return PrintedEncounter(
        encounter=encounter,
        own_rules=differences(fight.rules.options(house), house, t),
        heroes=heroes,
        rows=rows,
        map=drawing,
    )


def _model(rouage: Character, name: str) -> Character:
    blank = {each.attribute: each.default for each in _SCENE}
    return replace(Character.of(rouage), name=name, wounds=0, scars=Scars(), **blank)


def _bears(rouage: Character, t: Translator) -> str:
    """What its row's model leaves out, besides its wounds."""
    own = Character(
        "", rouage.side, withdrawn=rouage.withdrawn, marks=rouage.marks, scars=rouage.scars
    )
    posture = values_text(rouage, (each for each in _POSTURE if each.in_force(rouage)), t)
    arrival = values_text(rouage, [SHEET_FIELDS["arrives"]] if rouage.off_stage else [], t)
    return " · ".join(filter(None, (arrival, posture, condition_text(own, t))))
