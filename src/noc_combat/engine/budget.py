"""Two actions a round, at most one of them main, reactions included."""

from .combatants import ACTIONS_PER_ROUND, Combatant
from .refusal import Refusal

_MAIN = frozenset({"run", "dodge", "drop_prone", "reload", "delay", "attack", "extinguish"})


def is_main(actor: Combatant, do: str) -> bool:
    if do == "reload" and (weapon := actor.weapon(actor.in_hand)):
        return not weapon.nocked
    return do in _MAIN


def check_budget(actor: Combatant, main: bool) -> None:
    if actor.actions_left < 1:
        raise Refusal("no_action_left", who=actor.name)
    if main and not actor.main_left:
        raise Refusal("main_spent", who=actor.name)


def pay(actor: Combatant, main: bool) -> None:
    """Spend an action, which uses up Préparer."""
    actor.actions_left -= 1
    actor.prepared = False
    if main:
        actor.main_left = False


def repay(actor: Combatant, main: bool, was_prepared: bool) -> None:
    """Give back the action that a cancelled attack took."""
    actor.actions_left = min(actor.actions_left + 1, ACTIONS_PER_ROUND)
    actor.prepared = actor.prepared or was_prepared
    actor.main_left = actor.main_left or main


def lose_main_action(victim: Combatant) -> None:
    """Choc: now if it can be paid, or else at the start of the next round."""
    if victim.main_left and victim.actions_left:
        victim.actions_left -= 1
        victim.main_left = False
    else:
        victim.stunned = True


def refill(combatant: Combatant) -> None:
    combatant.actions_left = ACTIONS_PER_ROUND
    combatant.main_left = True
    if combatant.stunned:
        combatant.stunned = False
        lose_main_action(combatant)
