"""Corrections from the order of play, to one row or to several, each of which is one undo."""

import json
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import Response

from ...engine.combatants import Combatant
from ...engine.commands import Command, Correct, Enter, Remove
from ...engine.fight import Fight
from ...engine.refusal import Refusal
from ...files.parsing.values import tidy
from ...store.fights import was_played
from ...table import batches
from ..context import LOI_ONLY, T, TheBoard
from ..forms import Fields, Form, Reply, build
from ..rendering import page
from ..sheets.arrival import arrival_box, read_arrival
from .models.quick import Quick
from .ruling import check_ticket, ticket

_SETTABLE = (*batches.COUNTS, "hidden", "cover", "group", "arrives", "automatic", "withdrawn")
router = APIRouter(dependencies=LOI_ONLY)


@router.get("/rows")
async def panel(board: TheBoard, t: T, who: Annotated[list[str], Query()]) -> Response:
    """204 once they have all left the fight."""
    fight = board.history.fight
    chosen = [each for each in fight.combatants.values() if each.name in who]
    if not chosen:
        return Response(status_code=204)
    quick = Quick(fight, chosen, board.history.role)
    arrival = arrival_box(quick.shared["arrives"], fight.round)
    return page("lineup/quick.html", t, quick=quick, arrival=arrival, ticket=ticket(board))


@router.post("/rows")
async def change(board: TheBoard, form: Form) -> Reply:
    """`key` is set to `value`, or moved `by` so much; "remove" and "enter" need neither."""
    check_ticket(board, form)
    history = board.history
    request = json.dumps([history.id, "rows", form.text("id")]) if form.text("id") else None
    if request and was_played(board.database, request):
        return {}
    chosen = [history.fight.find(name) for name in dict.fromkeys(form.texts("who"))]
    if not chosen:
        raise Refusal("nobody_named")
    with board.step(history, request) as draft:
        for command in _commands(history.fight, chosen, form):
            draft.carry_out(command)
    return {}


def _commands(fight: Fight, chosen: list[Combatant], form: Fields) -> Sequence[Command]:
    key, value = form.text("key"), tidy(form.text("value"))
    if key == "enter":
        return [Enter(each.name) for each in chosen]
    if key == "shown_as":
        return batches.shown_as(fight, chosen, value)
    # The one whose turn it is goes last, so that no turn begins for another who is leaving.
    chosen = sorted(chosen, key=lambda each: each.name == fight.active)
    if key == "remove":
        return [Remove(each.name) for each in chosen]
    if key in batches.COUNTS and form.has("by"):
        return batches.shifted(chosen, key, form.integer("by", key))
    if key not in _SETTABLE:
        raise Refusal("malformed", place="key", why="literal_error")
    wanted = read_arrival(form, "value") if key == "arrives" else value
    corrections = [(each, build(Correct, {"who": each.name, key: wanted})) for each in chosen]
    return [new for each, new in corrections if getattr(new, key) != getattr(each, key)]
