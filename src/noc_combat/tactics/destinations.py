"""Where the tactics find cover."""

from ..engine import movement
from ..engine.combatants import Combatant, Point
from ..engine.encounter import Zone
from ..engine.geometry import clear_line, distance, nearest_in, position_of, route
from ..engine.state import State

_ELBOW_ROOM = 0.9
_STEPS = (-2, -1, 0, 1, 2)
"""Both in metres."""


def shelter(
    state: State, mover: Combatant, near: Point, goal: Point, within: float, better_than: int
) -> Point | None:
    """The best cover that one Move reaches, `within` metres of `goal` and as `near` as can be.

    Among walls, it has a clear line to `goal`.
    """
    if (here := position_of(state, mover)) is None:
        return None
    reach = movement.reach(mover, "move")
    spots = []
    for zone in state.zones:
        if zone.cover > better_than and distance(here, edge := nearest_in(zone, here)) <= reach:
            for wished in (edge,) if near is here else (nearest_in(zone, near), edge):
                for crowded, spot in _with_room(state, mover, zone, wished):
                    if distance(here, spot) <= reach and distance(spot, goal) <= within:
                        spots.append((-zone.cover, crowded, distance(spot, near), spot))
    for *_, spot in sorted(spots):
        if not state.walls or (clear_line(state, spot, goal) and route(state, here, spot, reach)):
            return spot
    return None


def _with_room(state: State, mover: Combatant, zone: Zone, spot: Point) -> list[tuple[bool, Point]]:
    """That spot, with whether someone stands there; if so, the free ones of the zone beside it."""
    # Only friends in plain view count: stepping round anyone else might give them away.
    others = [
        each.position
        for each in state.combatants.values()
        if each.position
        and each.side == mover.side
        and each.name != mover.name
        and each.joined
        and not each.hidden
        and each.is_standing()
    ]

    def is_taken(point: Point) -> bool:
        return any(distance(point, other) < _ELBOW_ROOM for other in others)

    if not is_taken(spot):
        return [(False, spot)]
    beside = {nearest_in(zone, (spot[0] + x, spot[1] + y)) for x in _STEPS for y in _STEPS}
    return [(True, spot), *((False, each) for each in beside if not is_taken(each))]
