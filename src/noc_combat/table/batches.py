"""One correction for several combatants, as the engine's commands."""

from collections.abc import Sequence
from itertools import count

from ..engine.combatants import CORRECTABLE, Combatant
from ..engine.commands import Correct
from ..engine.fight import Fight

COUNTS = ("wounds", "vecu", "espoir", "singularite")
"""What the Loi raises and lowers from the order of play."""


def most_of(each: Combatant, key: str) -> int:
    span = CORRECTABLE[key].span
    assert span
    return each.max_wounds if key == "wounds" else span[1]


def shifted(chosen: Sequence[Combatant], key: str, by: int) -> list[Correct]:
    """Each one's count moves from where it is, and stops at its bounds."""
    commands = []
    for each in chosen:
        now = getattr(each, key)
        if (then := max(0, min(now + by, max(now, most_of(each, key))))) != now:
            commands.append(Correct(each.name, **{key: then}))
    return commands


def shown_as(fight: Fight, chosen: Sequence[Combatant], name: str) -> list[Correct]:
    """Several are numbered, skipping the names that others bear or are shown under."""
    if not name or len(chosen) == 1:
        return [Correct(each.name, shown_as=name) for each in chosen if each.shown_as != name]
    names = {each.name for each in chosen}
    others = (each for each in fight.combatants.values() if each.name not in names)
    taken = {*fight.combatants, *(each.shown_as for each in others)}
    free = (numbered for rank in count(1) if (numbered := f"{name} {rank}") not in taken)
    wanted = {each.name: next(free) for each in chosen}
    changing = [each for each in chosen if each.shown_as != wanted[each.name]]
    in_the_way = [each for each in changing if each.shown_as in wanted.values()]
    return [Correct(each.name, shown_as="") for each in in_the_way] + [
        Correct(each.name, shown_as=wanted[each.name]) for each in changing
    ]
