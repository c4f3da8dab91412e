"""Who may send what, and whether it comes too late."""

from ..engine.commands import Answer, Direct, Modify, Survive
from ..engine.refusal import Refusal
from ..store.history import History
from ..views.fight import revision_ticket
from ..views.knowledge import known_fight
from ..views.taking_back import take_back_refusal
from ..views.viewer import Viewer
from .requests import Autoplay, Order, Request, TakeBack, Travel


def check_sender(viewer: Viewer, request: Request) -> None:
    command = request.command
    if not viewer.is_loi and not (
        isinstance(command, Answer | Survive | TakeBack) and command.who == viewer.hero
    ):
        raise Refusal("forbidden")


def check_ticket(history: History, request: Request) -> None:
    """A decision's ticket outlives what others do; a correction only needs the right fight."""
    command, ticket = request.command, request.ticket
    if isinstance(command, Answer | Autoplay | Order):
        fresh = ticket == history.ticket(command.who)
    elif isinstance(command, Travel) or (ticket and isinstance(command, Direct | Modify)):
        fresh = ticket == revision_ticket(history)
    else:
        fresh = ticket is None or ticket.startswith(f"{history.id}.")
    if not fresh:
        raise Refusal("stale" if ticket else "ticket_needed")
    if isinstance(command, TakeBack):
        known = known_fight(history.fight, command.who)
        if refusal := take_back_refusal(history, known, command.who):
            raise refusal
