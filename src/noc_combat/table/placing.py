"""Where to put the party in an encounter, and a token that has no position yet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice, product

from ..engine import geometry, sight
from ..engine.combatants import PARTY, Character, Point, Side
from ..engine.encounter import Encounter, numbered
from ..engine.fight import Fight
from ..engine.limits import MAX_COMBATANTS, MAX_METRES
from ..engine.plan.prepared import Layout
from ..engine.rules import Rules
from .indoors import floor_spots, is_indoors, is_roomy

_COLUMNS: dict[Side, float] = {"hero": 0, "ally": 0, "neutral": 6, "enemy": 12}
_SPACING = 2
_PER_COLUMN = 6
_WALKS_TRIED = 12
_LONGEST_WALK = 50
_AROUND = sorted(product(range(-6, 7), repeat=2), key=lambda step: geometry.distance(step, (0, 0)))


def with_party(encounter: Encounter, party: Sequence[Character], rules: Rules) -> Encounter:
    """With those heroes instead of its own, on its starting spots, and beside them if too many.

    An encounter that has no starting spots lends those of its own heroes. Nobody stands on
    another. A Rouage that has a hero's name is numbered.
    """
    own = [each for each in encounter.combatants if each.side == "hero"]
    spots: list[tuple[Point | None, int]] = [(each, 0) for each in encounter.starts]
    spots = spots or [(each.position, each.cover) for each in own]
    others = [each for each in encounter.combatants if each.side != "hero"]
    taken = {each.name for each in party}
    for rank, each in enumerate(others):
        if each.name in taken:
            [others[rank]] = numbered(each, 1, taken | {other.name for other in others})
    starts = tuple(dict.fromkeys(spot for spot, _ in spots if spot))
    heroes = [replace(Character.of(each), position=None, cover=0) for each in party]
    played = replace(encounter, combatants=[*heroes, *others], starts=starts)
    if played.map is None and starts:
        played.map = True
    scene = Fight.prepare(replace(played, fiel=0), rules)
    left = iter(spots)
    for hero in heroes:
        held = {each.position for each in scene.combatants.values() if each.position}
        hero.position, hero.cover = next((each for each in left if each[0] not in held), (None, 0))
        scene.combatants[hero.name].position = hero.position
    for hero in heroes:
        if scene.mapped and hero.position is None:
            scene.combatants[hero.name].position = hero.position = free_spot(scene, "hero")
        hero.cover = hero.cover or geometry.zone_cover(scene, hero.position) or 0
    return played


def lent_cover(first: Fight, fight: Fight, name: str) -> int:
    """What the spot that this hero is about to take gave at `first`, other than by a zone."""
    spot = free_spot(fight, "hero") if fight.mapped else None
    for each in first.combatants.values():
        if each.side == "hero" and (each.position == spot if spot else each.name == name):
            return 0 if each.cover == geometry.zone_cover(first, spot) else each.cover
    return 0


def next_start(fight: Fight) -> Point:
    """Beside the first starting spot, or else where a hero would be put."""
    taken = {*fight.starts, *(each.position for each in fight.combatants.values())}
    anchor = fight.starts[0] if fight.starts else free_spot(fight, "hero")
    return next(spot for spot in _spots(fight, anchor, -1) if spot not in taken)


def free_spot(fight: Fight, side: Side, *, concealed: bool = False) -> Point:
    """Beside the first of its camp to have a position, or else where that camp begins.

    Until the fight begins, a hero takes a starting spot first. The unseen are ignored: a token
    that appeared beside one, or stepped round one, would give it away. A newcomer who is
    `concealed`, or out of sight there, keeps off them too, and stays unseen.
    """
    everyone = [each for each in fight.combatants.values() if each.position]
    preparing = fight.phase == "preparation"
    unseen = {each.name for each in everyone if each.hidden} if preparing else fight.unseen()
    placed = [each for each in everyone if each.name not in unseen]
    camp = PARTY if side in PARTY else (side,)
    anchor = next((e.position for e in placed if e.side in camp and not e.off_stage), None)
    taken, all_taken = ({each.position for each in some} for some in (placed, everyone))
    starts = fight.starts if side == "hero" and preparing else ()
    anchor = anchor or _camp_spot(fight, side, sight.eyes(placed))
    spots = chain(starts, _spots(fight, anchor, -1 if side in PARTY else 1))
    first = next(spot for spot in spots if spot not in taken)
    eyes = sight.eyes(everyone)

    def is_secret(spot: Point) -> bool:
        return concealed or (side not in PARTY and not sight.sees_spot(fight, eyes, spot))

    if first not in all_taken or not is_secret(first):
        return first
    others = islice(spots, 2 * MAX_COMBATANTS)
    return next((spot for spot in others if spot not in all_taken and is_secret(spot)), first)


def _camp_spot(fight: Fight, side: Side, party: Sequence[Point]) -> Point:
    """Its column's head; in a building, a room that the party can walk to, about as far off."""
    column = (_COLUMNS[side], 0)
    if (plan := geometry.plan_of(fight)) is None:
        return column
    layout, origin = plan.layout, party[0] if party else (0, 0)
    rooms = list(islice(_rooms(layout, origin, _COLUMNS[side]), _WALKS_TRIED))
    reached = (spot for spot in rooms if party and layout.route(origin, spot, 0, _LONGEST_WALK))
    return next(chain(reached, rooms), column)


def _rooms(layout: Layout, origin: Point, metres: float) -> Iterator[Point]:
    """Spots indoors, starting with those that are that far from the origin."""
    spots = sorted(floor_spots(layout), key=lambda at: abs(geometry.distance(origin, at) - metres))
    return (spot for spot in spots if is_roomy(layout, spot))


def _spots(fight: Fight, anchor: Point, away: int) -> Iterator[Point]:
    """Among walls, those in sight of the anchor come first, and none is on a wall.

    Beside one who is indoors, the whole building fills before the street does.
    """
    if plan := geometry.plan_of(fight):
        layout = plan.layout
        inside = is_indoors(layout, anchor)
        around = [(anchor[0] + dx, anchor[1] + dy) for dx, dy in _AROUND]
        for spot in chain(islice(_in_columns(anchor, away), _PER_COLUMN), around):
            # Every door counts as shut: where a token lands must not tell that one is open.
            in_sight = max(map(abs, spot)) <= MAX_METRES and not layout.touched(anchor, spot)
            if in_sight and (not inside or is_indoors(layout, spot)):
                yield spot
        if inside:
            yield from _rooms(layout, anchor, 0)
    for spot in _in_columns(anchor, away):
        if not (plan and plan.layout.touched(spot, spot)):
            yield spot


def _in_columns(anchor: Point, away: int) -> Iterator[Point]:
    for index in count():
        column, row = divmod(index, _PER_COLUMN)
        x, y = anchor[0] + away * column * _SPACING, anchor[1] + row * _SPACING
        yield (x, y) if max(abs(x), abs(y)) <= MAX_METRES else (index, 0)
