"""The whole journal, and what a live screen asks for: older cards, and a card's sums."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import Response

from ...table import backdrop
from ...views.chronicle import chronicle
from ...views.fight import revision_ticket
from ...views.viewer import LOI
from ..context import LOI_ONLY, Sender, T, TheTable
from ..rendering import page
from .models.journal import sums_of

Rank = Annotated[int, Query(ge=0)]
router = APIRouter()


@router.get("/journal", dependencies=LOI_ONLY)
async def whole_journal(table: TheTable, t: T) -> Response:
    history = table.history
    deeds = chronicle(history, LOI, t.language).deeds
    return page(
        "journal.html",
        t,
        history=history,
        has_picture=backdrop.laid(table) is not None,
        cards=[(deed, sums_of(deeds, deed.rank, history)) for deed in deeds],
        ticket=revision_ticket(history),
        campaign=table.campaign.id,
    )


@router.get("/journal/cards")
async def cards(table: TheTable, viewer: Sender, t: T, start: Rank = 0, end: Rank = 0) -> Response:
    deeds = chronicle(table.history, viewer, t.language).deeds
    return page("journal/cards.html", t, deeds=deeds[start:end])


@router.get("/journal/sums")
async def sums(table: TheTable, viewer: Sender, t: T, rank: Rank = 0) -> Response:
    """204 if that card is gone: the live connection is taking it away."""
    deeds = chronicle(table.history, viewer, t.language).deeds
    if rank >= len(deeds):
        return Response(status_code=204)
    return page("journal/sums.html", t, sums=sums_of(deeds, rank, table.history))
