"""Who the opponents are, and what they are about to do."""

from ..engine import aim, geometry
from ..engine.combatants import FOES, Combatant
from ..engine.movement import MOVE_METRES
from ..engine.state import State


def opponents(state: State, me: Combatant) -> list[Combatant]:
    """Those who can still fight on the other side; hidden ones only if no other is left."""
    sides = FOES[me.side]
    seen: list[Combatant] = []
    hidden: list[Combatant] = []
    for each in state.combatants.values():
        if each.side in sides and each.is_standing() and each.joined:
            (hidden if each.hidden else seen).append(each)
    return seen or hidden


def under_fire(foes: list[Combatant]) -> bool:
    """Whether any of them has a ranged weapon ready, and something to load it with."""
    for foe in foes:
        for weapon in foe.weapons:
            if (
                weapon.ranged
                and (weapon.natural or weapon.name == foe.in_hand)
                and not weapon.spent
            ):
                return True
    return False


def shot_is_coming(state: State, foes: list[Combatant]) -> bool:
    """Whether one of them can shoot before the active combatant's next turn."""
    round_ends = state.pass_number >= state.passes
    for foe in foes:
        if (foe.main_left and foe.actions_left) or (round_ends and foe.name not in state.queue):
            for weapon in foe.weapons:
                at_hand = weapon.ranged and (weapon.natural or weapon.name == foe.in_hand)
                if at_hand and (weapon.loaded != 0 or (weapon.nocked and not weapon.spent)):
                    return True
    return False


def blow_is_coming(state: State, me: Combatant, foes: list[Combatant]) -> bool:
    """Whether someone in contact has yet to strike in this pass."""
    for foe in foes:
        may_strike = foe.main_left and foe.actions_left and foe.name in state.queue
        if may_strike and not under_fire([foe]) and aim.in_contact(state, foe, me):
            return True
    return False


def about_to_charge(state: State, me: Combatant, foe: Combatant) -> bool:
    """Whether it has yet to play in this pass, and its nearest prey is `me` or right beside."""
    if foe.name not in state.queue or not foe.actions_left or foe.on_ground:
        return False
    # Someone who carries a gun may shoot instead, and a bystander may not fight at all.
    if _has_a_gun(foe):
        return False
    if not ((foe.weapons or foe.combat > 0) and (here := me.position) and (there := foe.position)):
        return False
    metres = geometry.distance(here, there)
    if metres > MOVE_METRES + aim.MELEE_METRES or not geometry.route(state, there, here, metres):
        return False
    later = state.queue[state.queue.index(foe.name) :]
    for each in opponents(state, foe):
        if (spot := each.position) and geometry.distance(spot, there) <= metres:
            # It may go for that one instead, or else wait for it in its turn.
            if geometry.distance(spot, here) > aim.MELEE_METRES:
                return False
            if each.name in later and not (_has_a_gun(each) or _has_a_gun(me)):
                return False
    return True


def _has_a_gun(someone: Combatant) -> bool:
    return any(each.ranged and not each.spent for each in someone.weapons)
