"""A player asks what the tactics would do."""

from fastapi import APIRouter
from fastapi.responses import Response

from ...engine.refusal import Refusal
from ...views.advice import advice_for
from ..context import Sender, T, TheTable
from ..rendering import page

router = APIRouter()


@router.get("/advice")
async def advise(table: TheTable, viewer: Sender, t: T, ticket: str) -> Response:
    history, hero = table.history, viewer.hero
    if hero is None:
        raise Refusal("forbidden")
    if not (advice := ticket == history.ticket(hero) and advice_for(history.fight, hero, t)):
        raise Refusal("stale")
    return page("parts/advice.html", t, advice=advice)
