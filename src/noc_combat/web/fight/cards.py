"""A decision's card, drawn again as its controls stand, so that its odds follow them."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import Response

from ...views.cards import MOST_HITS_ON_A_CARD, Controls
from ..context import Sender, T, TheTable
from ..rendering import page
from .models.card import card_of

router = APIRouter()


@router.get("/card")
async def card(
    table: TheTable,
    viewer: Sender,
    t: T,
    who: str,
    ticket: str,
    weapon: str | None = None,
    distance: Annotated[float | None, Query(ge=0, allow_inf_nan=False)] = None,
    bonus: int = 0,
    spread: int | None = None,
    indexes: Annotated[list[int] | None, Query()] = None,
    hits: Annotated[list[str] | None, Query(max_length=MOST_HITS_ON_A_CARD)] = None,
) -> Response:
    """204 once the decision is no longer pending: the live connection is bringing the next."""
    controls = Controls(weapon, bonus, tuple(indexes or ()), spread, tuple(hits or ()), distance)
    seen = table.screen_view(viewer, t, {who: controls})
    for asked in seen.cards if seen else ():
        if seen and (asked.decision.who, asked.decision.ticket) == (who, ticket):
            return page("parts/card.html", t, card=card_of(asked, seen.view, t, viewer.is_loi, {}))
    return Response(status_code=204)
