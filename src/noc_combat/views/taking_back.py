"""Whether a player may still take back what they declared. It follows from what they know."""

from contextlib import suppress

from ..engine.commands import Other
from ..engine.events import Declared, Noted
from ..engine.fight import Fight
from ..engine.reactions import REACTIONS, obstacle
from ..engine.refusal import Refusal
from ..engine.state import PendingAttack
from ..store.failures import StoreError
from ..store.history import History


def take_back_refusal(history: History, known: Fight, who: str) -> Refusal | None:
    """`known` is the fight as that hero's player knows it."""
    if known.proposal and known.proposal.who == who:
        return None
    if (attack := known.attack) and attack.who == who:
        untouched = _is_unanswered(known, attack) and not _follows_a_struggle(history)
    elif (struggle := history.fight.struggle) and known.struggle and struggle.test.who == who:
        # `Other` is the Loi's own answer to a proposal.
        untouched = struggle.test.stage == "dice" and not isinstance(struggle.action, Other)
    else:
        return Refusal("nothing_to_take_back")
    if not untouched:
        return Refusal("too_late_to_take_back")
    return Refusal("take_back_in_test") if known.trial else None


def _is_unanswered(known: Fight, attack: PendingAttack) -> bool:
    """Declining to react is an answer, unless the target plainly had no choice."""
    if attack.stage == "react":
        return True
    target = known.combatants[attack.target]
    helpless = all(obstacle(target, each, attack.weapon) for each in REACTIONS)
    unthrown = all(test.stage == "dice" for test in attack.tests)
    return attack.stage == "dice" and attack.reaction is None and helpless and unthrown


def _follows_a_struggle(history: History) -> bool:
    """The attack in progress was declared by the dice that broke its attacker free."""
    with suppress(StoreError):
        for number in reversed(history.done):
            events = history.story(number).events
            if any(isinstance(each, Declared) for each in events):
                return any(isinstance(each, Noted) and each.news == "broke_free" for each in events)
    return True
