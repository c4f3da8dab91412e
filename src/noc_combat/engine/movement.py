"""Moving, and the cover that one leaves or finds."""

from .combatants import Combatant, Point
from .commands import Gait, Move
from .events import Acted, Log
from .geometry import SLACK, distance_to, on_wall, route, zone_cover
from .limits import check_point, check_range
from .refusal import Refusal
from .state import State

MOVE_METRES = 10
SNEAK_METRES = 5


def only_stands_up(mover: Combatant, gait: Gait) -> bool:
    return gait == "move" and mover.on_ground


def reach(mover: Combatant, gait: Gait) -> int:
    """How far that action takes the mover, in metres."""
    if gait == "sneak":
        return SNEAK_METRES
    strides = 1 + max(mover.talent("movement"), 0) if gait == "run" else 1
    return MOVE_METRES * (strides - mover.on_ground)


def keeps_cover(mover: Combatant, gait: Gait) -> bool:
    return gait == "sneak" and (mover.taking_cover or mover.cover_just_ended)


def set_cover(combatant: Combatant, cover: int) -> None:
    combatant.cover = cover
    if not cover:
        combatant.taking_cover = combatant.cover_just_ended = False


def check_move(state: State, mover: Combatant, move: Move) -> None:
    if move.cover is not None:
        check_range("cover", move.cover)
    if move.to is None or only_stands_up(mover, move.do):
        return
    check_point(move.to)
    if state.walls and on_wall(state, move.to):
        raise Refusal("ends_on_wall")
    most = reach(mover, move.do)
    metres = _way_to(state, mover, move.to, most)
    if metres is not None and metres > most + SLACK:
        raise Refusal("too_far", who=mover.name, metres=metres, most=most)


def _way_to(state: State, mover: Combatant, goal: Point | None, likely: float) -> float | None:
    """How far it has to go, if that is known. A way within `likely` metres is found sooner."""
    if not (state.walls and goal and (start := mover.position)) or state.map is False:
        return distance_to(state, mover, goal)
    if (way := route(state, start, goal, likely) or route(state, start, goal)) is None:
        raise Refusal("no_way", who=mover.name)
    return way.metres


def move(state: State, mover: Combatant, move: Move, log: Log) -> None:
    most = reach(mover, move.do)
    if mover.on_ground and move.do != "sneak":
        mover.down = mover.prone = False
        log.append(Acted(mover.name, "stand_up"))
        if move.do == "move":
            return
    log.append(Acted(mover.name, move.do, "", _way_to(state, mover, move.to, most)))
    cover = zone_cover(state, move.to) if move.cover is None else move.cover
    mover.taking_cover = keeps_cover(mover, move.do)
    if cover is None:
        cover = mover.cover if mover.taking_cover else 0
    set_cover(mover, cover)
    if move.to is not None:
        mover.position = move.to
