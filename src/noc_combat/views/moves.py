"""What it would take for someone to go somewhere, and what they would find there.

For a player, it is worked out on the fight as they know it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import atan2, cos, sin, tau

from ..engine import acting, aim, geometry, movement
from ..engine.actions import ACTIONS
from ..engine.combatants import FOES, Combatant, Point
from ..engine.commands import Cost, Gait, Move
from ..engine.fight import Fight
from ..engine.geometry import Route
from ..engine.limits import check_point
from ..engine.refusal import Refusal, refusal_of
from ..engine.shot import Shot

GAITS: tuple[Gait, ...] = ("move", "sneak", "run")
"""The cheapest first. A sneak goes less far than a walk, so it only leads for one who crawls."""
_SNAPS_PER_METRE = 2
_CONTACT_GAPS = (0.75 * aim.MELEE_METRES, aim.MELEE_METRES - 0.01)
_CONTACT_SIDES = 12
_ELBOW_METRES = 1
_SHORT_METRES = 0.05
"""How much sooner a move stops if the way found anew is a hair too long."""


@dataclass(frozen=True, slots=True)
class Step:
    """A move that the rules allow."""

    command: Move
    cost: Cost
    way: Route
    cover: int
    keeps_cover: bool
    in_reach: tuple[Combatant, ...]
    """The foes whom its weapon would reach from there, the nearest first."""


@dataclass(frozen=True, slots=True)
class Outlook:
    goal: Point
    way: Route | None
    steps: tuple[Step, ...]
    """Each gait that gets there, the cheapest first."""
    refusal: Refusal | None = None
    """Why none does."""
    shorter: Step | None = None
    """As far along the way as a cheaper gait goes, or as any goes if none gets there."""


def snapped(fight: Fight, spot: Point) -> Point:
    """To the nearest half metre, unless that is on a wall or beyond one."""
    check_point(spot)
    x, y = (round(each * _SNAPS_PER_METRE) / _SNAPS_PER_METRE for each in spot)
    straight = geometry.route(fight, spot, (x, y), geometry.distance(spot, (x, y)))
    return (x, y) if straight and not geometry.on_wall(fight, (x, y)) else _rounded(spot)


def opposed(one: Combatant, other: Combatant) -> bool:
    return other.side in FOES[one.side]


def may_close_on(mover: Combatant, target: Combatant) -> bool:
    """Whether dropping one on the other means going into contact."""
    return opposed(mover, target) and not refusal_of(aim.check_target, mover, target)


def useful_gaits(fight: Fight, mover: Combatant) -> list[Gait]:
    """Those that it can pay for and that take it somewhere: a run, only if it goes farthest."""
    reaches = {
        gait: movement.reach(mover, gait)
        for gait in GAITS
        if not refusal_of(acting.check, fight, mover, Move(mover.name, gait))
    }
    walked = max((most for gait, most in reaches.items() if gait != "run"), default=0)
    return [gait for gait, most in reaches.items() if most > (walked if gait == "run" else 0)]


def outlook(fight: Fight, mover: Combatant, goal: Point, cover: int | None = None) -> Outlook:
    """For a mover who has a position. `cover` is what the Loi names for the arrival."""
    check_point(goal)
    start = mover.position or goal
    gaits = useful_gaits(fight, mover)
    way = geometry.route(fight, start, goal)
    moves = [Move(mover.name, gait, goal, cover) for gait in gaits or GAITS[1:2]]
    refusals = [refusal_of(acting.check, fight, mover, each) for each in moves]
    allowed = [each for each, refusal in zip(moves, refusals, strict=True) if not refusal]
    if way is None:
        return Outlook(goal, None, (), refusals[-1])
    if allowed and way.metres <= geometry.SLACK and cover in (None, mover.cover):
        return Outlook(goal, way, (), Refusal("already_there", who=mover.name))
    # Whoever gets there by a minor action has no use for a run.
    allowed = [each for each in allowed if each.do != "run"] or allowed
    steps = tuple(_step(fight, mover, each, way) for each in allowed)
    slower = [gait for gait in gaits if gait != "run"] if steps else gaits
    farthest = max(slower, key=lambda gait: movement.reach(mover, gait), default=None)
    cut = not steps or steps[0].cost == "main"
    shorter = _as_far_as(fight, mover, farthest, way, cover) if cut and farthest else None
    refusal = None if steps else refusals[gaits.index(farthest) if farthest else 0]
    return Outlook(goal, way, steps, refusal, shorter)


def contact_spot(fight: Fight, mover: Combatant, target: Combatant) -> Point:
    """Where melee reaches the target from, for the cheapest move, and clear of others if it can.

    If no move gets there, it is the first such spot on the way, of which one may go a part.
    """
    start, centre = mover.position or (0, 0), target.position or (0, 0)
    reaches = [movement.reach(mover, gait) for gait in useful_gaits(fight, mover)]
    others = [e.position for e in _present(fight) if e.position and e is not mover]

    def rank(found: tuple[Point, int, float]) -> tuple[int, bool, int, float]:
        spot, ring, metres = found
        dearness = next(n for n, most in enumerate(reaches) if metres <= most + geometry.SLACK)
        crowded = any(geometry.distance(spot, other) < _ELBOW_METRES for other in others)
        return dearness, crowded, ring, metres

    found = [
        (spot, ring, way.metres)
        for ring, gap in enumerate(_CONTACT_GAPS)
        for spot in _around(centre, gap, start)
        if geometry.clear_line(fight, spot, centre) and not geometry.on_wall(fight, spot)
        if (way := geometry.route(fight, start, spot, max(reaches, default=0)))
    ]
    return min(found, key=rank)[0] if found else _first_within_reach(fight, start, centre)


def _first_within_reach(fight: Fight, start: Point, centre: Point) -> Point:
    if way := geometry.route(fight, start, centre):
        spot = geometry.along(way, max(0, way.metres - _CONTACT_GAPS[-1]))
        if geometry.clear_line(fight, spot, centre):
            return spot
    return centre


def touches(fight: Fight, one: Combatant, other: Combatant) -> bool:
    return aim.in_contact(fight, one, other) and geometry.in_line(fight, one, other)


def _around(centre: Point, gap: float, facing: Point) -> Iterator[Point]:
    first = atan2(facing[1] - centre[1], facing[0] - centre[0])
    for angle in (first + tau * side / _CONTACT_SIDES for side in range(_CONTACT_SIDES)):
        yield _rounded((centre[0] + gap * cos(angle), centre[1] + gap * sin(angle)))


def _as_far_as(
    fight: Fight, mover: Combatant, gait: Gait, whole: Route, cover: int | None
) -> Step | None:
    most = movement.reach(mover, gait)
    for metres in (most, most - _SHORT_METRES):
        spot = geometry.along(whole, metres)
        move = Move(mover.name, gait, spot, cover)
        way = geometry.route(fight, whole.points[0], spot, most)
        if way and not refusal_of(acting.check, fight, mover, move):
            return _step(fight, mover, move, way)
    return None


def _step(fight: Fight, mover: Combatant, move: Move, way: Route) -> Step:
    arrived = mover.copy()
    movement.move(fight, arrived, move, [])
    weapon, found = arrived.usable_weapons()[0], []
    for foe in _present(fight):
        metres = geometry.distance_between(fight, arrived, foe)
        if metres is None or not (opposed(mover, foe) and foe.is_standing()):
            continue
        near = not refusal_of(aim.check_reach, fight, Shot(arrived, weapon, foe, metres, 0))
        if near and geometry.in_line(fight, arrived, foe):
            found.append((metres, foe))
    in_reach = tuple(foe for _, foe in sorted(found, key=lambda each: each[0]))
    cost = ACTIONS[move.do].cost_for(mover, move)
    return Step(move, cost, way, arrived.cover, arrived.taking_cover, in_reach)


def _present(fight: Fight) -> Iterator[Combatant]:
    return (each for each in fight.combatants.values() if not each.off_stage)


def _rounded(spot: Point) -> Point:
    return (round(spot[0], 2), round(spot[1], 2))
