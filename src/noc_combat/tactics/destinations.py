"""Where the tactics find cover."""

from ..engine import movement
from ..engine.combatants import Combatant, Point
from ..engine.geometry import clear_line, distance, nearest_in, position_of, route
from ..engine.state import State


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
            for spot in (edge,) if near is here else (nearest_in(zone, near), edge):
                if distance(here, spot) <= reach and distance(spot, goal) <= within:
                    spots.append((-zone.cover, distance(spot, near), spot))
    for _, _, spot in sorted(spots):
        if not state.walls or (clear_line(state, spot, goal) and route(state, here, spot, reach)):
            return spot
    return None
