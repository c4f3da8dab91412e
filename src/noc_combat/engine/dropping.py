"""Weapons let go of, and picked up."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from .armoury import fitted
from .combatants import Combatant, Point
from .commands import Act, PickUp
from .events import Acted, Log, Noted
from .geometry import SLACK, clear_line, distance_to
from .limits import MAX_NAME, MAX_WEAPONS
from .refusal import Refusal
from .state import Dropped, State
from .weapons import Weapon

ARM_METRES = 2


def droppable(holder: Combatant) -> Weapon | None:
    weapon = holder.weapon(holder.in_hand)
    return None if weapon is None or weapon.natural else weapon


def check_drop(_: State, actor: Combatant, __: Act) -> None:
    if actor.in_hand is None:
        raise Refusal("empty_hands", who=actor.name)
    if droppable(actor) is None:
        raise Refusal("natural_weapon", weapon=actor.in_hand)


def drop(state: State, actor: Combatant, act: Act, log: Log) -> None:
    log.append(Acted(actor.name, act.do, actor.in_hand or ""))
    let_go(state, actor)


def let_go(state: State, holder: Combatant) -> None:
    if weapon := droppable(holder):
        _take_from(holder, weapon)
        state.dropped += (
            Dropped(weapon, holder.position, holder.entry, state.is_concealed(holder)),
        )


def within_reach(state: State, actor: Combatant, _: Sequence[Weapon]) -> Iterator[PickUp]:
    lying = (each.weapon.name for each in state.dropped if _near(state, actor, each.position))
    for name in dict.fromkeys(lying):
        yield PickUp(actor.name, name)
    for owner in state.combatants.values():
        if owner.out and _near(state, actor, owner.position):
            yield from (
                PickUp(actor.name, w.name, owner.name) for w in owner.weapons if not w.natural
            )


def check_pick_up(state: State, actor: Combatant, command: PickUp) -> Dropped | Combatant:
    """Returns where the weapon comes from."""
    source: Dropped | Combatant
    if command.owner is None:
        alike = [each for each in state.dropped if each.weapon.name == command.weapon]
        if not alike:
            raise Refusal("not_on_the_ground", weapon=command.weapon)
        source = min(alike, key=lambda each: _remoteness(state, actor, each.position))
    else:
        source = state.find(command.owner)
        if not source.out:
            raise Refusal("owner_not_out", who=source.name)
        if (weapon := source.weapon(command.weapon)) is None:
            raise Refusal("unknown_weapon", who=source.name, weapon=command.weapon)
        if weapon.natural:
            raise Refusal("natural_weapon", weapon=weapon.name)
    if not _near(state, actor, source.position):
        metres = distance_to(state, actor, source.position) or 0
        if metres <= ARM_METRES + SLACK:
            raise Refusal("weapon_behind_wall", weapon=command.weapon)
        raise Refusal("weapon_too_far", weapon=command.weapon, metres=metres, most=ARM_METRES)
    if len(actor.weapons) >= MAX_WEAPONS:
        raise Refusal("too_many_weapons", limit=MAX_WEAPONS)
    return source


def pick_up(state: State, actor: Combatant, command: PickUp, log: Log) -> None:
    source = check_pick_up(state, actor, command)
    if isinstance(source, Dropped):
        weapon = source.weapon
        state.dropped = tuple(each for each in state.dropped if each is not source)
    else:
        weapon = next(each for each in source.weapons if each.name == command.weapon)
        _take_from(source, weapon)
    actor.in_hand = _give(actor, weapon)
    log.append(Acted(actor.name, command.do, command.weapon))


def recover(state: State, log: Log) -> None:
    """When the fight ends, each hero takes back the weapons that it let go of."""
    heroes = {each.entry: each for each in state.combatants.values() if each.side == "hero"}
    left = []
    for each in state.dropped:
        if (hero := heroes.get(each.entry)) and len(hero.weapons) < MAX_WEAPONS:
            name = _give(hero, each.weapon)
            hero.in_hand = hero.in_hand or name
            log.append(Noted("recovered", hero.name))
        else:
            left.append(each)
    state.dropped = tuple(left)


def _near(state: State, actor: Combatant, spot: Point | None) -> bool:
    """An arm reaches over a counter, and not through a wall."""
    if (distance_to(state, actor, spot) or 0) > ARM_METRES + SLACK:
        return False
    return not (actor.position and spot) or clear_line(state, actor.position, spot)


def _remoteness(state: State, actor: Combatant, spot: Point | None) -> tuple[bool, float]:
    return not _near(state, actor, spot), distance_to(state, actor, spot) or 0


def _take_from(owner: Combatant, weapon: Weapon) -> None:
    owner.weapons = [each for each in owner.weapons if each is not weapon]
    if owner.in_hand == weapon.name:
        owner.in_hand = None


def _give(taker: Combatant, weapon: Weapon) -> str:
    """Returns its name."""
    own = {each.name for each in taker.weapons}
    taker.weapons.append(weapon := named_apart(fitted(weapon, taker.rules.armoury), own))
    return weapon.name


def named_apart(weapon: Weapon, taken: Collection[str]) -> Weapon:
    """A second weapon of one name is numbered, and no longer follows the armoury."""
    if weapon.name not in taken:
        return weapon
    stem, weapon = weapon.name[: MAX_NAME - 3], weapon.copy()
    weapon.name = next(name for number in count(2) if (name := f"{stem} {number}") not in taken)
    weapon.model, weapon.own = None, ()
    weapon.spare = weapon.spare if weapon.takes_spare else None
    return weapon
