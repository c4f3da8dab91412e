"""What a combatant does with its turn: pick the best plan, then take its next step."""

from math import ceil, dist
from typing import NamedTuple

from ..engine import aim, budget, ground
from ..engine.armoury import BARE_HANDS
from ..engine.combatants import PARTY, Combatant
from ..engine.commands import Act, Action, Attack, Handle, Move
from ..engine.ground import MOVE_METRES, SLACK
from ..engine.state import State
from ..engine.weapons import Weapon
from . import terrain
from .appraisal import Appraiser
from .temper import Temper

USUAL_DISTANCE = 10
"""How far apart the two sides are taken to be without positions, in metres."""
_TARGETS_WEIGHED = 3
_CONTACT = 1.5
# What is left of a plan's worth for each thing that must be done before the blow.
_MINOR_ACTION = 0.8
_MAIN_ACTION = 0.5
_FURTHER_MOVE = 0.7
_HOPELESS = 0.02


class Plan(NamedTuple):
    """Strike `target` with `weapon`, from `strike_from` metres if that is not None."""

    worth: float
    weapon: Weapon
    target: Combatant
    distance: float | None
    strike_from: float | None


def opponents(state: State, me: Combatant) -> list[Combatant]:
    """Those who can still fight on the other side; hidden ones only if no other is left."""
    sides = PARTY if me.side == "enemy" else ("enemy",) if me.side in PARTY else ()
    standing = [
        each
        for each in state.combatants.values()
        if each.side in sides
        and each.wounds < each.max_wounds
        and each.joined
        and not each.wakes_in_round
    ]
    return [each for each in standing if not each.hidden] or standing


def best_plan(
    state: State, me: Combatant, foes: list[Combatant], temper: Temper, appraiser: Appraiser
) -> Plan | None:
    """The best of each weapon against each of the nearest opponents, from here or closer."""
    near = [(ground.distance_between(state, me, foe), foe) for foe in foes]
    if len(near) > _TARGETS_WEIGHED:
        near.sort(key=lambda each: (each[0] or 0, each[1].max_wounds - each[1].wounds))
        del near[_TARGETS_WEIGHED:]
    best = None
    for weapon in me.weapons:
        best = _better(state, me, weapon, near, temper, appraiser, best)
    if best is None or best.worth < _HOPELESS:
        for hands in BARE_HANDS[:2]:
            if not me.weapon(hands.name) and (best is None or best.worth < _HOPELESS):
                best = _better(state, me, hands, near, temper, appraiser, best)
    return best


def act(state: State, me: Combatant, temper: Temper, appraiser: Appraiser) -> Action:
    if me.burning and me.main_left and _fears_fire(me, temper):
        return Act(me.name, "extinguish")
    foes = opponents(state, me)
    plan = best_plan(state, me, foes, temper, appraiser)
    if plan is None:
        return Move(me.name) if me.down else Act(me.name, "wait")
    weapon = plan.weapon
    if not weapon.natural and weapon.name != me.in_hand:
        return Handle(me.name, "draw", weapon.name)
    if weapon.loaded == 0 and (me.main_left or not budget.is_main(me, "reload")):
        return Act(me.name, "reload")
    if plan.strike_from is not None:
        return _advance(state, me, plan, plan.strike_from, temper)
    if not me.main_left:
        return _minor_action(state, me, plan, foes, temper) or _idle(state, me, foes)
    if me.actions_left > 1:
        if me.down and not weapon.ranged:
            return Move(me.name)
        if action := _find_shelter(state, me, plan, foes, temper):
            return action
        if not me.prepared and _prepares_first(state, me, plan, temper, appraiser):
            return Act(me.name, "prepare")
    named = USUAL_DISTANCE if plan.distance is None and weapon.ranged else None
    return Attack(me.name, plan.target.name, weapon.name, named)


def _better(
    state: State,
    me: Combatant,
    weapon: Weapon,
    near: list[tuple[float | None, Combatant]],
    temper: Temper,
    appraiser: Appraiser,
    best: Plan | None,
) -> Plan | None:
    """`best`, or a plan with that weapon which beats it."""
    # A minor action costs this round's attack too when it is the last action left.
    minor = _MAIN_ACTION if me.main_left and me.actions_left == 1 else _MINOR_ACTION
    ready = 1.0
    if weapon.name != me.in_hand:
        if not weapon.natural:
            ready = minor
        elif weapon.loaded == 0:
            return best
    if weapon.loaded == 0:
        ready *= minor if weapon.nocked else _MAIN_ACTION
    top = best.worth if best else -1.0
    if ready <= top:
        return best
    moved = ready * minor * temper.leaves_cover**me.cover
    base, dice, reach = me.talent("combat") + me.prepared, me.dice_cap, aim.weapon_reach(weapon)
    for distance, foe in near:
        options: list[tuple[float, float, float | None]] = []
        if distance is None:
            options.append((ready, USUAL_DISTANCE, None))
        else:
            if distance <= reach + SLACK:
                options.append((ready, distance, None))
            if moved > top and (closer := _closer(weapon, distance, reach, temper)) is not None:
                further = ceil((distance - closer) / MOVE_METRES) - 1 + me.on_ground
                options.append((moved * _FURTHER_MOVE**further, closer, closer))
        for share, metres, strike_from in options:
            if share > top:
                required = sum(aim.required_level(state, weapon, foe, metres).values())
                worth = share * appraiser.matchup(me, weapon, foe).worth(required, base, dice)
                if worth > top:
                    top, best = worth, Plan(worth, weapon, foe, distance, strike_from)
    return best


def _closer(weapon: Weapon, distance: float, reach: int, temper: Temper) -> float | None:
    """The nearest useful range that one Move reaches, or else the weapon's longest."""
    if not weapon.ranged:
        return _CONTACT if distance > reach + SLACK else None
    for limit in aim.band_limits(weapon):
        if distance <= limit + SLACK:
            return None
        if limit >= temper.stand_off and distance - limit <= MOVE_METRES:
            return limit
    return reach


def _advance(state: State, me: Combatant, plan: Plan, strike_from: float, temper: Temper) -> Move:
    start, goal = me.position, plan.target.position
    if start is None or goal is None or plan.distance is None:
        return Move(me.name)
    way, walk = plan.distance - strike_from, ground.reach(me, "move")
    spare = aim.MELEE_METRES - _CONTACT if not plan.weapon.ranged else 0
    if way - spare > walk and me.main_left and (run := ground.reach(me, "run")) > walk:
        return Move(me.name, "run", terrain.towards(start, goal, min(way, run)))
    if not walk:
        return Move(me.name)
    spot = terrain.towards(start, goal, min(way, walk))
    if state.zones and temper.leaves_cover < 1:
        gained = max(strike_from, dist(spot, goal) + 2 * (way > walk)) + SLACK / 2
        spot = terrain.shelter(state, me, spot, goal, gained, 0) or spot
    return Move(me.name, "move", spot)


def _minor_action(
    state: State, me: Combatant, plan: Plan, foes: list[Combatant], temper: Temper
) -> Action | None:
    """What improves the combatant's footing once the main action is spent."""
    if me.down:
        return Move(me.name)
    if action := _find_shelter(state, me, plan, foes, temper):
        return action
    if me.cover and me.wounds >= temper.takes_cover_at and not me.taking_cover and _shoot(foes):
        return Act(me.name, "take_cover")
    return None


def _idle(state: State, me: Combatant, foes: list[Combatant]) -> Action:
    """Prepare the next attack, unless it is done or the action may serve to parry."""
    if me.prepared or any(_about_to_strike(state, foe, me) for foe in foes):
        return Act(me.name, "wait")
    return Act(me.name, "prepare")


def _about_to_strike(state: State, foe: Combatant, me: Combatant) -> bool:
    if not (foe.main_left and foe.actions_left) or _shoot([foe]):
        return False
    in_reach = (ground.distance_between(state, foe, me) or 0) <= aim.MELEE_METRES
    return in_reach and foe.name in state.queue


def _find_shelter(
    state: State, me: Combatant, plan: Plan, foes: list[Combatant], temper: Temper
) -> Move | None:
    """A Move into better cover, from which the target is in the same band or a nearer one."""
    here, goal, weapon = me.position, plan.target.position, plan.weapon
    if not state.zones or here is None or goal is None or temper.leaves_cover == 1:
        return None
    if me.on_ground or not _shoot(foes):
        return None
    within = aim.MELEE_METRES
    if weapon.ranged:
        within = aim.band_limits(weapon)[aim.band_of(weapon, dist(here, goal))]
    spot = terrain.shelter(state, me, here, goal, within, me.cover)
    return Move(me.name, "move", spot) if spot else None


def _prepares_first(
    state: State, me: Combatant, plan: Plan, temper: Temper, appraiser: Appraiser
) -> bool:
    if state.turns == "together":
        return me.wounds < temper.takes_cover_at or not me.cover
    if state.pass_number == state.passes:
        return False
    metres = USUAL_DISTANCE if plan.distance is None else plan.distance
    required = sum(aim.required_level(state, plan.weapon, plan.target, metres).values())
    matchup = appraiser.matchup(me, plan.weapon, plan.target)
    prepared = matchup.worth(required, me.talent("combat") + 1, me.dice_cap)
    keeps_low = me.cover and me.wounds >= temper.takes_cover_at and plan.worth > _HOPELESS * 5
    return prepared > plan.worth * temper.prepares_for and not keeps_low


def _fears_fire(me: Combatant, temper: Temper) -> bool:
    """The reckless wait until the next flames would put them out."""
    return temper.prudence >= 1 or me.wounds + me.burning + 1 >= me.max_wounds


def _shoot(foes: list[Combatant]) -> bool:
    """Whether any of them has a ranged weapon ready."""
    return any(
        weapon.ranged and (weapon.natural or weapon.name == foe.in_hand)
        for foe in foes
        for weapon in foe.weapons
    )
