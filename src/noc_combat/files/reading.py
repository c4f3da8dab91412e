"""Reads any file that a game master brings, and merges several."""

from collections.abc import Iterable
from dataclasses import fields, replace
from os import PathLike
from pathlib import Path, PurePath

from ..engine.encounter import Encounter, Setting
from ..engine.weapons import Weapon
from . import strangers, vtt_maps
from .combatants import foundry
from .combatants.characters import Cast
from .contents import ALONE, Reading, Surroundings
from .fights.fight_file import read_fight
from .limits import MAX_FILE_BYTES, MAX_MAP_BYTES, MEGABYTE
from .packs.archive import members_of
from .packs.reading import read_pack
from .parsing import tree
from .parsing.decoding import decode, plain_spaces
from .problems import Faults, FileError, Place, Problem, fault
from .spreadsheets.delimited import has_headings, read_delimited
from .spreadsheets.opening import OLD_OFFICE, ZIP, read_workbook
from .spreadsheets.sheets import read_sheets

__all__ = ["MAX_FILE_BYTES", "Reading", "merge", "read_bytes", "read_path", "read_paths"]

_TREES, _TABLES = (".yaml", ".yml", ".json"), (".csv", ".tsv")
_OS_FAULTS = {FileNotFoundError: "not-found", PermissionError: "forbidden"}


def read_bytes(name: str, data: bytes, around: Surroundings = ALONE) -> Reading:
    """Read a file's contents; `name` is for messages. Raises `FileError` with all its faults."""
    if stranger := strangers.by_signature(data):
        raise fault(Place(name), stranger)
    if vtt_maps.is_map(name, data):
        return vtt_maps.read_map(name, data, around.square, around.language)
    if len(data) > MAX_FILE_BYTES:
        raise fault(Place(name), "too-big", limit=MAX_FILE_BYTES // MEGABYTE)
    pack = members_of(name, data) if data.startswith(ZIP) else None
    reading = read_pack(name, pack) if pack else _read(name, data, around)
    if not (pack or reading.encounter.combatants or reading.weapons):
        raise FileError([Problem(Place(name), "nobody"), *reading.warnings])
    reading.file = name
    return reading


def read_path(path: str | PathLike[str], around: Surroundings = ALONE) -> Reading:
    path = Path(path)
    try:
        if path.is_dir():
            raise fault(Place(str(path)), "folder")
        with path.open("rb") as file:
            data = file.read(max(MAX_FILE_BYTES, MAX_MAP_BYTES) + 1)
    except (OSError, ValueError) as error:
        code = next((c for kind, c in _OS_FAULTS.items() if isinstance(error, kind)), "unreadable")
        raise fault(Place(str(path)), code) from None
    return read_bytes(str(path), data, around)


def read_paths(paths: Iterable[str | PathLike[str]], around: Surroundings = ALONE) -> Reading:
    """Read and merge; the error holds the faults of all the files."""
    readings, problems = [], []
    for path in paths:
        try:
            readings.append(read_path(path, around))
        except FileError as error:
            problems += error.problems
    try:
        merged = merge(readings)
    except FileError as error:
        raise FileError(problems + error.problems) from None
    if problems:
        raise FileError(problems)
    return merged


def merge(readings: Iterable[Reading]) -> Reading:
    """Everyone, in the files' order. Each table setting comes from the first file that sets it."""
    merged, cast, faults = Reading(Encounter()), Cast(), Faults()
    weapons: dict[str, Weapon] = {}
    kinds = set()
    for reading in readings:
        whole_file = Place(reading.file)
        kinds.add(reading.kind)
        merged.file = merged.file or reading.file
        merged.warnings += reading.warnings
        merged.backdrop = merged.backdrop or reading.backdrop
        _merge_setting(merged, reading)
        for character in reading.encounter.combatants:
            if not cast.overflowed:
                with faults.at(whole_file):
                    cast.enter(character, reading.places.get(character.name, whole_file))
        for weapon in reading.weapons:
            if weapons.setdefault(weapon.name, weapon) != weapon:
                faults.add([Problem(whole_file, "weapon-twice", {"value": weapon.name})])
        if merged.script and reading.script:
            faults.add([Problem(whole_file, "two-scripts")])
        merged.script = merged.script or reading.script
    faults.raise_any()
    merged.encounter.combatants, merged.places = cast.characters, cast.places
    kind = next((each for each in ("fight", "sheet", "foundry") if each in kinds), merged.kind)
    return replace(merged, kind=kind, weapons=list(weapons.values()))


def _merge_setting(merged: Reading, reading: Reading) -> None:
    options = merged.encounter.all_options
    for key, value in reading.encounter.all_options.items():
        if options.setdefault(key, value) != value:
            merged.warnings.append(Problem(Place(reading.file), "set-before", {"key": key}))
    merged.encounter.set_options(options)
    for each in fields(Setting):
        kept, given = getattr(merged.encounter, each.name), getattr(reading.encounter, each.name)
        if kept == each.default:
            setattr(merged.encounter, each.name, given)
        elif given not in (kept, each.default) and each.name != "name":
            merged.warnings.append(Problem(Place(reading.file), "set-before", {"key": each.name}))


def _read(name: str, data: bytes, around: Surroundings) -> Reading:
    """The contents decide what a file is, where its name doesn't or is wrong."""
    if data.startswith((ZIP, OLD_OFFICE)):
        return read_sheets(read_workbook(name, data), around)
    text = decode(name, data)
    if not text.strip():
        raise fault(Place(name), "empty")
    suffix = PurePath(name).suffix.lower()
    if suffix in _TABLES or (suffix not in _TREES and has_headings(text)):
        return read_sheets([read_delimited(name, text)], around)
    try:
        return _read_tree(name, text)
    except FileError:
        if stranger := strangers.by_text(name, text):
            raise fault(Place(name), stranger) from None
        if (spaced := plain_spaces(text)) == text:
            raise
    return _read_tree(name, spaced)


def _read_tree(name: str, text: str) -> Reading:
    root = tree.parse(name, text)
    if root.blank:
        raise fault(Place(name), "empty")
    return foundry.read_export(root) if foundry.is_export(root) else read_fight(root)
