"""Who may send what, and whether it comes too late."""

from ..engine.commands import Action, Advantages, Answer, Attack, Direct, Modify, Move, Roll
from ..engine.fight import Fight
from ..engine.ground import distance_between
from ..engine.refusal import Refusal
from ..store.history import History
from ..views.fight import revision_ticket
from ..views.knowledge import sees
from ..views.viewer import Viewer
from .orders import Autoplay, Request, Travel


def check_sender(viewer: Viewer, request: Request) -> None:
    command = request.command
    if not viewer.is_loi and not (isinstance(command, Answer) and command.who == viewer.hero):
        raise Refusal("forbidden")


def check_ticket(history: History, request: Request) -> None:
    """A decision's ticket outlives what others do; a correction only needs the right fight."""
    command, ticket = request.command, request.ticket
    if isinstance(command, Answer | Autoplay):
        fresh = ticket == history.ticket(command.who)
    elif isinstance(command, Travel) or (ticket and isinstance(command, Direct | Modify)):
        fresh = ticket == revision_ticket(history)
    else:
        fresh = ticket is None or ticket.startswith(f"{history.id}.")
    if not fresh:
        raise Refusal("stale" if ticket else "ticket_needed")


def check_player(fight: Fight, command: Answer) -> None:
    """Refuse what is the Loi's to do, in words that give none of her secrets away."""
    hero = fight.combatants.get(command.who)
    mine = [each for each in fight.decisions() if each.who == command.who]
    if not (hero and hero.side == "hero" and mine):
        raise Refusal("not_asked", who=command.who)
    if isinstance(command, Action) and mine[0].question != "turn":
        raise Refusal("not_asked", who=command.who)
    named = command.hits if isinstance(command, Advantages) else ()
    for name in (command.target,) if isinstance(command, Attack) else named:
        other = fight.combatants.get(name)
        if not (other and sees(fight, hero.name, other)):
            raise Refusal("unknown_combatant", who=name)
    if isinstance(command, Roll) and command.bonus:
        raise Refusal("forbidden")
    if isinstance(command, Move) and command.to and not (fight.mapped and hero.position):
        raise Refusal("forbidden")
    if isinstance(command, Attack):
        measured = distance_between(fight, hero, fight.combatants[command.target]) is not None
        if command.modifier or (measured and command.distance is not None):
            raise Refusal("forbidden")
