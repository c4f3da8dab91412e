"""The fight that every run starts from, and its variants with more or fewer enemies."""

from collections import Counter
from dataclasses import replace
from itertools import product
from statistics import fmean

from ..engine.armoury import fitted
from ..engine.combatants import PARTY, Character, Combatant, Point
from ..engine.commands import Add, Attack, Direct, Remove
from ..engine.dropping import named_apart
from ..engine.encounter import Encounter, numbered
from ..engine.fight import Fight
from ..engine.geometry import on_wall, plan_of
from ..engine.limits import MAX_COMBATANTS, MAX_METRES
from ..engine.public_names import stem_of, without_number
from ..engine.refusal import Refusal


def as_fight(source: Fight | Encounter) -> Fight:
    """A fight of one's own, if there is something in it to simulate."""
    fight = Fight.prepare(source) if isinstance(source, Encounter) else source.copy()
    if fight.phase == "ended":
        raise Refusal("fight_over")
    if fight.winner == "heroes":
        raise Refusal("no_enemy")
    if fight.winner:
        raise Refusal("no_party")
    return fight


def stage(source: Fight | Encounter, start_distance: float) -> tuple[Fight, bool]:
    """A copy that has begun and where everyone has a position; True if any had to be given."""
    fight = as_fight(source)
    if fight.trial:
        fight.step(Direct("cancel"), [])
    placed = _place(fight, fight.start_distance or start_distance)
    _tell_weapons_apart(fight)
    if fight.phase == "preparation":
        fight.step(Direct("begin"), [])
    return fight, placed


def what_if(source: Fight | Encounter) -> dict[int, Fight]:
    """The fight with −1, 0, +1 and +2 of its `typical_enemy`.

    −1 is left out when that enemy is the last one standing, +1 and +2 when the fight is full.
    """
    fight = as_fight(source)
    model = fight.combatants[typical_enemy(fight)]
    fewer = fight.copy()
    fewer.step(Remove(model.name), [])
    variants = {0: fight} if fewer.winner else {-1: fewer, 0: fight}
    sheet = Character.of(model)
    sheet.name = stem_of(model.name)
    for count, newcomer in enumerate(numbered(sheet, 2, fight.combatants), 1):
        if len(fight.combatants) < MAX_COMBATANTS:
            variants[count] = fight = fight.copy()
            fight.step(Add(newcomer), [])
    return variants


def typical_enemy(fight: Fight | Encounter) -> str:
    """Whom `what_if` removes or copies: rank and file rather than the leader.

    It is one of the most numerous kind still standing, the weakest kind if several are as
    numerous, and the least wounded of its kind.
    """
    standing = [each for each in as_fight(fight).combatants.values() if _standing_enemy(each)]
    kinds = Counter(without_number(each.name) for each in standing)

    def rank(each: Combatant) -> tuple[int, ...]:
        strength = each.max_wounds + each.action + each.combat + each.constitution + each.armor
        return (-kinds[without_number(each.name)], strength, each.wounds, -each.entry)

    return min(standing, key=rank).name


def _tell_weapons_apart(fight: Fight) -> None:
    """The tactics know weapons by name, so each on the ground gets one of its own."""
    if fight.attack:
        # The Loi may have changed this one on the sheet.
        fight.attack.weapon.name = ""
    everyone, lying = fight.combatants.values(), []
    taken = {w.name for each in everyone for w in (*each.weapons, *each.usable_weapons())}
    for each in fight.dropped:
        weapon = named_apart(fitted(each.weapon, fight.rules.armoury), taken)
        taken.add(weapon.name)
        lying.append(replace(each, weapon=weapon))
    fight.dropped = tuple(lying)


def _standing_enemy(combatant: Combatant) -> bool:
    return combatant.side == "enemy" and combatant.is_standing() and combatant.arrives != "later"


def _place(fight: Fight, metres: float) -> bool:
    """Put whoever has no position with its own side, or else `metres` from the other."""
    everyone = fight.combatants.values()
    if fight.map is False or not any(each.position for each in everyone):
        fight.zones = fight.walls = ()
        for each in everyone:
            each.position = None
    fight.map = True
    party = [each for each in everyone if each.side in PARTY]
    enemies = [each for each in everyone if each.side == "enemy"]
    ours, theirs = _post(fight, party), _post(fight, enemies)
    used = ours is None or theirs is None
    ours = ours or (_beside(fight, theirs, metres) if theirs else (0.0, 0.0))
    theirs = theirs or _beside(fight, ours, metres)
    struggle = fight.struggle
    if struggle and isinstance(blow := struggle.action, Attack) and blow.distance is None:
        # Declared without positions, it is melee and was in reach: it must stay so.
        pair = (fight.combatants[name] for name in (blow.who, blow.target))
        blow.distance = None if all(each.position for each in pair) else 0
    for each in everyone:
        each.position = each.position or (theirs if each.side == "enemy" else ours)
    return used


def _post(fight: Fight, side: list[Combatant]) -> Point | None:
    """The side's centre, or its first member's spot among walls, which may fill the centre."""
    points = [each.position for each in side if each.position]
    if not points:
        return None
    if fight.walls:
        return points[0]
    return (fmean(x for x, _ in points), fmean(y for _, y in points))


def _beside(fight: Fight, point: Point, metres: float) -> Point:
    """Among walls, as nearly that far as can be walked to once the doors are open."""
    x, y = point
    if plan := plan_of(fight):
        for share, (dx, dy) in product((1, 0.5, 0.25, 0.1), ((1, 0), (-1, 0), (0, 1), (0, -1))):
            spot = (x + dx * metres * share, y + dy * metres * share)
            on_map = max(map(abs, spot)) <= MAX_METRES
            if on_map and not on_wall(fight, spot) and plan.layout.route(point, spot, 0):
                return spot
        return point
    return (x + metres if x + metres <= MAX_METRES else x - metres, y)
