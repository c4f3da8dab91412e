"""What a combatant does with its turn: the next step of its best plan."""

from math import inf

from ..engine import aim, geometry, harm, movement, waves
from ..engine.actions import reload_cost
from ..engine.armoury import stock
from ..engine.combatants import Combatant
from ..engine.commands import Act, Action, Attack, Handle, Move, UseDoor
from ..engine.plan.prepared import FloorPlan
from ..engine.state import State
from ..engine.weapons import Weapon
from . import approach, destinations, threats
from .styles import Style
from .targeting import USUAL_DISTANCE, Planner
from .threats import opponents, under_fire

_INSIDE = 0.5
"""How far within a range an advance stops, in metres."""


def act(state: State, me: Combatant, style: Style, planner: Planner) -> Action:
    if me.burning and me.main_left and _fears_fire(me, style):
        return Act(me.name, "extinguish")
    if not (foes := opponents(state, me)):
        if me.down:
            return Move(me.name)
        expects = me.side != "neutral" and waves.any_to_come(state)
        return _make_ready(state, me, style) if expects else Act(me.name, "wait")
    plan, target, distance = planner.best(state, me, foes)
    if state.dropped and (pick_up := planner.better_on_the_ground(state, me, foes, plan)):
        return pick_up
    walls = geometry.plan_of(state) if state.walls else None
    if not plan.weapon:
        if walls and me.position and geometry.on_wall(state, me.position):
            return Move(me.name, "move", approach.step_off(walls, me.position))
        return Act(me.name, "wait")
    weapon = me.weapon(plan.weapon) or stock(state.rules.armoury)[plan.weapon]
    empty = weapon.loaded == 0
    # With a way to go, the weapon in hand stays there until the end: the plan may yet change.
    keeps_hold = plan.strike_from and me.in_hand and not empty
    if not (weapon.natural or weapon.name == me.in_hand or keeps_hold):
        return Handle(me.name, "draw", weapon.name)
    if empty and (me.main_left or reload_cost(weapon) != "main"):
        return Act(me.name, "reload")
    if plan.strike_from and distance:
        if _lets_come(state, me, weapon, target, foes):
            return Act(me.name, "wait" if me.prepared else "prepare")
        if walls:
            return _approach(state, walls, me, target, plan.strike_from, style)
        return _advance(state, me, target, distance - plan.strike_from, style)
    # A prepared attack comes first, since any other action would lose its bonus.
    if not me.main_left or (me.actions_left > 1 and not me.prepared):
        if me.down and not (me.main_left and weapon.ranged):
            return Move(me.name)
        if state.zones and (move := _to_shelter(state, me, weapon, target, foes, style)):
            return move
    keeps_low = me.cover > 0 and me.wounds >= style.takes_cover_at and under_fire(foes)
    if not me.main_left:
        return _spare_action(state, me, foes, style, keeps_low=keeps_low, empty=empty)
    # With both actions in one turn, Préparer delays nothing.
    pays = state.rules.turns == "together" or (plan.prepare and state.pass_number < state.passes)
    if pays and me.actions_left > 1 and not (me.prepared or keeps_low):
        return Act(me.name, "prepare")
    named = USUAL_DISTANCE if distance is None and weapon.ranged else None
    return Attack(me.name, target.name, weapon.name, named)


def _spare_action(
    state: State,
    me: Combatant,
    foes: list[Combatant],
    style: Style,
    *,
    keeps_low: bool,
    empty: bool,
) -> Act:
    """Once the main action is spent. With an `empty` weapon, reloading would lose Préparer."""
    if keeps_low and not me.taking_cover and threats.shot_is_coming(state, foes):
        return Act(me.name, "take_cover")
    if me.prepared or threats.blow_is_coming(state, me, foes):
        return Act(me.name, "wait")
    if not empty:
        return Act(me.name, "prepare")
    ducks = me.cover and style.cover_price and not me.taking_cover and under_fire(foes)
    return Act(me.name, "take_cover" if ducks else "wait")


def _make_ready(state: State, me: Combatant, style: Style) -> Action:
    """With nobody to fight until a wave comes: a weapon, full; some cover; then Préparer."""
    held = me.weapon(me.in_hand)
    if held is None or held.spent:
        for weapon in me.weapons:
            if not (weapon.natural or weapon.spent):
                return Handle(me.name, "draw", weapon.name)
    short = held and held.loaded != held.shots and held.spare != 0
    if short and (me.main_left or reload_cost(held) != "main"):
        return Act(me.name, "reload")
    here = me.position if state.zones and style.cover_price and not me.on_ground else None
    if here and (spot := destinations.shelter(state, me, here, here, inf, me.cover)):
        return Move(me.name, "move", spot)
    if me.cover and me.wounds >= style.takes_cover_at and not me.taking_cover:
        return Act(me.name, "take_cover")
    # Reloading would lose Préparer, but there is no time for it before the next round's wave.
    due = any(waves.is_due(each, state.round + 1) for each in state.combatants.values())
    reloads = held and short and not (due and held.loaded)
    return Act(me.name, "wait" if me.prepared or reloads else "prepare")


def _lets_come(
    state: State, me: Combatant, weapon: Weapon, target: Combatant, foes: list[Combatant]
) -> bool:
    """Rather than cross a foe who is about to charge, it keeps its attack for the next pass."""
    if state.pass_number >= state.passes or me.actions_left < 2 or not me.main_left or me.down:
        return False
    ready = weapon.natural or weapon.name == me.in_hand
    return ready and threats.about_to_charge(state, me, target)


def _advance(state: State, me: Combatant, target: Combatant, way: float, style: Style) -> Move:
    """Go `way` metres nearer, running if one Move is not enough."""
    start, goal, walk = me.position, target.position, movement.reach(me, "move")
    if start and goal:
        if way > walk and me.main_left and (run := movement.reach(me, "run")) > walk:
            return Move(me.name, "run", geometry.towards(start, goal, min(way + _INSIDE, run)))
        if walk:
            spot = geometry.towards(start, goal, min(way + _INSIDE, walk))
            if state.zones and style.cover_price:
                # Cover that is in range will do; short of that, it must be half a Move nearer.
                within = geometry.distance(start, goal) - (way if way <= walk else walk / 2)
                spot = destinations.shelter(state, me, spot, goal, within, 0) or spot
            return Move(me.name, "move", spot)
    return Move(me.name)


def _approach(
    state: State, walls: FloorPlan, me: Combatant, target: Combatant, within: int, style: Style
) -> Action:
    """The same among walls: towards a clear line of `within` metres, opening the doors."""
    here, there, walk = me.position, target.position, movement.reach(me, "move")
    if not (here and there and walk):
        return Move(me.name)
    if (step := approach.next_step(walls, here, there, within, walk)) is None:
        return Act(me.name, "wait")
    if step.door is not None:
        return UseDoor(me.name, walls.walls[step.door].name)
    if step.metres > walk:
        run = movement.reach(me, "run") if me.main_left else 0
        if run > walk and (dash := approach.next_step(walls, here, there, within, run)):
            return Move(me.name, "run", dash.spot)
    elif state.zones and style.cover_price and step.spot:
        spot = destinations.shelter(state, me, step.spot, there, within, 0)
        return Move(me.name, "move", spot or step.spot)
    return Move(me.name, "move", step.spot)


def _to_shelter(
    state: State,
    me: Combatant,
    weapon: Weapon,
    target: Combatant,
    foes: list[Combatant],
    style: Style,
) -> Move | None:
    """A Move into better cover, from which the target is in the same band or a nearer one."""
    here, goal = me.position, target.position
    if not (here and goal and style.cover_price and under_fire(foes)) or me.on_ground:
        return None
    limits, metres = aim.ranges(state.rules, weapon), geometry.distance(here, goal)
    within = next((each for each in limits if metres <= each + geometry.SLACK), limits[-1])
    spot = destinations.shelter(state, me, here, goal, within, me.cover)
    return Move(me.name, "move", spot) if spot else None


def _fears_fire(me: Combatant, style: Style) -> bool:
    """The reckless wait until the next flames would put them out."""
    return style.prudence >= 1 or harm.next_flames(me) >= me.wounds_left
