"""`noc check`: shows what was read in some files."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict, fields

from ..engine.armoury import stock
from ..engine.combatants import SHEET_FIELDS, Character
from ..engine.limits import TABLE_RANGES
from ..engine.rules import OPTIONS
from ..engine.walls import segment_count
from ..engine.weapons import Weapon
from ..files.combatants.notation import damage_text, trait_texts
from ..files.reading import Reading
from ..text.happenings import mark_text, scars_text, state_text
from ..text.journal import value_text
from ..text.translator import Translator
from .inputs import load, print_warnings, replayed
from .interrupts import ctrl_c_held
from .output import print_json

_SCORES = ("action", "combat", "constitution", "movement", "instinct", "light")
"""Those that are always shown. The other fields are shown when they are not at their default."""
_WORDED = ("group", "arrives", "shown_as", "automatic", "morale")


def run(options: Namespace, t: Translator) -> None:
    reading = load(options, t)
    warnings = reading.warnings + (replayed(reading, t).warnings if reading.script else [])
    if options.json:
        print_json(report(reading) | {"warnings": [each.tell(t) for each in warnings]})
    else:
        _show(reading, t)
        print_warnings(warnings, t)


def report(reading: Reading) -> dict[str, object]:
    encounter, rules = reading.encounter, reading.encounter.rules()
    return {
        **{key: getattr(encounter, key) for key in ("name", *TABLE_RANGES, "map")},
        "options": {key: getattr(rules, key) for key in OPTIONS}
        | {"armoury": [_weapon(stock(rules.armoury)[each.name]) for each in rules.armoury]},
        "zones": [asdict(zone) for zone in encounter.zones],
        "starts": encounter.starts,
        "walls": [asdict(wall) for wall in encounter.walls],
        "veils": [asdict(veil) for veil in encounter.veils],
        "combatants": [
            {each.name: getattr(character, each.name) for each in fields(Character)}
            | {"scars": asdict(character.scars), "marks": list(map(asdict, character.marks))}
            | {"withdrawn": character.withdrawn or None}
            | {"count": 1, "weapons": list(map(_weapon, character.weapons))}
            for character in encounter.combatants
        ],
        "weapons": list(map(_weapon, reading.weapons)),
        "steps": len(reading.script),
    }


def _weapon(weapon: Weapon) -> dict[str, object]:
    english = Translator("en")
    keys = ("ranged", "shots", "loaded", "mastered", "natural", "nocked", "spare")
    return {
        "name": weapon.name,
        "damage": damage_text(weapon, english) if weapon.adds_constitution else weapon.damage,
        "traits": trait_texts(weapon.traits, english),
    } | {key: getattr(weapon, key) for key in keys}


def _show(reading: Reading, t: Translator) -> None:
    with ctrl_c_held():
        from rich.console import Console
        from rich.text import Text

    encounter, console = reading.encounter, Console(highlight=False, soft_wrap=True)
    if encounter.name:
        console.print(Text(encounter.name, "bold underline"))
    if table := list(_table(reading, t)):
        console.print(Text(", ".join(table)))
    for door in (wall for wall in encounter.walls if wall.kind == "door"):
        console.print(Text("  " + t("check-open" if door.open else "check-shut", door=door.name)))
    for character in encounter.combatants:
        side = t(f"side-{character.side}")
        console.print(Text.assemble("\n", (character.name, "bold"), f" ({side})"))
        console.print(Text("\n".join(f"  {line}" for line in _sheet(character, t))))
    if reading.weapons:
        console.print(Text("\n" + t("key-weapons"), "bold"))
        console.print(Text("\n".join(f"  {_arm(weapon, t)}" for weapon in reading.weapons)))
    summary = t("check-read", count=len(encounter.combatants))
    if reading.script:
        summary += " " + t("check-script", count=len(reading.script))
    console.print(Text("\n" + summary))


def _table(reading: Reading, t: Translator) -> Iterator[str]:
    encounter = reading.encounter
    for key in TABLE_RANGES:
        if value := getattr(encounter, key):
            yield f"{t(f'key-{key}')} {value}"
    for key, option in encounter.all_options.items():
        if isinstance(option, tuple):
            yield f"{t(f'key-{key}')} → {t.names([t.gear(each.name) for each in option]) or '–'}"
        else:
            yield f"{t(f'key-{key}')} → {value_text(key, option, t)}"
    for key in ("zones", "starts", "veils"):
        if drawn := getattr(encounter, key):
            yield f"{t(f'key-{key}')} {len(drawn)}"
    if walls := encounter.walls:
        doors = sum(wall.kind == "door" for wall in walls)
        yield t("check-walls", segments=segment_count(walls), doors=doors)
    if picture := reading.backdrop:
        yield t("check-picture", width=t.metres(picture.width), height=t.metres(picture.height))


def _sheet(character: Character, t: Translator) -> Iterator[str]:
    def scored(key: str) -> str:
        return f"{t(f'key-{key}')} {t.number(getattr(character, key))}"

    yield ", ".join(map(scored, _SCORES))
    state = [f"{scored('wounds')}/{character.max_wounds}"]
    for key, each in SHEET_FIELDS.items():
        if (
            key not in (*_SCORES, "wounds", "max_wounds")
            and getattr(character, key) != each.default
        ):
            state += [scored(key)] if each.is_number else [t(f"key-{key}")] * each.is_flag
    state += [state_text("withdrawn", character, t)] if character.withdrawn else []
    state += [f"{t('key-scars')} ({scars})"] if (scars := scars_text(character.scars, t)) else []
    state += [mark_text(mark, t) for mark in character.marks]
    if character.position:
        state.append(f"{t('key-position')} {' ; '.join(map(t.metres, character.position))}")
    yield ", ".join(state)
    for key in _WORDED:
        if value := getattr(character, key):
            yield f"{t(f'key-{key}')} → {value_text(key, value, t)}"
    for weapon in character.weapons:
        wielded = f" [{t('key-in_hand').lower()}]" if weapon.name == character.in_hand else ""
        yield f"- {_arm(weapon, t)}{wielded}"
    yield from character.notes.splitlines()


def _arm(weapon: Weapon, t: Translator) -> str:
    details = [f"{t('key-damage').lower()} {damage_text(weapon, t)}"]
    details += trait_texts(weapon.traits, t)
    if weapon.shots:
        details.append(f"{t('key-shots').lower()} {weapon.loaded}/{weapon.shots}")
        details += [] if weapon.spare is None else [t("spare-shown", spare=weapon.spare)]
    elif weapon.ranged:
        details.append(t("key-ranged").lower())
    details += [t(f"key-{key}").lower() for key in ("natural", "nocked") if getattr(weapon, key)]
    if not weapon.mastered:
        details.append(t("check-not-mastered"))
    return t("check-weapon", weapon=t.gear(weapon.name), details=", ".join(details))
