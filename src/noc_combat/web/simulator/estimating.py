"""« Jauger »: its dialog, and the connection that brings its estimates as they improve."""

from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter, Request, WebSocket
from fastapi.responses import Response

from ...engine.fight import Fight
from ...simulation.report import Report
from ...simulation.run import reports_by
from ...simulation.starting_fight import stage, typical_enemy, what_if
from ...table.editor import Editor
from ..context import LOI_ONLY, OptionalRowId, T, TheBoard, TheTable, translator_of
from ..rendering import page, render
from .asking import PLAY_KEYS, at_asked_distance, read_settings, settings_boxes, tactics_text
from .estimates import estimates_of
from .slot import slot_of
from .streaming import serve_the_loi, stream, watch
from .subject import digest, query_of, subject

router = APIRouter()


@router.get("/dialogs/simulate", dependencies=LOI_ONLY)
async def simulate_dialog(
    table: TheTable, board: TheBoard, t: T, item: OptionalRowId = 0
) -> Response:
    fight = subject(table, item, board)
    against = "gauge-party" if table.campaign.party else "gauge-own-heroes"
    return page(
        "dialogs/simulate.html",
        t,
        item=item,
        name=fight.name,
        settings=settings_boxes(fight),
        tunable=fight.phase == "preparation",
        against=against if item or isinstance(board, Editor) else "",
    )


@router.post("/simulator/warm", dependencies=LOI_ONLY, status_code=204)
async def warm(request: Request) -> None:
    """Her pointer is on a button that would need the workers."""
    slot_of(request).warm()


@router.websocket("/simulator")
async def simulate(socket: WebSocket) -> None:
    await serve_the_loi(socket, partial(stream, _estimate))


@router.websocket("/simulator/watch")
async def watch_subject(socket: WebSocket) -> None:
    await serve_the_loi(socket, watch)


async def _estimate(socket: WebSocket, fight: Fight) -> None:
    asked, t = query_of(socket), translator_of(socket)
    settings, played = read_settings(asked), at_asked_distance(fight, asked)
    variants = what_if(played) if asked.flag("what_if") else {0: played}
    enemy = typical_enemy(played)
    reports: dict[int, Report | None] = dict.fromkeys(variants)
    again = {key: asked.text(key) for key in ("item", *PLAY_KEYS)}
    stories = urlencode(again | {"seed": settings.seed, "digest": (known := digest(fight))})
    about = {"stories": stories, "digest": known, "tactics": tactics_text(settings, t)}

    async def tell(change: int, report: Report) -> None:
        reports[change] = report
        shown = estimates_of(reports, enemy, t)
        await socket.send_text(render("simulator/report.html", t, estimates=shown, **about))

    async with slot_of(socket).taken() as workers:
        for change in sorted(variants, key=abs):
            start, placed = stage(variants[change], settings.start_distance)
            work = partial(reports_by, start=start, settings=settings, placed=placed)
            await workers.follow(work, partial(tell, change))
