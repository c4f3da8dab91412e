"""Initiative, its ties, groups, and newcomers' place in the order."""

from . import fiel
from .combatants import SIDES, Combatant
from .events import Log
from .state import DiceTest, GroupRoll, State

SURPRISED_INITIATIVE = -1
DELAY_BONUS = 2


def rank(combatant: Combatant) -> tuple[int, int, int, int]:
    """Sorts whoever plays first to the front."""
    side = SIDES.index(combatant.side)
    return (-combatant.initiative, side, -combatant.top_face, combatant.entry)


def sort_order(state: State) -> None:
    """Sort the order again. Those still to play in this pass stay the same."""
    ranked = sorted(map(state.combatants.__getitem__, state.order), key=rank)
    state.order = [each.name for each in ranked]
    if state.queue:
        waiting = set(state.queue)
        state.queue = [name for name in state.order if name in waiting]


def delay(combatant: Combatant) -> None:
    """Temporiser."""
    combatant.kept_initiative += DELAY_BONUS
    combatant.delayed += DELAY_BONUS


def follow_surprise(combatant: Combatant, this_round: int) -> None:
    """Surprise bears on the initiative of a combatant's first round only."""
    if combatant.joined and this_round <= combatant.first_round:
        unsurprised = combatant.kept_initiative - combatant.delayed
        combatant.initiative = SURPRISED_INITIATIVE if combatant.surprised else unsurprised


def call(state: State) -> None:
    """Ask for the initiative of whoever is on stage without one. A group takes a single test."""
    if state.phase in ("preparation", "ended"):
        return
    rolled = {each.group: each for each in state.group_rolls}
    tests, rolling = {test.who: test for test in state.entering}, set[str]()
    begun = {state.combatants[test.who].group for test in state.entering if test.stage != "dice"}
    state.entering = []
    for name, each in state.combatants.items():
        if each.joined or each.arrives:
            continue
        test, group = tests.get(name) or DiceTest(name, "initiative"), each.group
        shared = group and (group in rolled or group in rolling or group in begun)
        if test.stage != "dice" or not shared:
            state.entering.append(test)
            rolling.add(group)
        elif group in rolled:
            _take_place(state, each, rolled[group])
            _queue(state, each)


def join(state: State, test: DiceTest, log: Log) -> None:
    """Give the roller of a finished initiative test, and its group, a place in the order."""
    roller = state.combatants[test.who]
    _take_place(
        state, roller, roll := GroupRoll(roller.group, test.result, test.top_face, test.secret)
    )
    fiel.feed(state, test, log)
    if roller.group and not _roll_of(state, roller.group):
        state.group_rolls += (roll,)
        rolling = {each.who for each in state.entering}
        for each in state.combatants.values():
            if each.group == roller.group and not (
                each.joined or each.arrives or each.name in rolling
            ):
                _take_place(state, each, roll)


def join_late(state: State, test: DiceTest, log: Log) -> None:
    state.entering.remove(test)
    placed = len(state.order)
    join(state, test, log)
    _queue(state, *map(state.combatants.__getitem__, state.order[placed:]))


def follow_group(state: State, member: Combatant) -> None:
    """Put in a group after it has joined, it takes the group's initiative, or gives it its own."""
    if not (member.joined and member.group):
        return
    if roll := _roll_of(state, member.group):
        member.initiative, member.kept_initiative = roll.result, roll.result + member.delayed
        member.top_face, member.secret_initiative = roll.top_face, roll.secret
        follow_surprise(member, state.round)
    else:
        own = member.kept_initiative - member.delayed
        roll = GroupRoll(member.group, own, member.top_face, member.secret_initiative)
        state.group_rolls += (roll,)


def _roll_of(state: State, group: str) -> GroupRoll | None:
    return next((each for each in state.group_rolls if each.group == group), None)


def _take_place(state: State, combatant: Combatant, roll: GroupRoll) -> None:
    combatant.joined, combatant.first_round = True, state.round or 1
    combatant.kept_initiative = roll.result
    follow_surprise(combatant, state.round)
    combatant.top_face, combatant.secret_initiative = roll.top_face, roll.secret
    state.order.append(combatant.name)


def _queue(state: State, *newcomers: Combatant) -> None:
    """A newcomer plays in this pass only if its place comes after the active combatant's."""
    active = state.combatants.get(state.active or "")
    for each in () if state.mustering else newcomers:
        if active is None or rank(each) > rank(active):
            state.queue.append(each.name)
    sort_order(state)
