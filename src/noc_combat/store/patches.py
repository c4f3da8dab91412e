"""A fight as a JSON document, and the differences between two of them.

The log stores differences rather than replaying commands, so a saved fight reopens as it was
played even after a rule has been fixed, and undo is one patch away.
"""

from functools import cache

from ..engine.combatants import Combatant
from ..engine.fight import Fight
from . import codec, wall_documents
from .codec import Document

_THE_FIGHTS = ("rules",)
"""What a combatant holds, but the fight stores."""


def to_document(fight: Fight) -> Document:
    """Its own keys are all there; a combatant's only where they are not at their default."""
    sheets = codec.encode_all(Combatant, list(fight.combatants.values()), but=_THE_FIGHTS)
    document = codec.encode(Fight, fight, whole=True, but=["combatants", "walls"])
    document |= wall_documents.encoded(fight.walls)
    return document | {"combatants": dict(zip(fight.combatants, sheets, strict=True))}


def to_fight(document: Document) -> Fight:
    if struggle := document.get("struggle"):
        action = codec.COMMANDS.decode(struggle["action"])
        document = document | {"struggle": struggle | {"action": action}}
    walls = wall_documents.take_walls(document := dict(document))
    fight = codec.decode(Fight, document)
    fight.walls = walls
    fight.combatants = dict(sorted(fight.combatants.items(), key=lambda item: item[1].entry))
    for each in fight.combatants.values():
        each.rules = fight.rules
    return fight


def difference(old: Document, new: Document) -> Document:
    """The keys that changed; under "combatants", those of each, or None for one who left."""
    patch = _changed(old, new)
    if "combatants" in patch:
        before, after = old.get("combatants", {}), new["combatants"]
        patch["combatants"] = dict.fromkeys(before.keys() - after.keys()) | {
            name: _sheet_difference(before.get(name, {}), sheet)
            for name, sheet in _changed(before, after).items()
        }
    return patch


def patched(document: Document, patch: Document) -> Document:
    combatants = dict(document.get("combatants", {}))
    for name, changes in patch.get("combatants", {}).items():
        if changes is None:
            del combatants[name]
        else:
            combatants[name] = combatants.get(name, {}) | changes
    return {**document, **patch, "combatants": combatants}


def _sheet_difference(old: Document, new: Document) -> Document:
    """A key that goes back to its default says so."""
    return _changed(old, new) | {key: _defaults()[key] for key in old if key not in new}


@cache
def _defaults() -> Document:
    return codec.encode(Combatant, Combatant("", "hero"), whole=True, but=_THE_FIGHTS)


def _changed(old: Document, new: Document) -> Document:
    return {
        key: value
        for key, value in new.items()
        if key not in old or (old[key] is not value and old[key] != value)
    }
