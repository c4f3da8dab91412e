"""The fight that a request wants simulated, and how to notice that it has changed since."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256

from starlette.datastructures import FormData
from starlette.requests import HTTPConnection

from ...engine.fight import Fight
from ...engine.refusal import Refusal
from ...store.codec import to_text
from ...store.patches import to_document
from ...table.board import Board
from ...table.editor import Editor
from ...table.fitting import check_fit
from ...table.starting import party_in
from ...table.table import Table
from ...views.viewer import LOI
from ..context import board_of, table_of
from ..data.library import saved_encounter
from ..forms import Fields

_BETWEEN_LOOKS = 0.15
"""Seconds: the screens are drawn first, and a burst of changes costs one look."""


def subject(table: Table, item: int, board: Board | None = None) -> Fight:
    """The table's fight; or an encounter, with the campaign's heroes if it has any."""
    if item > 0:
        encounter = saved_encounter(table, item)
    elif isinstance(board, Editor):
        encounter = board.encounter
    else:
        return table.history.fight
    if table.campaign.party:
        check_fit(replace(encounter, fiel=0), table.rules)
        return party_in(table, encounter)
    check_fit(encounter, table.rules)
    return Fight.prepare(encounter, table.rules)


def query_of(connection: HTTPConnection) -> Fields:
    return Fields(FormData(connection.query_params))


def subject_of(connection: HTTPConnection) -> Fight:
    """For a connection that is known to be the Loi's."""
    item = min(query_of(connection).integer("item", "count"), 2**31)
    return subject(table_of(connection), item, board_of(connection, LOI))


def digest(fight: Fight) -> str:
    """Figures, stories and proposals carry that of the fight which they are about."""
    return sha256(to_text(to_document(fight)).encode()).hexdigest()[:16]


def check_unchanged(fight: Fight, asked: Fields) -> None:
    if asked.text("digest") != digest(fight):
        raise Refusal("fight_changed")


def present_digest(connection: HTTPConnection) -> str:
    """Or why there is no such fight."""
    try:
        return digest(subject_of(connection))
    except Refusal as refusal:
        return f"{refusal.code} {refusal.details}"


async def until_changed(connection: HTTPConnection, known: str) -> None:
    with _woken(connection) as woken:
        while present_digest(connection) == known:
            woken.clear()
            await woken.wait()
            await asyncio.sleep(_BETWEEN_LOOKS)


@contextmanager
def _woken(connection: HTTPConnection) -> Iterator[asyncio.Event]:
    """By any change to the table, its campaign or an encounter."""
    woken, state = asyncio.Event(), connection.app.state
    listeners = (state.table.listeners, state.editors.listeners)
    for each in listeners:
        each.append(woken.set)
    try:
        yield woken
    finally:
        for each in listeners:
            each.remove(woken.set)
