"""Names and notes that a program sends, spelt as a file or a form would leave them."""

from collections.abc import Collection

from ...engine.fight import Fight
from ...files.parsing.values import tidy, tidy_notes

_NAMES = frozenset(
    {"name", "who", "target", "hits", "weapon", "in_hand", "object", "owner", "label"}
    | {"group", "shown_as"}
)


def known_names(fight: Fight | None) -> set[str]:
    """They stay as they are, since a saved fight may hold any."""
    everyone = fight.combatants.values() if fight else ()
    return {name for each in everyone for name in (each.name, *(w.name for w in each.weapons))}


def tidied(text: str, key: str = "name", known: Collection[str] = ()) -> str:
    if key == "notes":
        return tidy_notes(text)
    return tidy(text) if key in _NAMES and text not in known else text
