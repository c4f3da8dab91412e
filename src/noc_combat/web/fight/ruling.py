"""Plays what one of the Loi's forms asks of the fight."""

from ...engine.refusal import Refusal
from ...table.board import Board
from ...table.editor import Editor
from ...table.requests import Request, TableCommand
from ...views.viewer import LOI
from ..forms import Fields


def rule(board: Board, form: Fields, command: TableCommand) -> None:
    """A form names the fight that it was opened on, and has an id so that orders count once."""
    request_id = f"{form.text('id')} {command.do}" if form.text("id") else None
    board.submit(LOI, Request(command, request_id, form.text("ticket"), by_page=True))


def check_ticket(board: Board, form: Fields) -> None:
    """For a form that plays no command."""
    if form.text("ticket") and not form.text("ticket").startswith(ticket(board)):
        raise Refusal("stale")


def editor_key(board: Board) -> str:
    """Empty at the table."""
    return board.key if isinstance(board, Editor) else ""


def ticket(board: Board) -> str:
    return f"{board.history.id}."
