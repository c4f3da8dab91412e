"""Whom to strike, with what, and from how far."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from math import ceil, inf

from ..engine import aim, attack, dice, dropping, geometry
from ..engine.actions import reload_cost
from ..engine.armoury import bare_hands
from ..engine.combatants import PARTY, Combatant, Point, Side
from ..engine.commands import PickUp
from ..engine.geometry import SLACK, distance_between, plan_of
from ..engine.movement import MOVE_METRES
from ..engine.plan.prepared import FloorPlan
from ..engine.refusal import refusal_of
from ..engine.shot import Shot
from ..engine.state import State
from ..engine.weapons import Weapon
from .approach import Outlook, outlook
from .attack_worth import Matchups
from .memory import Memory, as_attacker, as_target
from .styles import Style

USUAL_DISTANCE = 10
"""How far apart the two sides are taken to be without positions, in metres."""
_OPPOSED: dict[Side, set[Side]] = {
    "enemy": {*PARTY},
    "neutral": set(),
    **{side: {"enemy"} for side in PARTY},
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


@dataclass(slots=True)
class Plan:
    worth: float
    weapon: str
    strike_from: int | None = None
    """The range to close to first, in metres; None to strike from here."""
    prepare: bool = False
    """Préparer adds enough to be worth delaying the attack."""


_NO_PLAN = Plan(-inf, "")


@dataclass(slots=True, kw_only=True)
class _Stance:
    """What someone's plans have in common, whoever the opponent is."""

    means: list[tuple[Weapon, float, bool]]
    """Each weapon, what making it ready leaves of its worth, and whether it is a last resort."""
    minor: float
    """What one minor action leaves of a plan's worth."""
    exposure: float
    """The price of leaving its cover."""
    test: tuple[int, int]
    prepared_test: tuple[int, int]
    plans: Memory[Plan]


def opponents(state: State, me: Combatant) -> list[Combatant]:
    """Those who can still fight on the other side; hidden ones only if no other is left."""
    sides = _OPPOSED[me.side]
    seen: list[Combatant] = []
    hidden: list[Combatant] = []
    for each in state.combatants.values():
        if each.side in sides and each.is_standing() and each.joined:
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

    def __init__(self, style: Style, matchups: Matchups) -> None:
        self._style = style
        self._matchups = matchups
        self._stances: Memory[_Stance] = Memory(500)

    def best(
        self, state: State, me: Combatant, foes: list[Combatant]
    ) -> tuple[Plan, Combatant, float | None]:
        """The best plan against one of `foes`, with that opponent and its distance."""
        stance = self._stance(state, me, foes)
        plans, best, target, distance = stance.plans, _NO_PLAN, foes[0], None
        if state.walls and (found := self._best_among_walls(state, me, stance, foes)):
            return found
        for foe in foes if len(foes) <= _TARGETS_WEIGHED else _nearest(state, me, foes):
            metres = distance_between(state, me, foe)
            # Every range in the rules is a whole number of metres.
            whole = None if metres is None else ceil(metres - SLACK)
            key = (as_target(foe), whole)
            plan = plans.get(key) or plans.keep(key, self._against(state, me, stance, foe, whole))
            if plan.worth > best.worth:
                best, target, distance = plan, foe, metres
        return best, target, distance

    def _best_among_walls(
        self, state: State, me: Combatant, stance: _Stance, foes: list[Combatant]
    ) -> tuple[Plan, Combatant, float | None] | None:
        """Those in sight come first, and those that nothing reaches are passed over.

        None if the walls count for nothing.
        """
        if not ((walls := plan_of(state)) and (here := me.position)):
            return None
        if len(foes) > _TARGETS_WEIGHED:
            foes = _in_sight_first(walls, here, foes)
        plans, best, target, distance, weighed = stance.plans, _NO_PLAN, foes[0], None, 0
        for foe in foes:
            metres = distance_between(state, me, foe)
            whole = None if metres is None else ceil(metres - SLACK)
            view = foe.position and outlook(walls, here, foe.position)
            if (plan := plans.get(key := (as_target(foe), whole, view))) is None:
                if view and whole is not None:
                    plan = plans.keep(key, self._round_walls(state, me, stance, foe, whole, view))
                else:
                    plan = plans.keep(key, self._against(state, me, stance, foe, whole))
            if plan.worth > best.worth:
                best, target, distance = plan, foe, metres
            if (weighed := weighed + (plan is not _NO_PLAN)) == _TARGETS_WEIGHED:
                break
        return best, target, distance

    def better_on_the_ground(
        self, state: State, me: Combatant, foes: list[Combatant], plan: Plan
    ) -> PickUp | None:
        """The weapon within reach that beats that plan by most, the action it takes counted."""
        best, most, minor = None, plan.worth, self._stance(state, me, foes).minor
        for command in dropping.within_reach(state, me, ()):
            armed = me.copy()
            if command.owner or refusal_of(dropping.pick_up, replace(state), armed, command, []):
                continue
            found = self.best(state, armed, foes)[0]
            if found.weapon == armed.in_hand and found.worth * minor > most:
                best, most = command, found.worth * minor
        return best

    def _stance(self, state: State, me: Combatant, foes: list[Combatant]) -> _Stance:
        style = self._style
        last_action = me.main_left and me.actions_left == 1
        pinned = me.cover > 0 and state.round <= style.patience and under_fire(foes)
        key: tuple[Hashable, ...] = (as_attacker(me), last_action, pinned, state.conditions)
        for weapon in me.weapons:
            key += (weapon.name, weapon.loaded == 0, weapon.spare == 0)
        if known := self._stances.get(key):
            return known
        # A minor action costs this round's attack too when it is the last action left.
        minor = _MAIN_ACTION if last_action else _MINOR_ACTION
        fists = [hands for hands in bare_hands(state.rules.armoury) if not me.weapon(hands.name)]
        stance = _Stance(
            means=[
                (weapon.copy(), ready, weapon in fists)
                for weapon in (*me.weapons, *fists)
                if (ready := _readiness(me, weapon, minor))
            ],
            minor=minor,
            exposure=style.cover_price * me.cover * pinned,
            test=dice.outlook(me, attack.attack_test(me.name, me.prepared)),
            prepared_test=dice.outlook(me, attack.attack_test(me.name, True)),
            plans=Memory(500),
        )
        return self._stances.keep(key, stance)

    def _against(
        self, state: State, me: Combatant, stance: _Stance, foe: Combatant, metres: int | None
    ) -> Plan:
        best, (base, count) = _NO_PLAN, stance.test
        for weapon, ready, last_resort in stance.means:
            if last_resort and best.worth + stance.exposure >= _HOPELESS:
                break
            # No attack is worth more than 1.
            if ready < best.worth:
                continue
            matchup = self._matchups.matchup(me, weapon, foe)
            if metres is None or metres <= aim.weapon_reach(state.rules, weapon):
                here = USUAL_DISTANCE if metres is None else metres
                required = sum(aim.required_level(state, Shot(me, weapon, foe, here)).values())
                worth = matchup.worth(required, base, count)
                if worth * ready > best.worth:
                    prepared = matchup.worth(required, *stance.prepared_test)
                    prepare = prepared > worth * self._style.prepares_for
                    best = Plan(worth * ready, weapon.name, None, prepare)
            if metres is not None and (closer := self._closer(state, weapon, metres)):
                further = ceil((metres - closer) / MOVE_METRES) - 1 + me.on_ground
                share = ready * stance.minor * _FURTHER_MOVE ** min(further, 10)
                if share - stance.exposure < best.worth:
                    continue
                required = sum(aim.required_level(state, Shot(me, weapon, foe, closer)).values())
                worth = matchup.worth(required, base, count) * share - stance.exposure
                if worth > best.worth:
                    best = Plan(worth, weapon.name, closer)
        return best

    def _round_walls(
        self,
        state: State,
        me: Combatant,
        stance: _Stance,
        foe: Combatant,
        metres: int,
        view: Outlook,
    ) -> Plan:
        """Against someone behind a wall, a door or a window."""
        best = _NO_PLAN
        for weapon, ready, last_resort in stance.means:
            if last_resort and best.worth + stance.exposure >= _HOPELESS:
                break
            matchup = self._matchups.matchup(me, weapon, foe)
            for actions, length in self._openings(state, weapon, metres, view):
                required = sum(aim.required_level(state, Shot(me, weapon, foe, length)).values())
                worth = matchup.worth(required, *stance.test)
                if actions:
                    share = ready * stance.minor * _FURTHER_MOVE ** (actions - 1 + me.on_ground)
                    plan = Plan(worth * share - stance.exposure, weapon.name, length)
                else:
                    prepared = matchup.worth(required, *stance.prepared_test)
                    prepare = prepared > worth * self._style.prepares_for
                    plan = Plan(worth * ready, weapon.name, None, prepare)
                best = plan if plan.worth > best.worth else best
        return best

    def _openings(
        self, state: State, weapon: Weapon, metres: int, view: Outlook
    ) -> Iterator[tuple[int, int]]:
        """The actions that it takes to get a line of attack, and the length of that line."""
        reach = aim.weapon_reach(state.rules, weapon)
        first = (0, metres) if view.clear else view.sight
        if first and first[1] <= reach:
            yield first
        near = max(self._style.stand_off * weapon.ranged, aim.MELEE_METRES)
        if view.contact and not (first and first[1] <= near):
            yield view.contact, near

    def _closer(self, state: State, weapon: Weapon, metres: int) -> int | None:
        """The nearest band that one Move reaches and the tactic dares, or else just in reach."""
        limits = aim.band_limits(weapon) if weapon.ranged else aim.ranges(state.rules, weapon)
        for limit in limits:
            if metres <= limit:
                return None
            if limit >= self._style.stand_off and metres - limit <= MOVE_METRES:
                return limit
        return limits[-1]


def _nearest(state: State, me: Combatant, foes: list[Combatant]) -> list[Combatant]:
    """Those worth weighing: the nearest, then the weakest."""

    def rank(foe: Combatant) -> tuple[float, int, int]:
        metres = distance_between(state, me, foe)
        return _UNKNOWN if metres is None else metres, foe.wounds_left, foe.entry

    return sorted(foes, key=rank)[:_TARGETS_WEIGHED]


def _in_sight_first(walls: FloorPlan, here: Point, foes: list[Combatant]) -> list[Combatant]:
    touched, opaque = walls.layout.touched, walls.opaque

    def rank(foe: Combatant) -> tuple[bool, float, int, int]:
        if (there := foe.position) is None:
            return False, _UNKNOWN, foe.wounds_left, foe.entry
        unseen = touched(here, there) & opaque != 0
        return unseen, geometry.distance(here, there), foe.wounds_left, foe.entry

    return sorted(foes, key=rank)


def _readiness(me: Combatant, weapon: Weapon, minor: float) -> float:
    """What drawing and reloading leave of the weapon's worth; 0 if it can't be made ready."""
    in_hand = weapon.name == me.in_hand
    ready = 1.0 if in_hand or weapon.natural else minor
    if weapon.loaded != 0:
        return ready
    if weapon.spent or (weapon.natural and not in_hand):
        return 0.0
    return ready * (minor if reload_cost(weapon) == "minor" else _MAIN_ACTION)
