"""Whom to strike, with what, and from how far."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from math import ceil, inf

from ..engine import aim, attack, dice, dropping, geometry
from ..engine.armoury import bare_hands
from ..engine.combatants import Combatant, Point
from ..engine.commands import PickUp
from ..engine.geometry import SLACK, distance_between, plan_of
from ..engine.movement import MOVE_METRES
from ..engine.plan.prepared import FloorPlan
from ..engine.refusal import refusal_of
from ..engine.shot import Shot
from ..engine.state import State
from ..engine.weapons import Weapon
from . import tempo
from .approach import Outlook, outlook
from .attack_worth import Matchups
from .memory import Memory, as_attacker, as_target
from .styles import Style
from .threats import under_fire

USUAL_DISTANCE = 10
"""How far apart the two sides are taken to be without positions, in metres."""
_TARGETS_WEIGHED = 3
_UNKNOWN = -1.0
"""Stands for the distance to someone without a position."""
_HOPELESS = 0.02
"""If no weapon's hit wounds, and no weapon's attack is worth this much, fists are considered."""
_DANGER = 0.4
"""What each success that an opponent's attacks have over an ordinary one adds to its appeal."""


@dataclass(slots=True)
class Plan:
    worth: float
    weapon: str
    strike_from: int | None = None
    """The range to close to first, in metres; None to strike from here."""
    prepare: bool = False
    """Préparer adds enough to be worth delaying the attack."""
    appeal: float = -inf
    """What it is compared by, with the plans against other opponents."""


_NO_PLAN = Plan(-inf, "")


@dataclass(slots=True, kw_only=True)
class _Stance:
    """What someone's plans have in common, whoever the opponent is."""

    means: list[tuple[Weapon, float, bool]]
    """Each weapon, what making it ready leaves of its worth, and whether it is a last resort."""
    exposure: float
    """The price of leaving its cover."""
    test: tuple[int, int]
    """For an attack made at once."""
    plain_test: tuple[int, int]
    """After any other action, which loses Préparer."""
    prepared_test: tuple[int, int]
    plans: Memory[Plan]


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
            if plan.appeal > best.appeal:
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
            view = outlook(walls, here, foe.position) if foe.position else None
            if (plan := plans.get(key := (as_target(foe), whole, view))) is None:
                plan = plans.keep(key, self._against(state, me, stance, foe, whole, view))
            if plan.appeal > best.appeal:
                best, target, distance = plan, foe, metres
            if (weighed := weighed + (plan is not _NO_PLAN)) == _TARGETS_WEIGHED:
                break
        return best, target, distance

    def better_on_the_ground(
        self, state: State, me: Combatant, foes: list[Combatant], plan: Plan
    ) -> PickUp | None:
        """The weapon within reach that beats that plan by most, the action it takes counted."""
        best, most, minor = None, plan.appeal, tempo.one_action(me)
        for command in dropping.within_reach(state, me, ()):
            armed = me.copy()
            armed.prepared = False
            if command.owner or refusal_of(dropping.pick_up, replace(state), armed, command, []):
                continue
            found = self.best(state, armed, foes)[0]
            if found.weapon == armed.in_hand and found.appeal * minor > most:
                best, most = command, found.appeal * minor
        return best

    def _stance(self, state: State, me: Combatant, foes: list[Combatant]) -> _Stance:
        style = self._style
        # Once the main action is spent, the plan is for the next round.
        patient = state.round + (not me.main_left) <= style.patience
        pinned = me.cover > 0 and patient and under_fire(foes)
        key: tuple[Hashable, ...] = (as_attacker(me), tempo.moment(me), pinned, state.conditions)
        for weapon in me.weapons:
            key += (weapon.name, weapon.loaded == 0, weapon.spare == 0)
        if known := self._stances.get(key):
            return known
        fists = [hands for hands in bare_hands(state.rules.armoury) if not me.weapon(hands.name)]
        stance = _Stance(
            means=[
                (weapon.copy(), tempo.share(me, weapon), weapon in fists)
                for weapon in (*me.weapons, *fists)
                if tempo.can_ready(me, weapon)
            ],
            exposure=style.cover_price * me.cover * pinned,
            test=dice.outlook(me, attack.attack_test(me.name, me.prepared)),
            plain_test=dice.outlook(me, attack.attack_test(me.name, False)),
            prepared_test=dice.outlook(me, attack.attack_test(me.name, True)),
            plans=Memory(500),
        )
        return self._stances.keep(key, stance)

    def _against(
        self,
        state: State,
        me: Combatant,
        stance: _Stance,
        foe: Combatant,
        metres: int | None,
        view: Outlook | None = None,
    ) -> Plan:
        """`view` is for someone behind a wall, a door or a window."""
        best, hope, desperate = _NO_PLAN, 0.0, False
        for rank, (weapon, ready, last_resort) in enumerate(stance.means):
            if last_resort and hope >= _HOPELESS:
                break
            # No attack is worth more than 1.
            if ready < best.worth:
                continue
            matchup = self._matchups.matchup(me, weapon, foe)
            for actions, length in self._openings(state, weapon, metres, view):
                share = tempo.share(me, weapon, actions + me.on_ground) if actions else ready
                price = stance.exposure if actions else 0
                if share - price < best.worth:
                    continue
                required = sum(aim.required_level(state, Shot(me, weapon, foe, length)).values())
                blow = matchup.worth(required, *(stance.test if share == 1 else stance.plain_test))
                hope = max(hope, blow, matchup.hit.at(0).mean_wounds * (not last_resort))
                prepared = 0 if actions else matchup.worth(required, *stance.prepared_test)
                worth = blow * share - price
                if stance.exposure and not actions:
                    # The action that would take it out of cover could go to Préparer instead.
                    worth = max(worth, prepared * tempo.share(me, weapon, 1))
                if worth > best.worth:
                    prepare = prepared > blow * self._style.prepares_for
                    best = Plan(worth, weapon.name, length if actions else None, prepare)
                    desperate = last_resort and rank > 0
        if best is not _NO_PLAN:
            # Choc fells most people at one blow, yet nobody punches while a weapon has a use.
            useful = hope >= _HOPELESS and not desperate
            best.appeal = best.worth * _danger(foe) if useful else best.worth * _HOPELESS
        return best

    def _openings(
        self, state: State, weapon: Weapon, metres: int | None, view: Outlook | None
    ) -> Iterator[tuple[int, int]]:
        """The actions that it takes to get a line of attack, and the length of that line."""
        if metres is None:
            yield 0, USUAL_DISTANCE
            return
        reach = aim.weapon_reach(state.rules, weapon)
        if view is None:
            if metres <= reach:
                yield 0, metres
            if closer := self._closer(state, weapon, metres):
                yield ceil((metres - closer) / MOVE_METRES), closer
            return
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


def _danger(foe: Combatant) -> float:
    """1 for an ordinary fighter, with Combat 1 and three dice."""
    return max(1 + _DANGER * (foe.talent("combat") + foe.dice_cap / 3 - 2), 0.5)
