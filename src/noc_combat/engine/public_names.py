"""The names that players see. No two combatants show the same."""

import re
from itertools import count

from .combatants import Combatant
from .limits import MAX_NAME
from .state import State

_NUMBER = re.compile(r" \d+$")


def without_number(name: str) -> str:
    return _NUMBER.sub("", name)


def stem_of(name: str) -> str:
    """What its copies are named after: it leaves room for their numbers."""
    return without_number(name)[: MAX_NAME - 4]


def keep_apart(state: State, latest: Combatant) -> None:
    """If another shows the same name, number that of `latest`, or the other's if it is a hero."""
    everyone, name = state.combatants.values(), latest.public_name
    if not any(each.shown_as for each in everyone):
        return
    twin = next(
        (each for each in everyone if each.public_name == name and each is not latest), None
    )
    if twin:
        taken, stem = {each.public_name for each in everyone}, stem_of(name)
        free = next(each for number in count(2) if (each := f"{stem} {number}") not in taken)
        (twin if latest.side == "hero" else latest).shown_as = free
