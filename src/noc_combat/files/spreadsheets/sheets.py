"""Reads spreadsheets: a row of headings, then one combatant, or one weapon, a row."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...engine.combatants import FULL_GAUGE, GAUGES, SHEET_FIELDS
from ...engine.encounter import Encounter
from ...engine.refusal import Refusal
from ...engine.weapons import Weapon
from ..combatants.characters import COMBATANT, Cast, read_cast
from ..combatants.weapons import WEAPON, Rack, read_loose
from ..contents import Reading, Sideless, Surroundings
from ..limits import MAX_PROBLEMS
from ..parsing import values
from ..parsing.tree import Node
from ..parsing.vocabulary import STOCK_WEAPONS, Words, fold, nearest, spell
from ..problems import Faults, FileError, Place, Problem, fault

Row = dict[int, str]
"""The cells that aren't empty, by column, counted from 1."""

_WEAPON_COLUMNS = Words([*WEAPON.readers, "owner"])
_OPTIONAL = {key for key, each in SHEET_FIELDS.items() if each.folded} | {"spare"}
"""Words such as Rang or Vie, which a spreadsheet may well use for something else."""
_HEADINGS = Words([*COMBATANT.readers, *_WEAPON_COLUMNS.words])
_TOTALS = ("total", "totaux", "totals", "somme", "sum")
_CLOSE_HEADING = 0.75
"""Most unknown columns are the Loi's own, such as Joueur, and no slip of the keyboard."""
_OUT_OF = re.compile(r"(\d+) ?/ ?(\d+)")


@dataclass(slots=True)
class Sheet:
    file: str
    rows: dict[int, Row] = field(default_factory=dict)
    """Those that aren't empty, by number."""
    title: str = ""
    """Given only in a workbook of several sheets."""
    widths: dict[int, int] = field(default_factory=dict)
    """In a text file, how many cells each row has: one separator too many shifts them."""
    unreadable: dict[tuple[int, int], str] = field(default_factory=dict)
    """The fault of each cell, by row and column, whose value is not known."""
    warnings: list[Problem] = field(default_factory=list)

    def place(self, row: int, column: int | None = None) -> Place:
        letters = ""
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(ord("A") + letter) + letters
        cell = f"{letters or 'A'}{row}"
        if self.widths:
            return Place(self.file, row, cell if letters else None)
        return Place(self.file, None, f"{self.title}!{cell}" if self.title else cell)


def are_headings(cells: Iterable[str]) -> bool:
    known = {_HEADINGS.find(cell) for cell in cells} - {None, *_OPTIONAL}
    return len(known) > (1 if "name" in known else 2)


def read_sheets(sheets: list[Sheet], around: Surroundings) -> Reading:
    faults = Faults()
    warnings = [warning for sheet in sheets for warning in sheet.warnings]
    people: list[Node] = []
    arms: list[Node] = []
    sideless: list[Sideless] = []
    tables = 0
    for sheet in filter(lambda each: each.rows, sheets):
        first = next((n for n, row in sheet.rows.items() if are_headings(row.values())), None)
        if first is None:
            if not all(map(_is_comment, sheet.rows.values())):
                warnings.append(Problem(Place(sheet.file), "sheet-ignored", {"value": sheet.title}))
            continue
        tables += 1
        with faults.at(sheet.place(first)):
            table = _Table(sheet, first, warnings, may_ask=around.sides is not None)
            records = table.records(faults)
            (arms if table.of_weapons else people).extend(records)
            if records and not table.of_weapons and "side" not in table.keys.values():
                side = (around.sides or {}).get(place := sheet.place(first))
                for record in records:
                    values.entries(record)["side"] = Node(side or "neutral", record.place)
                if side is None:
                    sideless.append(Sideless(place, sheet.title, list(map(_name_of, records))))
    if not tables:
        raise fault(Place(sheets[0].file), "no-headings")
    loose, cast, racks = [], Cast(), _Racks(around)
    with faults.at(Place(sheets[0].file)):
        loose = racks.fill(arms)
    with faults.at(Place(sheets[0].file)):
        cast = read_cast(people, racks.of, around.most)
    faults.raise_any()
    warnings += racks.unclaimed(people)
    encounter = Encounter(combatants=cast.characters)
    return Reading(encounter, [], warnings, "sheet", loose, places=cast.places, sideless=sideless)


class _Table:
    """A sheet, from its row of headings down."""

    def __init__(self, sheet: Sheet, first: int, warnings: list[Problem], *, may_ask: bool) -> None:
        self.sheet, self.first, self.warnings = sheet, first, warnings
        self.headings = sheet.rows[first]
        named = {_HEADINGS.find(heading) for heading in self.headings.values()}
        self.of_weapons = "damage" in named and "side" not in named
        self.words = _WEAPON_COLUMNS if self.of_weapons else COMBATANT.keys
        self.required = WEAPON.required if self.of_weapons else COMBATANT.required
        if may_ask and not self.of_weapons and "side" not in named:
            self.required = ["name"]
        self.keys: dict[int, str] = {}
        self._unheaded: set[int] = set()
        self.rows = self._body()
        self._read_headings()

    def _body(self) -> dict[int, Row]:
        """The rows under the headings, less repeated headings, comments and totals."""
        body, repeated = {}, list(map(fold, self.headings.values()))
        sides = {n for n, heading in self.headings.items() if _HEADINGS.find(heading) == "side"}
        for number, row in self.sheet.rows.items():
            if number <= self.first or list(map(fold, row.values())) == repeated:
                continue
            column, opening = next(iter(row.items()))
            in_error = (number, column) in self.sheet.unreadable  # such as #REF!
            if _is_comment(row) and not in_error:
                code = "row-ignored"
            elif (
                not self.of_weapons
                and fold(opening) in _TOTALS
                and row.keys().isdisjoint(sides - {column})
            ):
                code = "totals-ignored"
            else:
                body[number] = row
                continue
            self.warnings.append(Problem(self.sheet.place(number), code, {"value": opening}))
        return body

    def _read_headings(self) -> None:
        problems: list[Problem] = []
        unknown: list[Problem] = []
        for column, heading in self.headings.items():
            place = self.sheet.place(self.first, column)
            key = self.words.find(heading) or self.words.find(heading.rstrip("0123456789 "))
            if len(unknown) + len(problems) > MAX_PROBLEMS:
                raise fault(place, "too-many-columns", limit=MAX_PROBLEMS)
            if fold(heading) == "groupe":  # More often a faction or a party.
                details = {"value": heading, "guess": spell("group", "fr")}
                unknown.append(Problem(place, "unknown-column", details))
            elif key == "marks":
                unknown.append(Problem(place, "marks-column", {"value": heading}))
            elif key is None or (key != "weapons" and not self.words.find(heading)):
                guess = nearest(heading, self.words.spellings, _CLOSE_HEADING)
                near = {"guess": guess} if guess and self.words.find(guess) != "marks" else {}
                unknown.append(Problem(place, "unknown-column", {"value": heading} | near))
            elif key in _OPTIONAL and key in self.keys.values():
                unknown.append(Problem(place, "second-column", {"value": heading}))
            elif key in _OPTIONAL and (number := self._misfit(column, key)):
                details = {"heading": heading, "value": self.rows[number][column]}
                unknown.append(Problem(self.sheet.place(number, column), "unfit-column", details))
            elif key in self.keys.values() and key != "weapons":
                problems.append(Problem(place, "column-twice", {"value": heading}))
            else:
                self.keys[column] = key
        for key in self.required:
            if key not in self.keys.values():
                problems.append(Problem(self.sheet.place(self.first), "no-column", {"key": key}))
        if problems:
            raise FileError(problems + unknown)
        self.warnings += unknown

    def _misfit(self, column: int, key: str) -> int | None:
        """The first row whose cell in that column doesn't read as that key."""
        for number, row in self.rows.items():
            if _is_dash(written := row.get(column, "-")):
                continue
            if (number, column) in self.sheet.unreadable:
                return number
            cells = {key: Node(written, self.sheet.place(number, column))}
            try:
                _split_gauges(cells)
                (COMBATANT.readers.get(key) or WEAPON.readers[key])(cells[key])
            except (FileError, Refusal):
                return number
        return None

    def records(self, faults: Faults) -> list[Node]:
        records = []
        for number, row in self.rows.items():
            with faults.at(self.sheet.place(number)):
                if record := self._record(number, row):
                    records.append(record)
        return records

    def _record(self, number: int, row: Row) -> Node | None:
        sheet = self.sheet
        if sheet.widths and max(row) > sheet.widths[self.first]:
            raise fault(sheet.place(number), "row-too-long")
        cells: dict[str, Node] = {}
        for column, written in row.items():
            place = sheet.place(number, column)
            if key := self.keys.get(column):
                if code := sheet.unreadable.get((number, column)):
                    raise fault(place, code, value=written)
                if key in cells:
                    cells[key].value = f"{cells[key].value}\n{written}"
                elif key in ("name", "in_hand", "shots", "notes", "traits") or not _is_dash(
                    written
                ):
                    cells[key] = Node(written, place)
            elif column not in self.headings and column not in self._unheaded:
                self._unheaded.add(column)
                self.warnings.append(Problem(place, "no-heading", {"value": written}))
        if not cells:
            return None
        _split_gauges(cells)
        for column, key in self.keys.items():
            if key in self.required:
                cells.setdefault(key, Node(None, sheet.place(number, column)))
        return Node(cells, sheet.place(number))


def _split_gauges(cells: dict[str, Node]) -> None:
    """A cell such as "2/10" is 2 points out of 10. Only wounds may be out of another number."""
    for key in GAUGES:
        if key in cells and (found := _OUT_OF.fullmatch(values.text(cell := cells[key]))):
            cells[key], most = (Node(each, cell.place) for each in found.groups())
            full = (
                values.whole(cells.setdefault("max_wounds", most))
                if key == "wounds"
                else FULL_GAUGE
            )
            if values.whole(most) != full:
                raise fault(cell.place, "other-maximum", value=found[0], most=full)


def _is_comment(row: Row) -> bool:
    return len(row) == 1 and next(iter(row.values())).startswith(("#", "//"))


def _is_dash(written: str) -> bool:
    return values.plain_signs(written) == "-"


class _Racks:
    """The weapons of a weapons sheet: those with an owner are for that combatant alone."""

    def __init__(self, around: Surroundings) -> None:
        self._most = around.most
        # A name of the armoury means the same at every table, whatever its library holds.
        self._shared = Rack(each for each in around.weapons if not STOCK_WEAPONS.find(each.name))
        self._owned: dict[str, list[Weapon]] = {}
        self._places: dict[str, Place] = {}

    def fill(self, records: list[Node]) -> list[Weapon]:
        """Returns the weapons that have no owner."""
        groups: dict[str, list[Node]] = {}
        for record in records:
            owner = values.entries(record).pop("owner", Node(None, record.place))
            groups.setdefault(name := values.text(owner), []).append(record)
            self._places[name] = owner.place
        if len(groups) > self._most + 1:
            raise fault(records[-1].place, "refusal-too_many_combatants", limit=self._most)
        faults = Faults()
        for name, group in groups.items():
            with faults.at(group[0].place):
                self._owned[name] = read_loose(group, most=self._most)
        loose = self._owned.pop("", [])
        self._shared = Rack(loose, behind=self._shared)
        faults.raise_any()
        return loose

    def of(self, person: Node) -> Rack:
        return Rack(self._owned.get(_name_of(person), ()), behind=self._shared)

    def unclaimed(self, people: list[Node]) -> list[Problem]:
        names = set(map(_name_of, people))
        return [
            Problem(self._places[name], "unknown-owner", {"value": name})
            for name in self._owned
            if name not in names
        ]


def _name_of(person: Node) -> str:
    return values.text(values.entries(person)["name"])
