"""Whom to strike, with what, and from how far."""

from dataclasses import dataclass
from math import ceil, dist, inf
from operator import attrgetter, not_

from ..engine import aim
from ..engine.armoury import BARE_HANDS
from ..engine.combatants import CRIPPLED_AT, PARTY, SHOCKED_AT, Combatant, Side
from ..engine.ground import MOVE_METRES, SLACK
from ..engine.state import State
from ..engine.weapons import Weapon
from .appraisal import Appraiser, Memory
from .temper import Temper

USUAL_DISTANCE = 10
"""How far apart the two sides are taken to be without positions, in metres."""
_OPPOSED: dict[Side, tuple[Side, ...]] = {
    "enemy": PARTY,
    "neutral": (),
    **dict.fromkeys(PARTY, ("enemy",)),
}
_TARGETS_WEIGHED = 3
_UNKNOWN = -1.0
"""Stands for the distance to someone without a position."""
_HOPELESS = 0.02
"""Under this worth, fists are considered too."""
# What is left of a plan's worth for each thing that must be done before the blow.
_MINOR_ACTION = 0.8
_MAIN_ACTION = 0.5
_FURTHER_MOVE = 0.7

# Everything that a plan depends on and that the fight can change.
_as_attacker = attrgetter("name", "in_hand", "prepared", "cover", "down", "prone")
_as_target = attrgetter("name", "wounds", "cover", "taking_cover", "down", "prone", "struggles")
_loaded = attrgetter("loaded")


@dataclass(frozen=True, slots=True)
class Plan:
    worth: float
    weapon: str
    strike_from: int | None = None
    """The range to close to first, in metres; None to strike from here."""
    prepare: bool = False
    """Préparer adds enough to be worth delaying the attack."""


_NO_PLAN = Plan(-inf, "")


def opponents(state: State, me: Combatant) -> list[Combatant]:
    """Those who can still fight on the other side; hidden ones only if no other is left."""
    sides = _OPPOSED[me.side]
    seen: list[Combatant] = []
    hidden: list[Combatant] = []
    for each in state.combatants.values():
        if each.side not in sides or each.wounds >= each.max_wounds:
            continue
        if each.joined and not each.wakes_in_round:
            (hidden if each.hidden else seen).append(each)
    return seen or hidden


def under_fire(foes: list[Combatant]) -> bool:
    """Whether any of them has a ranged weapon ready."""
    for foe in foes:
        for weapon in foe.weapons:
            if weapon.ranged and (weapon.natural or weapon.name == foe.in_hand):
                return True
    return False


class Planner:
    """Weighs each weapon against each of the nearest opponents, from here or from closer."""

    def __init__(self, temper: Temper, appraiser: Appraiser) -> None:
        self._temper = temper
        self._appraiser = appraiser
        self._plans: Memory[Plan] = Memory()

    def best(
        self, state: State, me: Combatant, foes: list[Combatant]
    ) -> tuple[Plan, Combatant, float | None]:
        """The best plan against one of `foes`, with that opponent and its distance."""
        here = me.position if state.map is not False else None
        near = []
        for foe in foes:
            metres = dist(here, foe.position) if here and foe.position else _UNKNOWN
            near.append((metres, foe.max_wounds - foe.wounds, foe.entry, foe))
        if len(near) > _TARGETS_WEIGHED:
            near.sort()
            del near[_TARGETS_WEIGHED:]
        last_action = me.main_left and me.actions_left == 1
        pinned = me.cover > 0 and state.round <= self._temper.patience and under_fire(foes)
        stance = (
            _as_attacker(me),
            me.wounds >= SHOCKED_AT,
            me.wounds >= CRIPPLED_AT,
            last_action,
            pinned,
            *map(not_, map(_loaded, me.weapons)),
        )
        plans = self._plans
        best, target, distance = _NO_PLAN, foes[0], _UNKNOWN
        for metres, _, _, foe in near:
            # Every range in the rules is a whole number of metres.
            whole = ceil(metres - SLACK) if metres >= 0 else None
            key = (stance, _as_target(foe), whole)
            plan = plans.get(key) or plans.keep(
                key, self._against(state, me, foe, whole, last_action, pinned)
            )
            if plan.worth > best.worth:
                best, target, distance = plan, foe, metres
        return best, target, distance if distance >= 0 else None

    def _against(
        self,
        state: State,
        me: Combatant,
        foe: Combatant,
        metres: int | None,
        last_action: bool,
        pinned: bool,
    ) -> Plan:
        temper, best = self._temper, _NO_PLAN
        # A minor action costs this round's attack too when it is the last action left.
        minor = _MAIN_ACTION if last_action else _MINOR_ACTION
        exposure = temper.cover_price * me.cover * pinned
        base, dice = me.talent("combat") + me.prepared, me.dice_cap
        fists = [hands for hands in BARE_HANDS if not me.weapon(hands.name)]
        for weapon in (*me.weapons, *fists):
            if best.worth + exposure >= _HOPELESS and weapon in fists:
                break
            if not (ready := _readiness(me, weapon, minor)):
                continue
            matchup = self._appraiser.matchup(me, weapon, foe)
            if metres is None or metres <= aim.weapon_reach(weapon):
                here = USUAL_DISTANCE if metres is None else metres
                required = sum(aim.required_level(state, weapon, foe, here).values())
                worth = matchup.worth(required, base, dice)
                if worth * ready > best.worth:
                    prepare = matchup.worth(required, base + 1, dice) > worth * temper.prepares_for
                    best = Plan(worth * ready, weapon.name, None, prepare)
            if metres is not None and (closer := self._closer(weapon, metres)):
                further = ceil((metres - closer) / MOVE_METRES) - 1 + me.on_ground
                required = sum(aim.required_level(state, weapon, foe, closer).values())
                share = ready * minor * _FURTHER_MOVE ** min(further, 10)
                worth = matchup.worth(required, base, dice) * share - exposure
                if worth > best.worth:
                    best = Plan(worth, weapon.name, closer)
        return best

    def _closer(self, weapon: Weapon, metres: int) -> int | None:
        """The nearest band that one Move reaches and the tactic dares, or else just in reach."""
        for limit in aim.band_limits(weapon) if weapon.ranged else (aim.MELEE_METRES,):
            if metres <= limit:
                return None
            if limit >= self._temper.stand_off and metres - limit <= MOVE_METRES:
                return limit
        return aim.weapon_reach(weapon)


def _readiness(me: Combatant, weapon: Weapon, minor: float) -> float:
    """What drawing and reloading leave of the weapon's worth; 0 if it can't be made ready."""
    held = weapon.name == me.in_hand
    ready = 1.0 if held or weapon.natural else minor
    if weapon.loaded != 0:
        return ready
    if weapon.natural and not held:
        return 0.0
    return ready * (minor if weapon.nocked else _MAIN_ACTION)
