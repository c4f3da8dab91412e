"""A phone's way in: the invitation, the choice of a hero, and the player's screen."""

from fastapi import APIRouter, Request, WebSocket
from fastapi.responses import RedirectResponse, Response
from starlette.requests import HTTPConnection

from ...engine.refusal import Refusal
from ...table.claims import Claims
from ...table.notices import Notice
from ...table.portraits import portraits
from ...text.translator import Translator
from ...views.viewer import GUEST, Viewer
from ..context import (
    Invited,
    T,
    TheTable,
    forget,
    held_key,
    identify,
    is_invited,
    remember,
    seat_keys,
    table_of,
    translator_of,
)
from ..fight.live import changed_regions, hub_of, serve, viewer_for
from ..forms import Form, Reply
from ..rendering import page, render

router = APIRouter()
_AGAIN: Reply = {"go": "/seats"}
"""The page's live connection only knows the cookies that it was opened with."""


def claims_of(connection: HTTPConnection) -> Claims:
    claims: Claims = connection.app.state.claims
    return claims


@router.get("/join/{invitation}")
async def join(request: Request, invitation: str, table: TheTable) -> Response:
    """An old link still leads whoever has a key of their own to their place."""
    response = RedirectResponse("/play", 303)
    if table.seats.is_invitation(invitation):
        remember(response, table, "guest", invitation)
    elif not (identify(request, ("player", "guest")) or _notice(request)):
        raise Refusal("wrong_key")
    return response


@router.get("/play")
async def player_screen(request: Request, t: T) -> Response:
    if (viewer := viewer_for(request, "player")) is None:
        return RedirectResponse("/seats", 303)
    regions = hub_of(request).regions("player", viewer, t)
    return page("player.html", t, regions=regions, hero=viewer.hero)


@router.get("/seats")
async def choose_hero(request: Request, t: T) -> Response:
    if _is_expected(request):
        return page("seats.html", t, 200 if is_invited(request) else 401, heroes=_list(request, t))
    if identify(request):
        return RedirectResponse("/screen", 303)
    raise Refusal("no_key")


@router.websocket("/seats/live")
async def live_heroes(socket: WebSocket) -> None:
    t = translator_of(socket)
    changes = changed_regions(lambda _: {"heroes": _list(socket, t)})
    await serve(socket, hub_of(socket), lambda: GUEST if _is_expected(socket) else None, changes)


@router.post("/seats")
async def take_seat(
    request: Request, table: TheTable, _: Invited, form: Form, response: Response
) -> Reply:
    seated = identify(request, ("player",))
    key = table.take_seat(form.text("hero"), seated.hero if seated else None)
    claims_of(request).withdraw(held_key(request, "player"))
    remember(response, table, "player", key)
    return {"go": "/play"}


@router.post("/seats/claim")
async def claim_seat(
    request: Request, table: TheTable, _: Invited, form: Form, response: Response
) -> Reply:
    key = claims_of(request).make(form.text("hero"), held_key(request, "player"))
    remember(response, table, "player", key)
    return _AGAIN


@router.post("/seats/withdraw")
async def withdraw_claim(
    request: Request, table: TheTable, _: Invited, response: Response
) -> Reply:
    claims_of(request).withdraw(key := held_key(request, "player"))
    if not table.seats.hero_of(key):
        forget(response, table, "player")
    return _AGAIN


def _is_expected(connection: HTTPConnection) -> bool:
    """A phone that had a seat is told what became of it, even if its invitation is too old."""
    return is_invited(connection) or _notice(connection) is not None


def _notice(connection: HTTPConnection) -> Notice | None:
    seats, key = table_of(connection).seats, held_key(connection, "player")
    if notice := seats.notices.of(key):
        return notice
    if seats.hero_of(key) or claims_of(connection).of(key):
        return None
    if any(map(seats.is_seated_elsewhere, seat_keys(connection))):
        return Notice("elsewhere")
    return Notice("lapsed") if key and is_invited(connection) else None


def _list(connection: HTTPConnection, t: Translator) -> str:
    table, invited = table_of(connection), is_invited(connection)
    viewer: Viewer = identify(connection, ("player",)) or identify(connection) or GUEST
    faces, taken = portraits(table, viewer), table.seats.taken()
    names = [name for name in table.playable_heroes() if invited and name != viewer.hero]
    claim = claims_of(connection).of(held_key(connection, "player"))
    return render(
        "parts/heroes_to_play.html",
        t,
        invited=invited,
        hero=viewer.hero,
        notice=_notice(connection),
        claimed=claim and claim.hero,
        free=[(name, faces[name]) for name in names if name not in taken],
        taken=[(name, faces[name]) for name in names if name in taken],
    )
