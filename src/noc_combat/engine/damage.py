"""What a hit deals, with the traits that change it."""

from collections.abc import Sequence
from math import floor, inf

from .aim import check_target
from .combatants import Combatant
from .commands import Advantages
from .events import Hit, Terms
from .gauges import resistance
from .geometry import SLACK, distance_between, in_line
from .refusal import Refusal
from .shot import Shot
from .state import PendingAttack, State
from .weapons import Weapon


def deals_wounds(weapon: Weapon) -> bool:
    return not (weapon.traits.stun or weapon.traits.hold)


def hit_count(weapon: Weapon, spread: int) -> int:
    """Also the radius, in metres, within which a shot's later hits may land."""
    return weapon.traits.multiple + spread if weapon.traits.multiple else 1


def force(shot: Shot, precision: int = 0, quantum: int = 0) -> Terms:
    """The weapon's damage with Quantique and Précision, before the target resists."""
    terms = {"damage": shot.weapon.damage}
    if shot.weapon.adds_constitution:
        terms["strength"] = shot.attacker.talent("constitution")
    if quantum and (gain := quantum - resistance(shot.target, "light")) > 0:
        terms["quantum"] = gain
    if precision:
        terms["precision"] = precision
    return terms


def first_hit(shot: Shot, precision: int, quantum: int = 0) -> Terms:
    """`quantum` is the successes of the Quantique dice."""
    terms = _resisted(force(shot, precision, quantum), shot)
    if (dark := shot.weapon.traits.dark_energy) and (
        gain := dark - resistance(shot.target, "light")
    ) > 0:
        terms["dark_energy"] = gain
    return terms


def later_hit(shot: Shot, number: int, *, stray: bool) -> Terms:
    """Hit `number` of Multiple, ignored under 1. A stray one is not on the main target."""
    terms = _resisted(force(shot), shot)
    terms["later_hit"] = 1 - number
    if stray and shot.cover:
        terms["cover"] = -shot.cover
    return terms


def hits(
    shot: Shot, margin: int, spread: int = 0, quantum: int = 0, later: Sequence[Combatant] = ()
) -> list[Hit]:
    """Every hit that counts. `later` names the victims of hits 2, 3…; the rest hit the target."""
    if not deals_wounds(shot.weapon):
        return []
    target = shot.target
    landed = [Hit(target.name, 1, first_hit(shot, margin - spread, quantum))]
    for number in range(2, hit_count(shot.weapon, spread) + 1):
        victim = later[number - 2] if number - 2 < len(later) else target
        stray = victim is not target
        terms = later_hit(shot.at(victim) if stray else shot, number, stray=stray)
        if sum(terms.values()) > 0:
            landed.append(Hit(victim.name, number, terms))
    return landed


def wounds_by_victim(landed: list[Hit]) -> dict[str, int]:
    """Main target first, then in order of hits; only those who take at least one."""
    totals: dict[str, int] = {}
    for hit in landed:
        totals[hit.who] = totals.get(hit.who, 0) + sum(hit.terms.values())
    if 0 in totals.values():
        return {name: total for name, total in totals.items() if total}
    return totals


def cancelled_by(protection: int, wounds: int) -> int:
    """How many of an attack's wounds a protection test with that result cancels."""
    return max(min(protection, wounds), 0)


def knocks_out(shot: Shot, precision: int, quantum: int = 0) -> bool:
    """Choc: True for a knockout, False when the target only loses a main action."""
    return sum(force(shot, precision, quantum).values()) > shot.target.talent("constitution")


def hold_level(shot: Shot, precision: int, quantum: int = 0) -> int:
    if level := shot.weapon.traits.hold_level:
        return level + precision
    return sum(force(shot, precision, quantum).values())


def least_spread(state: State, attack: PendingAttack, victim: Combatant) -> float:
    """The Étendue that it takes to have someone within the radius of a shot's later hits."""
    metres = distance_between(state, state.combatants[attack.target], victim)
    short = 0 if metres is None else floor(metres + SLACK) + 1 - hit_count(attack.weapon, 0)
    return 0 if short <= 0 else short if attack.weapon.traits.multiple else inf


def check_stray(state: State, attack: PendingAttack, spread: int, name: str) -> None:
    """Refuse a later hit on someone other than the main target, where it can't land."""
    victim = state.find(name)
    if not attack.weapon.ranged:
        raise Refusal("stray_needs_shot")
    check_target(state.combatants[attack.who], victim)
    if spread < least_spread(state, attack, victim):
        radius = hit_count(attack.weapon, spread)
        raise Refusal("stray_too_far", who=name, target=attack.target, radius=radius)
    if not in_line(state, state.combatants[attack.target], victim):
        raise Refusal("stray_behind_wall", who=name, target=attack.target)


def check_advantages(state: State, attack: PendingAttack, chosen: Advantages) -> None:
    if chosen.spread and not attack.weapon.traits.multiple:
        raise Refusal("spread_needs_multiple", weapon=attack.weapon.name)
    if not 0 <= chosen.spread <= attack.margin:
        raise Refusal("spread_over_margin", margin=attack.margin)
    if len(chosen.hits) >= (count := hit_count(attack.weapon, chosen.spread)):
        raise Refusal("too_many_hits", most=count - 1)
    for name in chosen.hits:
        if name != attack.target:
            check_stray(state, attack, chosen.spread, name)


def _resisted(terms: Terms, shot: Shot) -> Terms:
    weapon, victim = shot.weapon, shot.target
    terms["constitution"] = -victim.talent("constitution")
    least = 0
    if victim.armor:
        terms["armor"] = -victim.armor
    elif weapon.traits.piercing:
        least = 2
    elif weapon.traits.slashing:
        least = 1
    if (short := least - sum(terms.values())) > 0:
        terms["minimum" if least else "floor"] = short
    return terms
