"""Reads combatants, whether they come from a fight file, a spreadsheet's rows or Foundry."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ...engine import limits
from ...engine.armoury import ARMORS, Armor
from ...engine.combatants import (
    GAUGES,
    HERO_RESERVE,
    SHEET_FIELDS,
    SIDES,
    TALENTS,
    Arrival,
    Character,
    Point,
    Side,
)
from ...engine.encounter import numbered
from ...engine.marks import Mark, Scars
from ...engine.refusal import Refusal
from ...engine.sheet_fields import SheetField
from ..parsing import values
from ..parsing.tree import Node
from ..parsing.vocabulary import STOCK_ARMORS, Words, fold, nearest
from ..problems import Faults, FileError, Place, Problem, fault
from .weapons import Rack, carried_name

_SIDE_WORD = values.word(Words(SIDES), "unknown-side")


def _side(node: Node) -> str:
    if fold(values.text(node)) in ("rouage", "pnj", "npc"):
        raise fault(node.place, "which-side")
    return _SIDE_WORD(node)


def _armor(node: Node) -> int | Armor:
    if values.says_nothing(node):
        return 0
    written = values.text(node)
    if stock := STOCK_ARMORS.find(written):
        return ARMORS[stock]
    if written[0].isalpha():
        raise STOCK_ARMORS.unknown(node.place, "unknown-armor", written)
    return values.score("armor")(node)


def _position(node: Node) -> Point | None:
    if values.says_nothing(node):
        return None
    limits.check_point(point := values.point(node))
    return point


talent = values.word(Words(TALENTS), "unknown-talent")
_SCARS = values.Record(dict.fromkeys(GAUGES, values.score("scars")))
MARK_READERS: dict[str, values.Reader] = {
    "label": values.name,
    "rounds": values.score("rounds"),
    "bonus": values.score("mark_bonus"),
    "talent": talent,
    "secret": values.flag,
}
_MARK = values.Record(MARK_READERS, required=["label"])
_WITHDRAWAL = values.word(Words(filter(None, SHEET_FIELDS["withdrawn"].words)), "unknown-word")
_TACTIC = values.word(Words(filter(None, SHEET_FIELDS["automatic"].words)), "unknown-word")
_MORALE = values.word(Words(filter(None, SHEET_FIELDS["morale"].words)), "unknown-word")
_ON_HER_WORD = values.word(Words(["later"]), "unknown-word")
_NO, _YES = Words(["false"]), Words(["true"])


def _scars(node: Node) -> Scars:
    """`{wounds: 1}`, or in a cell "blessures 1, trauma 2"."""
    if values.says_nothing(node):
        return Scars()
    if isinstance(node.value, str):
        pairs = [values.text(part).replace(":", " ").split() for part in values.parts(node)]
        if any(len(pair) != 2 for pair in pairs):
            raise fault(node.place, "needs-scars")
        node = Node({gauge: Node(count, node.place) for gauge, count in pairs}, node.place)
    return Scars(**_SCARS.read(node))


def _marks(node: Node) -> tuple[Mark, ...]:
    def mark(item: Node) -> Mark:
        return Mark(**_MARK.read(item)) if isinstance(item.value, dict) else Mark(values.name(item))

    return () if values.says_nothing(node) else tuple(values.each(values.items(node), mark))


def _withdrawn(node: Node) -> str:
    return "" if values.says_nothing(node) or _NO.find(values.text(node)) else _WITHDRAWAL(node)


def _own_words(node: Node) -> str:
    return "" if node.blank else values.name(node)


def _arrives(node: Node) -> Arrival:
    if values.says_nothing(node) or _NO.find(written := values.text(node)):
        return 0
    if written[0].isalpha():
        _ON_HER_WORD(node)
        return "later"
    return values.score("arrives")(node)


def _automatic(node: Node) -> str:
    if values.says_nothing(node) or _NO.find(written := values.text(node)):
        return ""
    return "balanced" if _YES.find(written) else _TACTIC(node)


def _morale(node: Node) -> str:
    return "" if values.says_nothing(node) or _NO.find(values.text(node)) else _MORALE(node)


def _later(node: Node) -> Node:
    return node


_OWN_READERS: dict[str, values.Reader] = {
    "name": values.name,
    "side": _side,
    "armor": _armor,
    "weapons": _later,
    "in_hand": _later,
    "position": _position,
    "notes": values.notes,
    "scars": _scars,
    "marks": _marks,
    "withdrawn": _withdrawn,
    "group": _own_words,
    "arrives": _arrives,
    "shown_as": _own_words,
    "automatic": _automatic,
    "morale": _morale,
}


def reader_of(field: SheetField) -> values.Reader:
    if field.key in _OWN_READERS or not (field.is_flag or field.is_number):
        return _OWN_READERS[field.key]
    return values.flag if field.is_flag else values.score(field.key)


SHEET_READERS = {key: reader_of(each) for key, each in SHEET_FIELDS.items()}
COMBATANT = values.Record(
    SHEET_READERS | {"count": values.score("count")}, ("name", "side"), nullable=["in_hand"]
)


def read_gear(found: dict[str, Any], rack: Rack, faults: Faults) -> None:
    """Turn a record's armour and weapons into what the engine holds."""
    if isinstance(armor := found.get("armor"), Armor):
        found["armor"] = armor.value
        found.setdefault("bulky", armor.bulky)
    if "weapons" in found:
        with faults.at(found["weapons"].place):
            found["weapons"] = rack.read_all(found["weapons"])


def read_character(node: Node, rack: Rack) -> tuple[Character, int]:
    """A sheet, with its defaults filled in, and how many copies of it there are."""
    faults = Faults()
    found = COMBATANT.gather(node, faults)
    read_gear(found, rack, faults)
    faults.raise_any()
    count, wielded = found.pop("count", 1), found.pop("in_hand", None)
    character = replace(blank_sheet(found["name"], found["side"]), **found)
    character.in_hand = (
        default_in_hand(character) if wielded is None else _in_hand(wielded, character)
    )
    return values.checked(node, limits.check_character, character), count


def blank_sheet(name: str, side: Side) -> Character:
    """What a file means when it gives nothing else."""
    reserve = HERO_RESERVE if side == "hero" else 0
    return Character(name, side, vecu=reserve, espoir=reserve)


def default_in_hand(character: Character) -> str | None:
    return next((weapon.name for weapon in character.weapons if not weapon.natural), None)


def _in_hand(node: Node, character: Character) -> str | None:
    written = values.text(node)
    name = carried_name(written, character.weapons)
    if name or values.says_nothing(node):
        return name
    details = {"who": character.name, "weapon": written, "value": written}
    if guess := nearest(written, (weapon.name for weapon in character.weapons)):
        details["guess"] = guess
    raise fault(node.place, "refusal-unknown_weapon", **details)


def read_cast(
    nodes: Iterable[Node], rack_for: Callable[[Node], Rack], most: int = limits.MAX_COMBATANTS
) -> "Cast":
    cast, faults, total = Cast(most), Faults(), 0
    for node in nodes:
        with faults.at(node.place):
            character, count = read_character(node, rack_for(node))
            if (total := total + count) > most:
                raise Refusal("too_many_combatants", limit=most)
            for copy in numbered(character, count):
                limits.check_name(copy.name)
                cast.enter(copy, node.place)
        if total > most:
            break
    faults.raise_any()
    return cast


class Cast:
    """Combatants in order of entry, each with a name of its own and the place it was read at."""

    def __init__(self, most: int = limits.MAX_COMBATANTS) -> None:
        self._most = most
        self.characters: list[Character] = []
        self.places: dict[str, Place] = {}
        self.overflowed = False

    def enter(self, character: Character, place: Place) -> None:
        if first := self.places.get(character.name):
            if first.file != place.file:
                raise fault(place, "name-in-two-files", name=character.name, other=first.file)
            raise fault(place, "name-twice", name=character.name)
        if len(self.characters) == self._most:
            self.overflowed = True
            refusal = Refusal("too_many_combatants", limit=self._most)
            raise FileError([Problem.refused(place, refusal)])
        self.characters.append(character)
        self.places[character.name] = place
