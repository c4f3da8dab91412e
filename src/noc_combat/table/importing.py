"""Dropped files, read and held for the Loi to look over before anything is saved."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..engine.combatants import MINOR_MAX_WOUNDS, Arrival, Automatic, Character, Side
from ..engine.encounter import Encounter, numbered
from ..engine.fight import Fight
from ..engine.limits import MAX_COMBATANTS, check_range
from ..engine.refusal import Refusal
from ..engine.waves import new_group
from ..engine.weapons import Weapon
from ..files.contents import Sideless, Surroundings
from ..files.fights.replaying import Replay, replay
from ..files.limits import MAX_LIBRARY_ROWS
from ..files.problems import FileError, Place, Problem, fault
from ..files.reading import Reading, read_bytes
from ..store import images
from ..store.images import Picture
from ..store.library import Content
from . import backdrop, packing, shelving, starting
from .board import Board
from .fitting import check_fit
from .library import Entry, IfTaken, name_key
from .links import heroes_in
from .table import Table
from .taken_names import Find, as_kept

Destination = Literal["library", "new_fight", "this_fight"]


@dataclass(frozen=True, slots=True)
class Import:
    readings: list[Reading]
    finds: list[Find]
    warnings: list[Problem]
    played: Replay | None
    """A fight file's script, when that file comes alone."""
    files: Sequence[tuple[str, bytes]]
    around: Surroundings

    @property
    def campaign(self) -> Reading | None:
        """It comes alone, and `packing.add_campaign` takes it in."""
        return next((each for each in self.readings if each.party), None)

    @property
    def question(self) -> Sideless | None:
        """The next sheet whose side the Loi has to give."""
        return next((each for reading in self.readings for each in reading.sideless), None)


@dataclass(frozen=True, slots=True)
class Entrance:
    """How each character enters a fight, on top of what its file says. A replay ignores it."""

    count: int = 1
    hidden: bool = False
    surprised: bool = False
    grouped: bool = False
    """The copies of a Rouage make a group. Like the rest, it leaves heroes alone."""
    arrives: Arrival = 0
    shown_as: str = ""
    automatic: Automatic = ""


AS_WRITTEN = Entrance()


def library_weapons(table: Table) -> list[Weapon]:
    return [item.content for item in table.library.items() if isinstance(item.content, Weapon)]


def read(
    files: Sequence[tuple[str, bytes]], weapons: Sequence[Weapon] = (), language: str = "fr"
) -> Import:
    """Raises `FileError` with the faults of all the files. Spreadsheets may name those weapons."""
    return _read(files, Surroundings(weapons, {}, MAX_LIBRARY_ROWS, language=language))


def with_square(found: Import, square: float) -> Import:
    """With its maps at that many metres a square."""
    if square == found.around.square:
        return found
    return _read(found.files, replace(found.around, square=square))


def with_side(found: Import, side: Side) -> Import:
    """With its question answered. It is read again, since a sheet's defaults follow its side."""
    if found.question is None:
        raise Refusal("stale")
    sides = {**(found.around.sides or {}), found.question.place: side}
    return _read(found.files, replace(found.around, sides=sides))


def _read(files: Sequence[tuple[str, bytes]], around: Surroundings) -> Import:
    readings, finds, problems = [], [], []
    played = None
    for name, data in files:
        try:
            readings.append(reading := read_bytes(name, data, around))
            if reading.party and len(files) > 1:
                raise fault(Place(name), "campaign-alone")
            finds += _finds(reading)
            if reading.script and len(files) == 1:
                played = replay(reading)
        except FileError as error:
            problems += error.problems
    if problems:
        raise FileError(problems)
    warnings = [warning for reading in readings for warning in reading.warnings]
    warnings += played.warnings if played else []
    return Import(readings, finds, warnings, played, files, around)


def clashes(table: Table, found: Import) -> set[int]:
    """The finds whose name is a living hero's, a library item's, or an earlier find's."""
    return shelving.clashes(table, [find.content for find in found.finds])


def accept(
    table: Table,
    found: Import,
    destination: Destination,
    if_taken: Mapping[int, IfTaken],
    minor: Collection[int] = (),
    entrance: Entrance = AS_WRITTEN,
    board: Board | None = None,
) -> None:
    """Save every find, and bring them into a fight if asked: all of it or nothing.

    "this_fight" is that of the `board`, the table's unless given.
    """
    if found.question or found.campaign:
        raise Refusal("stale")
    with table.changing():
        entries = [
            Entry(
                _minor(find.content) if rank in minor else find.content,
                if_taken.get(rank, "refuse"),
                packing.stored(table, find.backdrop),
            )
            for rank, find in enumerate(found.finds)
        ]
        kept = shelving.save_all(table, entries)
        images.erase_unused(table.database)
        if destination == "library":
            return
        encounter = as_kept(found.finds, kept)
        plan = next((each for each in found.readings if each.is_map), None)
        if not (encounter.combatants or plan):
            raise Refusal("nobody")
        if plan and destination == "this_fight":
            backdrop.load(board or table, plan.backdrop, plan.encounter.walls)
        living = {each.name for each in kept if shelving.is_hero(each)}
        if destination == "this_fight" and board and board is not table:
            coming = [each for each in encounter.combatants if each.name not in living]
            board.bring_in(_newcomers(coming, entrance, living, board.history.fight))
        elif destination == "this_fight":
            there = {each.name for each in heroes_in(table.history.fight)} & living
            there = there if table.holds(table.history) else set()
            coming = [each for each in encounter.combatants if each.name not in there]
            table.bring_in(_newcomers(coming, entrance, living, table.history.fight))
        elif found.played:
            starting.replayed(table, found.readings[0].encounter, found.played)  # as written
        else:
            check_fit(encounter, table.rules)
            cast = _newcomers(encounter.combatants, entrance, living)
            _start(table, replace(encounter, combatants=cast))
        if destination == "new_fight":
            packing.lay(table, _picture(table, kept))


def _picture(table: Table, kept: Sequence[Content]) -> Picture | None:
    """That of the first encounter to have one, as the library now holds it."""
    names = table.library.names()
    saved = (table.library.item(names[name_key(e)]) for e in kept if isinstance(e, Encounter))
    return next((item.picture for item in saved if item.picture), None)


def _start(table: Table, encounter: Encounter) -> None:
    """Heroes who are all strangers to the party are someone else's: they play on their own."""
    names = [each.name for each in encounter.combatants if each.side == "hero"]
    if not names:
        starting.with_heroes(table, encounter)
    elif table.campaign.party and not any(map(table.campaign.named, names)):
        starting.alone(table, encounter)
    else:
        starting.from_file(table, encounter)


def _minor(content: Content) -> Content:
    if not isinstance(content, Character):
        return content
    wounds = min(content.wounds, MINOR_MAX_WOUNDS)
    return replace(content, max_wounds=MINOR_MAX_WOUNDS, wounds=wounds)


def _newcomers(
    characters: list[Character],
    entrance: Entrance,
    living: Collection[str],
    fight: Fight | None = None,
) -> list[Character]:
    """The `living` heroes are never multiplied."""
    check_range("count", entrance.count)
    if len(characters) * entrance.count > MAX_COMBATANTS:
        raise Refusal("too_many_combatants", limit=MAX_COMBATANTS)
    newcomers, taken = [], fight.combatants if fight else ()
    for each in characters:
        hidden, surprised = each.hidden or entrance.hidden, each.surprised or entrance.surprised
        model = replace(each, hidden=hidden, surprised=surprised)
        if each.side != "hero":
            model = _as_a_rouage(model, entrance, fight)
        if entrance.count == 1 or each.name in living:
            newcomers.append(model)  # under its own name, by which a hero's wounds are carried
        else:
            newcomers += numbered(model, entrance.count, taken)
    return newcomers


def _as_a_rouage(model: Character, entrance: Entrance, fight: Fight | None) -> Character:
    grouped = entrance.grouped and entrance.count > 1 and not model.group
    name = new_group(fight, model.name) if fight else model.name
    return replace(
        model,
        group=name if grouped else model.group,
        arrives=entrance.arrives or model.arrives,
        shown_as=entrance.shown_as or model.shown_as,
        automatic=entrance.automatic or model.automatic,
    )


def _finds(reading: Reading) -> list[Find]:
    weapons = [Find(reading, weapon) for weapon in reading.weapons]
    encounter = reading.encounter
    if reading.kind == "fight" and (encounter.combatants or not weapons):
        return [Find(reading, _named(encounter, reading.file)), *weapons]
    finds: list[Find] = []
    for character in encounter.combatants:
        last = finds[-1] if finds else None
        stem = replace(character, name=re.sub(r" \d+$", "", character.name))
        if character.side != "hero" and last and _is_next_copy(last, character, stem):
            finds[-1] = replace(last, content=stem, copies=last.copies + 1)
        else:
            minor = reading.kind == "foundry" and character.side != "hero"
            finds.append(Find(reading, character, may_be_minor=minor))
    return finds + weapons


def _is_next_copy(last: Find, character: Character, stem: Character) -> bool:
    """ "Garde 1" and "Garde 2" are one profile, "Garde", if nothing else tells them apart."""
    first = replace(stem, name=f"{stem.name} 1") if last.copies == 1 else stem
    return last.content == first and character.name == f"{stem.name} {last.copies + 1}"


def _named(encounter: Encounter, file: str) -> Encounter:
    return encounter if encounter.name else replace(encounter, name=file.rpartition(".")[0][:100])
