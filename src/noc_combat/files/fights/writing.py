"""Writes fight files that a game master can read, edit and replay."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, fields, replace
from typing import Any

import yaml

from ...engine.armoury import Armoury, fitted, stock
from ...engine.combatants import Character
from ...engine.commands import (
    Add,
    CallTest,
    Care,
    Command,
    Correct,
    CorrectTable,
    Direct,
    Enter,
    Entrant,
    Happening,
    Harm,
    Other,
    Reroll,
    Trial,
    names_in,
)
from ...engine.encounter import SETTING_KEYS, Encounter, Zone
from ...engine.marks import Mark, Scars
from ...engine.rules import OPTIONS
from ...engine.veils import Veil
from ...engine.walls import Wall
from ...engine.weapons import Figures, Traits, Weapon
from ...text.translator import Translator
from ..combatants.characters import blank_sheet, default_in_hand
from ..combatants.notation import damage_text, traits_text
from ..parsing.vocabulary import STOCK_WEAPONS, spell
from .fight_file import FORMAT
from .recording import record
from .script import Script, Step, Throw
from .steps import FIELD_KEYS

_VERBS = {"begin": "initiative", "correct": "set", "correct_table": "set", "set_door": "set"}
_WORDS = (
    "do",
    "side",
    "reaction",
    "talent",
    "gauge",
    "effect",
    "cost",
    "attempt",
    "consequence",
    "withdrawn",
    "kind",
    "arrives",
    "automatic",
    "morale",
    *OPTIONS,
)
"""The keys whose values are words of the format rather than the user's."""
_NO_WRAPPING = 1_000_000


class _Line(dict[str, Any]):
    """Keys that are written on one line, between braces."""


_Dumper: Any = type("Dumper", (getattr(yaml, "CSafeDumper", yaml.SafeDumper),), {})
_Dumper.ignore_aliases = lambda dumper, data: True
_Dumper.add_representer(
    _Line, lambda dumper, data: dumper.represent_mapping(dumper.DEFAULT_MAPPING_TAG, data, True)
)
_Dumper.add_representer(
    str,
    lambda dumper, data: dumper.represent_scalar(
        dumper.DEFAULT_SCALAR_TAG, data, "|" if "\n" in data else None
    ),
)
_Dumper.add_representer(
    tuple, lambda dumper, data: dumper.represent_sequence(dumper.DEFAULT_SEQUENCE_TAG, data, True)
)


def encounter_file(encounter: Encounter, language: str = "fr") -> str:
    """The encounter as YAML, less what the defaults already say."""
    return _Pen(language).document(encounter, [])


def encounter_document(encounter: Encounter) -> dict[str, Any]:
    """A fight file for JSON output: in English, but with the armoury's French names."""
    pen = _Pen("en")
    pen.gear = str
    return pen.keys(encounter, [])


def played_file(encounter: Encounter, commands: Iterable[Command], language: str = "fr") -> str:
    """The encounter and a script; `commands` went to `Fight.play` after `Fight.start`."""
    return scripted_file(encounter, record(encounter, commands), language)


def scripted_file(encounter: Encounter, script: Script, language: str = "fr") -> str:
    return _Pen(language).document(encounter, script)


def remark(text: str) -> str:
    """A line of a file for its human reader, whatever the text holds."""
    return "# " + "".join(each if each.isprintable() else " " for each in text) + "\n"


def weapon_keys(weapon: Weapon, t: Translator, armoury: Armoury = ()) -> dict[str, Any]:
    """The keys that set a weapon apart from the armoury's of that name, or from a blank one."""
    usual, weapon = stock(armoury).get(weapon.name), fitted(weapon, armoury)
    base = usual or Weapon(weapon.name, 0)
    keys: dict[str, Any] = {"name": weapon.name}
    if usual is None and STOCK_WEAPONS.find(weapon.name):
        keys["custom"] = True
    if usual is None or damage_text(weapon, t) != damage_text(base, t):
        keys["damage"] = damage_text(weapon, t) if weapon.adds_constitution else weapon.damage
    if weapon.traits != base.traits:
        keys["traits"] = None if weapon.traits == Traits() else traits_text(weapon.traits, t)
    if weapon.shots != base.shots:
        keys["shots"] = weapon.shots
    if weapon.loaded != weapon.shots:
        keys["loaded"] = weapon.loaded
    if weapon.own:
        keys["own"] = ", ".join(spell(key, t.language) for key in weapon.own)
    if weapon.spare is not None:
        keys["spare"] = weapon.spare
    if weapon.ranged != (base.ranged or weapon.shots is not None):
        keys["ranged"] = weapon.ranged
    for key in ("mastered", "natural", "nocked"):
        if getattr(weapon, key) != getattr(base, key):
            keys[key] = getattr(weapon, key)
    return keys


def _changed(value: Any, blank: Any = None) -> dict[str, Any]:
    """The fields of a dataclass that differ from those of `blank`, or else from their defaults."""
    return {
        each.name: getattr(value, each.name)
        for each in fields(value)
        if getattr(value, each.name) != (getattr(blank, each.name) if blank else each.default)
    }


class _Pen:
    def __init__(self, language: str) -> None:
        self.language, self.t = language, Translator(language)
        self.gear: Callable[[str], str] = self.t.gear
        self.armoury: Armoury = ()
        """The one in force at the line being written, as the reader will have it."""

    def keys(self, encounter: Encounter, script: Script) -> dict[str, Any]:
        changed = _changed(encounter, Encounter())
        table = {key: changed[key] for key in SETTING_KEYS if key in changed}
        if options := encounter.all_options:
            table["options"] = self._line(options)
        table["combatants"] = [dict(self._character(each)) for each in encounter.combatants]
        if script:
            table["script"] = list(map(self._step, script))
        return dict(self._line({"format": FORMAT} | table))

    def document(self, encounter: Encounter, script: Script) -> str:
        keys = self.keys(encounter, script)
        text: str = yaml.dump(
            keys, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_NO_WRAPPING
        )
        return text

    def _line(self, keys: Mapping[str, Any]) -> _Line:
        return _Line({spell(key, self.language): self._value(key, keys[key]) for key in keys})

    def _value(self, key: str, value: Any) -> Any:
        if key in ("withdrawn", "automatic", "morale") and value == "":
            value = False
        if isinstance(value, bool):
            return spell(str(value).lower(), "fr") if self.language == "fr" else value
        if isinstance(value, float):
            return int(value) if value.is_integer() else value
        if isinstance(value, str):
            return spell(value, self.language) if key in _WORDS else value
        if key in ("zones", "walls", "veils", "marks", "helpers", "healers"):
            return [self._value("", each) for each in value]
        if key == "armoury":
            self.armoury = tuple(value)
            return [self._figures(each) for each in value]
        if isinstance(value, Zone | Veil | Care):
            return self._line(asdict(value))
        if isinstance(value, Throw | Scars | Mark | Wall):
            return self._line(_changed(value))
        if isinstance(value, Character):
            return self._character(value)
        if key == "weapons":
            return self._weapons(value)
        if key in ("tests", "protect"):
            return _Line({name: self._value("", throw) for name, throw in value.items()})
        if isinstance(value, tuple) or key in ("position", "to", "hits", "starts"):
            return value and tuple(self._value("", each) for each in value)
        return value

    def _weapons(self, weapons: list[Weapon]) -> object:
        """On one line when they are only names."""
        written: list[object] = []
        for weapon in weapons:
            keys = weapon_keys(weapon, self.t, self.armoury) | {"name": self.gear(weapon.name)}
            written.append(self._line(keys) if len(keys) > 1 else keys["name"])
        return tuple(written) if all(isinstance(each, str) for each in written) else written

    def _figures(self, figures: Figures) -> _Line:
        keys = weapon_keys(replace(stock((figures,))[figures.name], model=None), self.t)
        return self._line(keys | {"name": self.gear(figures.name)})

    def _character(self, character: Character) -> _Line:
        sheet = Character.of(character)
        blank = blank_sheet(sheet.name, sheet.side)
        blank.in_hand = default_in_hand(sheet)
        return self._line({"name": sheet.name, "side": sheet.side} | _changed(sheet, blank))

    def _step(self, step: Step) -> _Line:
        command = step.command
        renamed = FIELD_KEYS.get(type(command), {})
        given = {renamed.get(key, key): value for key, value in _changed(command).items()}
        given.pop("do", None)
        keys: dict[str, Any] = {"do": _VERBS.get(command.do, command.do)}
        if (
            not isinstance(command, Add | Enter | Correct | CorrectTable | Direct | Happening)
            and "who" in given
        ):
            keys = {"who": given["who"]} | keys
        keys |= given
        if isinstance(command, Reroll) and command.indexes:
            keys["which"] = tuple(index + 1 for index in command.indexes)
        if isinstance(command, CorrectTable):
            keys.pop("options", None)
            keys |= command.all_options
        if isinstance(command, Correct):
            if command.no_position and command.position is None:
                del keys["no_position"]
                keys["position"] = None
            if command.in_hand == "":
                keys["in_hand"] = None
        if isinstance(command, Harm) and command.fall is None:
            keys["amount"] = command.amount
        keys |= self._answers(step)
        if isinstance(command, CallTest | Other) and command.test:
            keys.pop("tests", None)
            del keys["test"]
            test = self._test(command.test, names_in(command.who), step.tests)
            keys |= test if isinstance(command, CallTest) else {"test": self._line(test)}
        return self._line(keys)

    def _test(
        self, trial: Trial, leaders: tuple[str, ...], throws: dict[str, Throw]
    ) -> dict[str, Any]:
        """Each one's dice beside their name."""

        def entrant(each: Entrant) -> _Line:
            return self._line(_changed(each) | _changed(throws.get(each.who, Throw())))

        keys = _changed(trial)
        if trial.against:
            keys["against"] = entrant(trial.against)
        if trial.helpers:
            keys["helpers"] = list(map(entrant, trial.helpers))
        thrown = {who: throws[who] for who in leaders if who in throws}
        if len(leaders) == 1:
            return keys | _changed(thrown.get(leaders[0], Throw()))
        return keys | ({"tests": thrown} if thrown else {})

    def _answers(self, step: Step) -> dict[str, Any]:
        """In the order in which they are asked for."""
        throws = step.throws
        reaction = {"do": step.reaction} | _changed(throws.get("reaction", Throw()))
        keys = {
            "pending": step.pending,
            "tests": step.tests,
            "initiative": throws.get("initiative"),
            "struggle": throws.get("struggle"),
            **_changed(throws.get("attack", Throw())),
            "reaction": step.reaction and self._line(reaction),
            "spread": step.spread,
            "hits": step.hits,
            "quantum": throws.get("quantum"),
            "protect": step.protect,
        }
        return {key: value for key, value in keys.items() if value}
