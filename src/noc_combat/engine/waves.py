"""Groups, who is off stage, and when they come on."""

from itertools import chain, count

from . import budget, initiative
from .combatants import Combatant
from .events import Log, Noted
from .limits import MAX_NAME
from .refusal import Refusal
from .state import State


def check_on_stage(someone: Combatant) -> None:
    if someone.arrives:
        raise Refusal("off_stage", who=someone.name)


def named(state: State, name: str) -> list[Combatant]:
    """The combatant of that name, or else the members of the group."""
    members = [each for each in state.combatants.values() if name and each.group == name]
    return members if members and name not in state.combatants else [state.find(name)]


def new_group(state: State, name: str) -> str:
    """That name, or the first like it that neither a group nor a combatant has."""
    taken = {*state.combatants, *(each.group for each in state.combatants.values())}
    taken.update(each.group for each in state.group_rolls)
    names = chain([name], (f"{name[: MAX_NAME - 6]} ({number})" for number in count(2)))
    return next(each for each in names if each not in taken)


def is_due(someone: Combatant, this_round: int) -> bool:
    return someone.arrives != "later" and 0 < someone.arrives <= this_round


def any_to_come(state: State) -> bool:
    """Whether a round to come brings someone who can fight."""
    waiting = (each for each in state.combatants.values() if each.arrives not in (0, "later"))
    return any(not each.is_done_for() for each in waiting)


def arrive(state: State, newcomers: list[Combatant], log: Log) -> None:
    for each in newcomers:
        each.arrives = 0
        log.append(Noted("joined", each.name))
    initiative.call(state)


def muster(state: State, log: Log) -> None:
    """As a round begins, bring on those whose round it is."""
    waiting = [each for each in state.combatants.values() if each.arrives]
    for each in waiting:
        budget.refill(each)
    if due := [each for each in waiting if is_due(each, state.round)]:
        state.mustering = True
        arrive(state, due, log)
