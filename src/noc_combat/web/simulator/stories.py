"""One of a simulation's runs, played again and told in the journal's cards."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response

from ...simulation.run import replay
from ...simulation.settings import RANGES
from ...table.links import heroes_in
from ...views.chronicle import cards_of
from ..context import LOI_ONLY, T
from ..fight.models.journal import Stretch, Sums
from ..rendering import page
from .asking import at_asked_distance, read_settings
from .subject import check_unchanged, query_of, subject_of

MOST_EVENTS = 1500
router = APIRouter(dependencies=LOI_ONLY)


@router.get("/simulator/story")
async def run_story(
    request: Request, t: T, run: Annotated[int, Query(ge=0, le=RANGES["runs"][1])]
) -> Response:
    asked, fight = query_of(request), subject_of(request)
    check_unchanged(fight, asked)
    played, settings = at_asked_distance(fight, asked), read_settings(asked)
    told = await asyncio.to_thread(replay, played, settings, run, MOST_EVENTS)
    cards = [
        (deed, Sums([Stretch([fact.line for fact in deed.facts])]))
        for deed in cards_of(told.events, t)
    ]
    fallen = [each.name for each in heroes_in(told.end) if each.out]
    return page(
        "simulator/story.html",
        t,
        cards=cards,
        ending=(told.end.winner or "nobody") if told.whole else "cut",
        rounds=told.end.round,
        fallen=fallen,
    )
