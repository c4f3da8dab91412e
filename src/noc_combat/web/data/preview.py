"""What the import's preview shows."""

from dataclasses import dataclass

from ...engine.armoury import Armoury
from ...engine.combatants import MINOR_MAX_WOUNDS, SIDES, Character
from ...engine.encounter import Encounter
from ...engine.rules import DEFAULT_RULES
from ...engine.walls import segment_count
from ...engine.weapons import Weapon
from ...files.contents import Backdrop, Reading
from ...files.vtt_maps import is_map
from ...table import importing, packing
from ...table.fitting import fitted_content
from ...table.importing import Import
from ...table.table import Table
from ...table.taken_names import Find
from ...text.translator import Translator
from ..rules.differences import Difference, differences

_NAMES_SHOWN = 12


@dataclass(frozen=True, slots=True)
class FindRow:
    """It has one of `sheet`, `cast` and `weapon`."""

    rank: int
    name: str
    file: str
    copies: int
    may_be_minor: bool
    name_taken: bool
    sheet: Character | None
    cast: list[Character]
    weapon: Weapon | None
    backdrop: Backdrop | None
    segments: int
    doors: int

    @property
    def is_hero(self) -> bool:
        return self.sheet is not None and self.sheet.side == "hero"


@dataclass(frozen=True, slots=True)
class Preview:
    warnings: list[str]
    rows: list[FindRow]
    several_taken: bool
    house_rules: list[tuple[str, list[Difference]]]
    """By file, those that it sets."""
    replays: bool
    replay_ignores_table: bool
    """The table has house rules, and a fight that is replayed has only its file's."""
    has_squares: bool
    """There is a Universal VTT map, whose scale is for the Loi to say."""
    brings_people: bool
    minor_wounds: int = MINOR_MAX_WOUNDS

    @property
    def brings_heroes(self) -> bool:
        return any(row.is_hero for row in self.rows)

    @property
    def is_party(self) -> bool:
        """Heroes, and at most some weapons: there is nobody to fight."""
        alone = all(row.is_hero or row.weapon for row in self.rows)
        return self.brings_heroes and alone and not self.replays


@dataclass(frozen=True, slots=True)
class SideQuestion:
    file: str
    names: str
    answered: int
    """How many came before it, so that a click sent twice doesn't answer the next one."""
    sides: tuple[str, ...] = SIDES


@dataclass(frozen=True, slots=True)
class CampaignPreview:
    name: str
    whole: Encounter
    heroes: list[tuple[Character, bool]]
    """Each with whether it has a portrait."""
    house_rules: list[Difference]


def campaign_preview(table: Table, reading: Reading, t: Translator) -> CampaignPreview:
    whole, portraits = reading.encounter, reading.party.portraits if reading.party else {}
    return CampaignPreview(
        packing.new_name(table, whole.name, t),
        whole,
        [(each, each.name in portraits) for each in whole.combatants],
        differences(whole.all_options, DEFAULT_RULES, t),
    )


def side_question(found: Import) -> SideQuestion | None:
    if (asked := found.question) is None:
        return None
    file = asked.place.file + (f" ({asked.title})" if asked.title else "")
    names = ", ".join(asked.names[:_NAMES_SHOWN]) + "…" * (len(asked.names) > _NAMES_SHOWN)
    return SideQuestion(file, names, len(found.around.sides or ()))


def preview_of(table: Table, found: Import, t: Translator) -> Preview:
    house, taken = table.rules, importing.clashes(table, found)
    set_by_file = (
        (reading.file, differences(reading.encounter.all_options, house, t))
        for reading in found.readings
    )
    return Preview(
        [warning.tell(t) for warning in found.warnings],
        [_row(rank, find, rank in taken, house.armoury) for rank, find in enumerate(found.finds)],
        len(taken) > 1,
        [(file, rules) for file, rules in set_by_file if rules],
        found.played is not None,
        found.played is not None and bool(house.options()),
        any(is_map(*each) for each in found.files),
        not all(each.is_map for each in found.readings),
    )


def _row(rank: int, find: Find, name_taken: bool, armoury: Armoury) -> FindRow:
    content = fitted_content(find.content, armoury)
    walls = content.walls if isinstance(content, Encounter) else ()
    return FindRow(
        rank,
        content.name,
        find.file,
        find.copies,
        find.may_be_minor,
        name_taken,
        content if isinstance(content, Character) else None,
        content.combatants if isinstance(content, Encounter) else [],
        content if isinstance(content, Weapon) else None,
        find.backdrop,
        segment_count(walls),
        sum(each.kind == "door" for each in walls),
    )
