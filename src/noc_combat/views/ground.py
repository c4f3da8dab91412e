"""The map as players know it: what no veil covers, with each door as the party last saw it."""

from collections.abc import Collection

from ..engine import sight
from ..engine.combatants import Point
from ..engine.encounter import Setting
from ..engine.plan.prepared import prepared
from ..engine.state import State
from ..engine.veils import Veil
from ..engine.walls import Wall
from .veiling import unveiled_walls

_MOST_KEPT = 32
_Walls = tuple[Wall, ...]
_KEPT: dict[tuple[int, int, tuple[str, ...]], tuple[_Walls, tuple[Veil, ...], _Walls]] = {}
"""By the identity of the walls and veils, which each entry holds so that no others can take it."""


def known_walls(state: State) -> _Walls:
    """Worked out again only when the walls, the veils or what is known of a door change."""
    if not (state.veils or state.doors_unnoticed):
        return state.walls
    key = (id(state.walls), id(state.veils), state.doors_unnoticed)
    if key not in _KEPT:
        if len(_KEPT) >= _MOST_KEPT:
            _KEPT.clear()
        plan = prepared(state.walls)
        for door in filter(plan.doors.__contains__, state.doors_unnoticed):
            plan = plan.swung(door)
        _KEPT[key] = state.walls, state.veils, unveiled_walls(plan.walls, state.veils)
    return _KEPT[key][2]


def known_doors(state: State) -> dict[str, bool]:
    """Those on the players' map, and whether it shows them open."""
    return {name: door.open for name, door in _doors(known_walls(state)).items()}


def unnoticed_doors(before: State, after: State, watched: Collection[str]) -> tuple[str, ...]:
    """What `doors_unnoticed` becomes. The party has seen someone use the doors `watched`."""
    if after.phase == "preparation" or (after.walls is before.walls and not before.doors_unnoticed):
        return ()
    old, new = _doors(before.walls), _doors(after.walls)
    mistaken = [
        door
        for name, door in new.items()
        if name in old and (door.open != old[name].open) != (name in before.doors_unnoticed)
    ]
    eyes, unseen = sight.eyes(after.combatants.values()), after.unseen()
    spots = [e.position for e in after.combatants.values() if e.position and e.name not in unseen]
    missed = (door.name for door in mistaken if not _is_noticed(after, eyes, door, spots))
    return tuple(name for name in missed if name not in watched)


def _is_noticed(setting: Setting, eyes: list[Point], door: Wall, seen: list[Point]) -> bool:
    return sight.sees_door(setting, eyes, door) or any(
        sight.sees_through(setting, eyes, door, spot) for spot in seen
    )


def _doors(walls: _Walls) -> dict[str, Wall]:
    return {name: walls[rank] for name, rank in prepared(walls).doors.items()}
