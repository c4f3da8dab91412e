"""Where the tactics go: towards an opponent, or into a cover zone."""

from math import dist

from ..engine import ground
from ..engine.combatants import Combatant, Point
from ..engine.state import State


def towards(start: Point, goal: Point, metres: float) -> Point:
    """The point that many metres along the way, and no farther than the goal."""
    whole = dist(start, goal)
    if metres >= whole:
        return goal
    share = metres / whole
    return (start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share)


def shelter(
    state: State, mover: Combatant, near: Point, goal: Point, within: float, better_than: int
) -> Point | None:
    """The best cover that one Move reaches, `within` metres of `goal` and as `near` as can be."""
    if mover.position is None or state.map is False:
        return None
    reach = ground.reach(mover, "move")
    spots = []
    for zone in state.zones:
        if zone.cover > better_than:
            for x, y in (near, mover.position):
                spot = (
                    min(max(x, zone.x), zone.x + zone.width),
                    min(max(y, zone.y), zone.y + zone.height),
                )
                if dist(mover.position, spot) <= reach and dist(spot, goal) <= within:
                    spots.append((-zone.cover, dist(spot, near), spot))
    return min(spots)[-1] if spots else None
