"""What the tuner may change in a fight, and the Loi's own commands that make each change."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from statistics import fmean
from typing import Literal, get_args

from ...engine import geometry, sight
from ...engine.armoury import stock
from ...engine.combatants import PARTY, Character, Combatant, Point
from ...engine.commands import Add, Command, Correct, CorrectTable, Remove
from ...engine.encounter import numbered
from ...engine.fight import Fight
from ...engine.limits import MAX_METRES
from ...engine.public_names import stem_of, without_number
from ...engine.weapons import Weapon
from ...tactics.targeting import USUAL_DISTANCE

Aspect = Literal["count", "scores", "armor", "weapons", "waves", "distance"]
ASPECTS: tuple[Aspect, ...] = get_args(Aspect)
_SCORES = {
    "combat": (0, 5, 2.2),
    "action": (1, 6, 0.7),
    "constitution": (0, 4, 1.1),
    "armor": (0, 3, 0.8),
}
"""The least and most that the tuner sets, and what a point is first guessed to do."""
_FEWEST_WOUNDS, _MOST_STEPS, _MOST_COPIES = 3, 3, 8
_LADDERS = (
    ("Matraque", "Sabre", "Hache"),
    ("Couteau", "Sabre", "Hache"),
    ("Bâton", "Sabre", "Hache"),
    ("Arbalète", "Revolver", "Revolver gros calibre", "Mitraillette", "Mitrailleuse"),
    ("Pistolet quantique", "Carabine quantique"),
    ("Arc", "Fusil (balles)"),
)
"""The armoury's weapons that replace one another, mildest first."""
_STRIDE, _NEAREST = 4, 3
"""In metres."""
_AROUND = [(dx * far, dy * far) for far in (2, 1) for dx, dy in product((0, 1, -1), repeat=2)]
"""Where a copy may stand, from its model: clear of its token if there is room."""


@dataclass(frozen=True, slots=True)
class Knob:
    key: str
    """"count", "weapon", "arrives", "distance", or a score's."""
    kind: str
    """The name that those alike share; nothing for the distance."""
    members: tuple[str, ...]
    values: Mapping[int, int | str]
    """By notch: 0 is as it stands, and higher ones are harder on the heroes."""
    guess: float
    """What a notch should take off the heroes' chances, in standard deviations."""
    weapon: str = ""
    """The one that "weapon" replaces, or whose "damage" changes."""

    @property
    def aspect(self) -> Aspect:
        aspects: dict[str, Aspect] = {"weapon": "weapons", "damage": "weapons", "arrives": "waves"}
        return next((each for each in ASPECTS if each == self.key), aspects.get(self.key, "scores"))


@dataclass(frozen=True, slots=True)
class Change:
    knob: Knob
    notch: int

    @property
    def before(self) -> int | str:
        return self.knob.values[0]

    @property
    def after(self) -> int | str:
        return self.knob.values[self.notch]


def kinds(fight: Fight) -> dict[str, list[Combatant]]:
    """The enemies who can fight, with those alike under one name."""
    alike: list[list[Combatant]] = []
    for each in fight.combatants.values():
        if each.side == "enemy" and each.is_standing() and each.arrives != "later":
            if found := next((kind for kind in alike if _model(kind[0]) == _model(each)), None):
                found.append(each)
            else:
                alike.append([each])
    stems = [without_number(kind[0].name) for kind in alike]
    return {
        stem if stems.count(stem) == 1 else ", ".join(each.name for each in kind): kind
        for stem, kind in zip(stems, alike, strict=True)
    }


def knobs(
    fight: Fight, locked: Collection[str] = (), start_distance: float = USUAL_DISTANCE
) -> list[Knob]:
    """`locked` holds aspects, and names of enemies, of their kinds or of their groups."""
    by_kind = kinds(fight)
    total = sum(_strength(each) for kind in by_kind.values() for each in kind)
    found: list[Knob] = []
    free = True
    for name, kind in by_kind.items():
        names = {name, *(word for each in kind for word in (each.name, each.group) if word)}
        if names.isdisjoint(locked):
            weight = sum(map(_strength, kind)) / total
            found += _of_kind(fight, name, kind, weight, alone=len(by_kind) == 1)
        else:
            free = False
    found += _distance(fight, round(start_distance), free)
    return [each for each in found if len(each.values) > 1 and each.aspect not in locked]


def commands(fight: Fight, changes: Collection[Change]) -> Iterator[Command]:
    """Each is to be played on the fight before the next is asked for."""
    for change in sorted(changes, key=lambda each: each.knob.key == "count"):
        knob, value = change.knob, change.after
        members = [fight.combatants[name] for name in knob.members]
        if knob.key == "count":
            yield from _recount(fight, members, int(value))
        elif knob.key == "distance":
            yield from _shift(fight, int(value) - int(change.before), int(value))
        else:
            yield from (_corrected(fight, each, knob, value) for each in members)


def changed(fight: Fight, changes: Collection[Change]) -> Fight:
    variant = fight.copy()
    for command in commands(variant, changes):
        variant.play(command)
    return variant


def _model(enemy: Combatant) -> Character:
    sheet = replace(Character.of(enemy), position=None, cover=0, hidden=False, shown_as="")
    return replace(sheet, name=without_number(enemy.name), notes="")


def _strength(enemy: Combatant) -> float:
    attack = 1 + max(enemy.combat, 0) + 0.3 * enemy.action
    return float(
        (attack * enemy.wounds_left * (2 + max(enemy.constitution + enemy.armor, 0))) ** 0.6
    )


def _around(now: int, low: int, high: int, steps: int = _MOST_STEPS) -> dict[int, int | str]:
    notches = range(-steps, steps + 1)
    return {n: now + n for n in notches if n == 0 or low <= now + n <= high}


def _of_kind(
    fight: Fight, name: str, kind: list[Combatant], weight: float, *, alone: bool
) -> Iterator[Knob]:
    model, members = kind[0], tuple(each.name for each in kind)
    # A leader stays one, and stays in the fight.
    rank_and_file = len(kind) > 1 or (not alone and weight < 0.3)
    if rank_and_file:
        counts = _around(len(kind), int(alone), len(kind) + _MOST_COPIES, _MOST_COPIES)
        yield Knob("count", name, members, counts, 4 * weight / len(kind))
    for key, (low, high, effect) in _SCORES.items():
        yield Knob(key, name, members, _around(getattr(model, key), low, high), effect * weight)
    most = model.max_wounds
    wounds = _around(most, max(_FEWEST_WOUNDS, model.wounds + 1), 2 * most + 2, max(most, 5))
    yield Knob("max_wounds", name, members, wounds, 2.5 * weight / most)
    if weapon := model.weapon(model.usable_weapons()[0].name):
        yield _weapon(model, weapon, name, members, 1.3 * weight)
    if (fight.phase == "preparation" or model.off_stage) and not alone:
        now, first = int(model.arrives) or 1, fight.round + 1
        rounds = {-n: value for n, value in _around(now, first, now + _MOST_STEPS).items()}
        yield Knob("arrives", name, members, rounds, 1.5 * weight)


def _weapon(
    model: Combatant, weapon: Weapon, name: str, members: tuple[str, ...], guess: float
) -> Knob:
    ladder = next((each for each in _LADDERS if weapon.name in each), None)
    if ladder is None or weapon.natural:
        damage = _around(weapon.damage, 1, weapon.damage + _MOST_STEPS)
        return Knob("damage", name, members, damage, guess, weapon.name)
    at = ladder.index(weapon.name)
    rungs = {n - at: each for n, each in enumerate(ladder) if n == at or not model.weapon(each)}
    return Knob("weapon", name, members, rungs, guess, weapon.name)


def _centres(fight: Fight) -> tuple[Point, Point] | None:
    """Of the party and of the enemies, if all of them have a position."""
    everyone = fight.combatants.values()
    found = []
    for sides in (PARTY, ("enemy",)):
        points = [geometry.position_of(fight, each) for each in everyone if each.side in sides]
        placed = [each for each in points if each]
        if len(placed) < len(points):
            return None
        found.append((fmean(x for x, _ in placed), fmean(y for _, y in placed)))
    return found[0], found[1]


def _distance(fight: Fight, start_distance: int, may_move: bool) -> list[Knob]:
    """On a map, only in the open: among walls and cover, where each one stands is her design."""
    if fight.phase != "preparation":
        return []
    centres = _centres(fight)
    if not fight.mapped:
        now = fight.start_distance or start_distance
    elif centres and may_move and not (fight.walls or fight.zones or fight.veils):
        now = round(geometry.distance(*centres))
    else:
        return []
    metres = {n: now - n * _STRIDE for n in range(-_MOST_STEPS, _MOST_STEPS + 1)}
    values = {n: each for n, each in metres.items() if n == 0 or min(each, now) >= _NEAREST}
    return [Knob("distance", "", (), values, 0.05)]


def _shift(fight: Fight, farther: int, metres: int) -> Iterator[Command]:
    if not (fight.mapped and (centres := _centres(fight))):
        yield CorrectTable(start_distance=metres)
        return
    (x, y), (far_x, far_y) = centres
    share = farther / geometry.distance(*centres)
    dx, dy = (round(each * share * 2) / 2 for each in (far_x - x, far_y - y))
    for each in list(fight.combatants.values()):
        if each.side == "enemy" and (at := each.position):
            yield Correct(each.name, position=(at[0] + dx, at[1] + dy))


def _recount(fight: Fight, members: list[Combatant], count: int) -> Iterator[Command]:
    yield from (Remove(each.name) for each in members[count:])
    if count > len(members):
        model = Character.of(members[-1])
        model.name = stem_of(model.name)
        model.shown_as = without_number(model.shown_as)
        for copy in numbered(model, count - len(members), fight.combatants):
            copy.position = model.position and _beside(fight, model.position)
            yield Add(copy)


def _beside(fight: Fight, spot: Point) -> Point:
    """A free one nearby, as covered and as well concealed, with no wall between. Else that one."""
    everyone = [each for each in fight.combatants.values() if each.position]
    taken = {*fight.starts, *(each.position for each in everyone)}
    plan, eyes = geometry.plan_of(fight), sight.eyes(everyone)

    def shelter(point: Point) -> tuple[int | None, bool]:
        return geometry.zone_cover(fight, point), sight.sees_spot(fight, eyes, point)

    for near in ((spot[0] + dx, spot[1] + dy) for dx, dy in _AROUND):
        free = near not in taken and max(map(abs, near)) <= MAX_METRES
        walled_off = plan and plan.layout.touched(spot, near)
        if free and not walled_off and shelter(near) == shelter(spot):
            return near
    return spot


def _corrected(fight: Fight, enemy: Combatant, knob: Knob, value: int | str) -> Correct:
    if knob.key == "arrives":
        return Correct(enemy.name, arrives=0 if value == 1 else value)
    if not (old := enemy.weapon(knob.weapon)):
        return Correct(enemy.name, **{knob.key: value})
    if knob.key == "weapon":
        new = replace(stock(fight.rules.armoury)[str(value)], mastered=old.mastered)
    else:
        new = replace(old, damage=int(value))
    return Correct(enemy.name, weapons=[new if each is old else each for each in enemy.weapons])
