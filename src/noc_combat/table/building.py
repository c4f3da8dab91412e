"""What each stroke of the drawing tools makes of a map's walls. The engine checks the result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby, pairwise

from ..engine.combatants import Point
from ..engine.refusal import Refusal
from ..engine.walls import Wall
from .spans import NEAR, Span, rounded

Walls = tuple[Wall, ...]


def with_wall(walls: Walls, points: Sequence[Point]) -> Walls:
    """Less what is there already: a room drawn beside another shares its wall, and its doors."""
    for new in _stroke(points):
        left = [new]
        for old in _all_spans(walls):
            left = [part for each in left for part in each.less(old)]
        for each in left:
            walls = _joined(walls, each)
    return _welded(walls, points)


def with_opening(walls: Walls, opening: Wall) -> Walls:
    """A door or a window takes the place of whatever it lies along."""
    for span in _stroke(opening.points):
        walls = _cut(walls, span)
    return _welded((*walls, opening), opening.points)


def free_name(walls: Walls, numbered: Callable[[int], str]) -> str:
    taken = {each.name for each in walls}
    return next(name for name in map(numbered, count(1)) if name not in taken)


def erased(walls: Walls, span: Span) -> Walls:
    """A door goes whole."""
    if (owner := _owner(walls, span)).kind == "door":
        return tuple(each for each in walls if each is not owner)
    return _cut(walls, span)


def walled_up(walls: Walls, span: Span) -> Walls:
    """The door or the window becomes part of the wall again."""
    owner = _owner(walls, span)
    return with_wall(tuple(each for each in walls if each is not owner), owner.points)


def renamed(walls: Walls, span: Span, name: str) -> Walls:
    owner = _owner(walls, span)
    return tuple(replace(each, name=name) if each is owner else each for each in walls)


def corner_moved(walls: Walls, corner: Point, goal: Point) -> Walls:
    """The walls that end there swing with it, and take their doors and side walls along."""
    spans = list(_all_spans(walls))
    meeting = [each for each in spans if corner in (each.start, each.end)]
    if not meeting:
        raise Refusal("stale")
    runs = [each.run(spans) for each in meeting]
    arms = [Span(r.end if r.start == corner else r.start, corner) for r in runs if _ends(r, corner)]

    def moved(point: Point) -> Point:
        if point == corner:
            return goal
        arm = next((each for each in arms if each.holds(point)), None)
        share = arm.along(point) / arm.length if arm else 0
        return _shifted(point, (goal[0] - corner[0], goal[1] - corner[1]), share)

    return _mapped(walls, moved)


def span_moved(walls: Walls, span: Span, by: Point) -> Walls:
    """A wall moves whole, with its doors, and stretches those that meet it.

    A door or a window moves alone, and the wall that it was set in closes behind it.
    """
    owner = _owner(walls, span)
    if owner.kind == "wall":
        run = span.run(_all_spans(walls))
        return _mapped(walls, lambda point: _shifted(point, by) if run.holds(point) else point)
    rest = tuple(each for each in walls if each is not owner)
    if span.run(_all_spans(rest)) != span:
        rest = with_wall(rest, owner.points)
    points = tuple(_shifted(each, by) for each in owner.points)
    return with_opening(rest, replace(owner, points=points))


def _ends(span: Span, point: Point) -> bool:
    return point in (span.start, span.end)


def _shifted(point: Point, by: Point, share: float = 1) -> Point:
    return rounded((point[0] + by[0] * share, point[1] + by[1] * share)) if share else point


def _spans(points: Sequence[Point]) -> list[Span]:
    return [Span(start, end) for start, end in pairwise(points) if start != end]


def _all_spans(walls: Walls) -> Iterator[Span]:
    return (span for each in walls for span in _spans(each.points))


def _stroke(points: Sequence[Point]) -> list[Span]:
    if spans := [each for each in _spans(points) if each.length > NEAR]:
        return spans
    raise Refusal("no_length")


def _owner(walls: Walls, span: Span) -> Wall:
    """A page names a segment by its ends, which no other change to the walls can mix up."""
    pairs = {(span.start, span.end), (span.end, span.start)}
    for each in reversed(walls):
        if span.start != span.end and not pairs.isdisjoint(pairwise(each.points)):
            return each
    raise Refusal("stale")


def _cut(walls: Walls, gap: Span) -> Walls:
    """Of a door, only the first part is left: two would have one name."""
    kept: list[Wall] = []
    for wall in walls:
        spans = _spans(wall.points)
        left = [part for each in spans for part in each.less(gap)]
        if left == spans:
            kept.append(wall)
            continue
        chains: list[list[Point]] = []
        for each in left:
            if chains and chains[-1][-1] == each.start:
                chains[-1].append(each.end)
            else:
                chains.append([each.start, each.end])
        parts = chains[:1] if wall.kind == "door" else chains
        kept += [replace(wall, points=tuple(each)) for each in parts]
    return tuple(kept)


def _joined(walls: Walls, span: Span) -> Walls:
    """It carries on the chains of wall that end where it does, with no corner if it is straight."""
    kept, points = list(walls), [span.start, span.end]
    for _ in range(2):
        for rank, wall in enumerate(kept):
            if wall.kind == "wall" and points[-1] in (wall.points[0], wall.points[-1]):
                more = wall.points[1:] if wall.points[0] == points[-1] else wall.points[-2::-1]
                straight = points[-2] != more[0] and Span(points[-2], more[0]).holds(points[-1])
                points = [*(points[:-1] if straight else points), *more]
                del kept[rank]
                break
        points.reverse()
    return (*kept, Wall(tuple(points)))


def _welded(walls: Walls, joints: Sequence[Point]) -> Walls:
    """A slanting wall gets a corner where another meets it, or rounding would leave a crack."""

    def through(span: Span) -> list[Point]:
        met = {
            each
            for each in joints
            if 0 < span.aside(each) <= NEAR < span.along(each) < span.length - NEAR
        }
        return [*sorted(met, key=span.along), span.end]

    def welded(wall: Wall) -> Wall:
        points = (wall.points[0], *(p for each in _spans(wall.points) for p in through(each)))
        return replace(wall, points=points) if len(points) > len(wall.points) else wall

    return tuple(each if each.kind == "door" else welded(each) for each in walls)


def _mapped(walls: Walls, move: Callable[[Point], Point]) -> Walls:
    """What shrinks to a point is gone."""
    kept, joints = [], set()
    for wall in walls:
        points = tuple(point for point, _ in groupby(map(move, wall.points)))
        joints |= set(points) - set(wall.points)
        if len(points) > 1:
            kept.append(wall if points == wall.points else replace(wall, points=points))
    return _welded(tuple(kept), list(joints))
