"""Who can be attacked with what, the required level, and the margin."""

from math import ceil, inf, log2

from .combatants import Combatant
from .commands import Attack, Reaction
from .events import Terms
from .geometry import SLACK, distance_between, in_line
from .limits import check_range
from .refusal import Refusal
from .rules import Rules
from .shot import Shot
from .state import PendingAttack, State
from .waves import check_on_stage
from .weapons import Weapon

MELEE_METRES = 2
BANDS = ("point_blank", "short_range", "medium_range", "long_range")
_BAND_MODIFIERS = (-2, -1, 0, 1)


def band_limits(weapon: Weapon) -> tuple[int, int, int, int]:
    """Where each of the `BANDS` ends, in metres."""
    traits = weapon.traits
    factor = 4 if traits.very_long_range else 2 if traits.long_range else 1
    return (2, 5, 10 * factor, 20 * factor)


def ranges(rules: Rules, weapon: Weapon) -> tuple[int, ...]:
    """The distances past which the weapon needs more or can't reach; two of the far ones."""
    if not weapon.ranged:
        return (MELEE_METRES,)
    limits = band_limits(weapon)
    return (*limits, 2 * limits[-1], 4 * limits[-1]) if rules.far_shots else limits


def weapon_reach(rules: Rules, weapon: Weapon) -> float:
    if not weapon.ranged:
        return MELEE_METRES
    return inf if rules.far_shots else band_limits(weapon)[-1]


def in_contact(state: State, one: Combatant, other: Combatant) -> bool:
    """Whether melee reaches from one to the other. Without positions, it does."""
    near = (distance_between(state, one, other) or 0) <= MELEE_METRES + SLACK
    return near and in_line(state, one, other)


def remembered_range(state: State, attacker: Combatant) -> float | None:
    """Without a map, the last that was named: for this attacker, for anyone, or at the start."""
    named = (attacker.named_range, state.named_range, state.start_distance or None)
    return next((each for each in named if each is not None), None)


def usable_weapon(attacker: Combatant, name: str | None) -> Weapon:
    """The weapon that an attack names, or the default one, if it can strike now."""
    weapon = attacker.weapon(attacker.in_hand) if name in (None, attacker.in_hand) else None
    if weapon is None:
        weapon = next((w for w in attacker.usable_weapons() if name in (None, w.name)), None)
    if weapon is None:
        code = "not_in_hand" if attacker.weapon(name) else "unknown_weapon"
        raise Refusal(code, who=attacker.name, weapon=name or "")
    if weapon.loaded == 0:
        raise Refusal(
            "spent" if weapon.spent else "not_loaded", who=attacker.name, weapon=weapon.name
        )
    return weapon


def check_target(attacker: Combatant, target: Combatant) -> None:
    if target is attacker:
        raise Refusal("self_target", who=attacker.name)
    if target.out:
        raise Refusal("target_out", target=target.name)
    if target.withdrawn == "fled":
        raise Refusal("target_fled", target=target.name)
    if not target.joined:
        check_on_stage(target)
        raise Refusal("target_not_joined", target=target.name)


def take_aim(state: State, attacker: Combatant, attack: Attack) -> Shot:
    """The shot that a legal attack is."""
    weapon = usable_weapon(attacker, attack.weapon)
    target = state.find(attack.target)
    check_target(attacker, target)
    if attack.modifier:
        check_range("modifier", attack.modifier)
    distance = attack.distance
    if distance is None:
        distance = distance_between(state, attacker, target)
        if state.walls:
            check_line(state, attacker, target)
    else:
        check_range("distance", distance)
    check_reach(state, shot := Shot(attacker, weapon, target, distance, attack.modifier))
    return shot


def check_line(state: State, attacker: Combatant, target: Combatant) -> None:
    if not in_line(state, attacker, target):
        raise Refusal("behind_wall", target=target.name)


def check_reach(state: State, shot: Shot) -> None:
    if shot.distance is None:
        if shot.weapon.ranged:
            raise Refusal("distance_needed", weapon=shot.weapon.name)
    elif shot.distance > (most := weapon_reach(state.rules, shot.weapon)) + SLACK:
        raise Refusal("out_of_reach", target=shot.target.name, metres=shot.distance, most=most)


def required_level(state: State, shot: Shot) -> Terms:
    weapon, target = shot.weapon, shot.target
    terms = {"base": 1}
    if state.conditions:
        terms["conditions"] = state.conditions
    if not weapon.mastered:
        terms["not_mastered"] = 2 if weapon.traits.complex else 1
    if weapon.ranged:
        point_blank, short, medium, long = band_limits(weapon)
        metres = (shot.distance or 0) - SLACK
        band = (metres > point_blank) + (metres > short) + (metres > medium)
        terms[BANDS[band]] = _BAND_MODIFIERS[band]
        if metres > long and state.rules.far_shots:
            terms["far_range"] = ceil(log2(metres / long))
        if cover := shot.cover:
            terms["cover"] = cover
        if target.taking_cover:
            terms["taking_cover"] = 1
    if target.on_ground:
        terms["on_ground"] = 1 if weapon.ranged else -1
    if shot.modifier:
        terms["modifier"] = shot.modifier
    return terms


def long_rerolls(
    state: State, attack: PendingAttack, reaction: Reaction | None
) -> tuple[bool, bool]:
    """Whether Long lets the attacker, and the target, reroll."""
    if state.round > 1 or attack.weapon.ranged:
        return False, False
    long, guard = attack.weapon.traits.long, _holds_long(state.combatants[attack.target])
    if long or not (guard and reaction == "parry"):
        return long and not guard, False
    return False, not _holds_long(state.combatants[attack.who])


def counted_reaction(rules: Rules, successes: int, reaction: int) -> int:
    """How much of the reaction's result comes off the margin."""
    counted = min(reaction, successes) if rules.attack_floor else reaction
    return counted if counted > 0 else 0


def margin(rules: Rules, successes: int, required: int, reaction: int) -> int:
    """Under 0 is a miss. `reaction` is the result of the target's test, 0 without one."""
    return successes - required - counted_reaction(rules, successes, reaction)


def _holds_long(combatant: Combatant) -> bool:
    weapon = combatant.weapon(combatant.in_hand)
    return weapon is not None and weapon.traits.long
