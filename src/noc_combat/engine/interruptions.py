"""What becomes of the action or the test in progress when the Loi steps in."""

from . import acting, attack, dice, trials, turns
from .combatants import Combatant
from .encounter import Setting
from .events import Log, Noted
from .geometry import distance_between, in_line
from .refusal import Refusal, refusal_of
from .state import PendingTrial, State
from .walls import Wall


def cancel(state: State, log: Log) -> None:
    """Take back whatever is in progress."""
    if state.trial:
        # Players read of it if they saw anyone take the test.
        leaders = (state.combatants[test.who] for test in state.trial.of("test"))
        log.append(Noted("cancelled", min(leaders, key=state.is_unseen).name))
        trials.cancel(state, state.trial)
    elif state.attack:
        log.append(Noted("cancelled", state.active))
        attack.cancel(state, state.attack)
    elif state.struggle:
        log.append(Noted("cancelled", state.active))
        if roller := state.combatants.get(state.struggle.test.who):
            dice.refund(roller, state.struggle.test)
        state.struggle = None


def follow_correction(state: State, old: Combatant, log: Log) -> None:
    """`old` is the corrected combatant as it was."""
    try:
        if state.attack:
            attack.follow_correction(state, state.attack, old)
    except Refusal:
        cancel(state, log)


def follow_walls(state: State, before: tuple[Wall, ...], log: Log) -> None:
    """Until its margin is known, an attack whose line is cut is taken back.

    One whose distance the Loi named goes on.
    """
    if (pending := state.attack) and not pending.judged and state.walls is not before:
        pair = state.combatants[pending.who], state.combatants[pending.target]
        measured = pending.distance == distance_between(state, *pair)
        if measured and in_line(Setting(walls=before), *pair) and not in_line(state, *pair):
            cancel(state, log)


def follow_condition(state: State, who: Combatant, log: Log) -> None:
    """Take out of what is in progress someone who can no longer play their part in it."""
    pending = state.attack
    # A target that neither attacks nor reacts may well be unconscious, or have surrendered.
    acts = pending is not None and who.name in (pending.who, pending.reaction and pending.target)
    if state.trial:
        gone = not trials.may_be_tested(who)
    else:
        gone = who.out or who.withdrawn == "fled" or (acts and not who.is_standing())
    if gone:
        leave(state, who.name, log)


def leave(state: State, name: str, log: Log) -> None:
    if state.trial:
        _leave_trial(state, state.trial, name, log)
    elif state.attack and name in (state.attack.who, state.attack.target):
        cancel(state, log)
    elif state.attack:
        attack.spare(state, state.attack, name, log)


def keep_going(state: State, log: Log) -> None:
    """Drop what can no longer happen, end a test that awaits no die, and find who can act."""
    if trial := state.trial:
        if not trials.carry_on(state, trial, log):
            return
        if trial.cost != "free":
            turns.end_action(state, state.combatants[trial.of("test")[0].who], log)
    if state.phase == "initiative":
        turns.open_fight(state, log)
    if state.phase != "fighting" or state.attack:
        return
    active = state.combatants.get(state.active or "")
    active = active if active and active.joined else None
    if state.struggle and not (active and _still_struggles(state, active)):
        cancel(state, log)
    if not (active and active.can_act):
        turns.next_turn(state, log)


def _leave_trial(state: State, trial: PendingTrial, name: str, log: Log) -> None:
    """It goes on without a helper, or without one of several leaders."""
    for test in trial.tests:
        if test.who == name:
            if test.purpose == "opposition" or [test] == trial.of("test"):
                cancel(state, log)
            else:
                dice.refund(state.combatants[name], test)
                trial.tests = [each for each in trial.tests if each is not test]


def _still_struggles(state: State, actor: Combatant) -> bool:
    if not (state.struggle and actor.can_act and actor.struggles):
        return False
    return refusal_of(acting.check, state, actor, state.struggle.action) is None
