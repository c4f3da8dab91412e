"""Rounds, passes and turns."""

from . import budget, harm, initiative, waves
from .combatants import EXPIRE, Combatant
from .events import Log, Noted
from .state import State


def open_fight(state: State, log: Log) -> None:
    """Start round 1 once everyone has taken the initiative test."""
    if not (state.entering or waves.any_to_come(state)):
        return
    for test in reversed(state.entering):
        if test.stage != "done":
            return
    for test in state.entering:
        initiative.join(state, test, log)
    state.entering = []
    state.phase = "fighting"
    _open_round(state, log)
    next_turn(state, log)


def end_action(state: State, actor: Combatant, log: Log) -> None:
    actor.cover_just_ended = False
    if state.rules.turns == "alternate" or not actor.can_act:
        next_turn(state, log)


def next_turn(state: State, log: Log) -> None:
    """Run on to the next turn in which someone can act, if anyone ever can."""
    combatants = state.combatants
    if state.active in combatants:
        combatants[state.active].cover_just_ended = False
    state.active = state.proposal = None
    while state.queue or _open_pass(state, log):
        if not state.queue:
            continue  # a round that waits for its arrivals, or with nobody on stage
        combatant = combatants[state.queue.pop(0)]
        had_cover = combatant.taking_cover
        EXPIRE["turn"](combatant)
        if combatant.can_act:
            combatant.cover_just_ended = had_cover
            state.active = combatant.name
            return


def _open_pass(state: State, log: Log) -> bool:
    if state.mustering:
        if state.entering:
            return False
        state.mustering, state.queue = False, state.order.copy()
        return True
    for name in state.order:
        if not state.combatants[name].is_done_for():
            break
    else:
        if not waves.any_to_come(state):
            return False
    if state.pass_number < state.passes and state.order:
        state.pass_number += 1
        state.queue = state.order.copy()
        return True
    for name in state.order:
        combatant = state.combatants[name]
        if combatant.burning:
            harm.burn(combatant, state.round, log)
        if combatant.marks:
            harm.age_marks(combatant, log)
        combatant.initiative = combatant.kept_initiative
        budget.refill(combatant)
    _open_round(state, log)
    return True


def _open_round(state: State, log: Log) -> None:
    if state.verdict and state.verdict.round < state.round:
        state.verdict = None
    state.round += 1
    state.pass_number = 1
    log.append(Noted("round", None, state.round))
    for combatant in state.combatants.values():
        if combatant.wakes_in_round:
            harm.wake(combatant, state.round, log)
    if len(state.order) < len(state.combatants):
        waves.muster(state, log)
    initiative.sort_order(state)
    state.queue = [] if state.mustering else state.order.copy()
