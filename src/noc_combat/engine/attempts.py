"""What players often try, ready for the Loi to adjust. These are suggestions, not rules."""

from typing import NamedTuple

from .combatants import PARTY, Combatant
from .commands import Attempt, Cost, Entrant, Other, Propose, Sequel, Trial
from .geometry import distance_between
from .state import State

USUAL_DIFFICULTY = 2


class Suggestion(NamedTuple):
    cost: Cost
    talent: str
    against: str | None
    """The Talent with which the target resists; without one, `difficulty` holds."""
    difficulty: int
    consequences: tuple[Sequel, ...]


ATTEMPTS: dict[Attempt, Suggestion] = {
    "intimidate": Suggestion("main", "charisma", "conviction", 2, ("surrender", "flee", "disarm")),
    "disarm": Suggestion("main", "combat", "combat", 2, ("disarm",)),
    "first_aid": Suggestion("main", "healing", None, 1, ("heal",)),
    "shove": Suggestion("main", "constitution", "constitution", 2, ("knock_down",)),
    "smash": Suggestion("main", "constitution", None, 2, ("expose",)),
}
_BY_TALENT: dict[str, tuple[Sequel, ...]] = {"healing": ("heal",), "soothing": ("soothe",)}


def likely_consequences(attempt: Attempt | None, talent: str) -> tuple[Sequel, ...]:
    """For the target of a test that succeeds."""
    if attempt:
        return ATTEMPTS[attempt].consequences
    return _BY_TALENT.get(talent, ("surrender", "flee", "disarm", "knock_down"))


def suggested(state: State, proposal: Propose) -> Other:
    """How the Loi might rule on it. Words of the player's own come with no test."""
    who, label, target = proposal.who, proposal.label, proposal.target
    if proposal.attempt is None:
        return Other(who, label, "main", None, target)
    usual = ATTEMPTS[proposal.attempt]
    target = target or _likeliest_target(state, state.find(who), usual)
    if usual.against and target and target != who and state.find(target).is_standing():
        test = Trial(usual.talent, against=Entrant(target, usual.against))
    else:
        test = Trial(usual.talent, usual.difficulty)
    return Other(who, label, usual.cost, test, target, proposal.attempt)


def _likeliest_target(state: State, actor: Combatant, usual: Suggestion) -> str | None:
    """The nearest foe for what is resisted, and the worst hurt of one's camp for healing."""
    camp = PARTY if actor.side in PARTY else (actor.side,)
    unseen = state.unseen() - {actor.name}
    seen = [each for each in state.combatants.values() if each.name not in unseen]
    if usual.against:
        foes = [each for each in seen if each.side not in (*camp, "neutral") and each.is_standing()]
        found = min(foes, key=lambda foe: distance_between(state, actor, foe) or 0, default=None)
    elif "heal" in usual.consequences:
        hurt = [each for each in seen if each.side in camp and each.wounds > each.scars.wounds]
        found = max(hurt, key=lambda friend: friend.wounds, default=None)
    else:
        found = None
    return found.name if found else None
