"""Taking an action on one's turn: its cost, and the struggle that may come first."""

from . import budget, fiel, turns
from .actions import ACTIONS, ActionRule
from .combatants import Combatant
from .commands import Action, Cost
from .events import Log, Noted
from .refusal import Refusal, refusal_of
from .state import DiceTest, State, Struggle


def check(state: State, actor: Combatant, action: Action) -> None:
    """Refuse an action that the rules don't allow this combatant now."""
    rule = ACTIONS[action.do]
    if (cost := rule.cost_for(actor, action)) != "free":
        budget.check_budget(actor, cost == "main")
    if rule.check:
        rule.check(state, actor, action)


def take(state: State, action: Action, log: Log) -> None:
    who = action.who
    if state.active is None or state.attack or state.struggle or state.trial:
        raise Refusal("not_asked", who=state.find(who).name)
    if state.active != who:
        raise Refusal("not_your_turn", who=state.find(who).name, active=state.active)
    actor, rule = state.combatants[who], ACTIONS[action.do]
    if (cost := rule.cost_for(actor, action)) != "free":
        budget.check_budget(actor, cost == "main")
    struggles = actor.struggles and cost != "free"
    if rule.check and (struggles or not rule.runs_itself):
        rule.check(state, actor, action)
    if struggles:
        state.struggle = Struggle(action, DiceTest(actor.name, "struggle"))
    else:
        _perform(state, actor, rule, action, cost, log)
    if state.proposal and action.do != "propose":
        state.proposal = None


def end_struggle(state: State, struggle: Struggle, log: Log) -> None:
    actor, action = state.combatants[struggle.test.who], struggle.action
    rule = ACTIONS[action.do]
    cost = rule.cost_for(actor, action)
    state.struggle = None
    fiel.feed(state, struggle.test, log)
    won = breaks_free(actor, struggle.test.result)
    log.append(Noted("broke_free" if won else "struggle_lost", actor.name, actor.held))
    actor.struggles -= 1
    if not actor.struggles:
        actor.held = 0
    # The struggle may have taken the last Espoir, which the action was to give.
    if won and not refusal_of(check, state, actor, action):
        _perform(state, actor, rule, action, cost, log)
    else:
        budget.pay(actor, cost == "main")
        turns.end_action(state, actor, log)


def breaks_free(actor: Combatant, result: int) -> bool:
    return result >= actor.held


def _perform(
    state: State, actor: Combatant, rule: ActionRule, action: Action, cost: Cost, log: Log
) -> None:
    """A free action lets the turn go on."""
    if rule.runs_itself or cost == "free":
        rule.effect(state, actor, action, log)
    else:
        budget.pay(actor, cost == "main")
        rule.effect(state, actor, action, log)
        turns.end_action(state, actor, log)
