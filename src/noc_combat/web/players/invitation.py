"""The Loi's dialog: opening the table to the network, the invitation, and the seats."""

from dataclasses import dataclass
from functools import lru_cache

import segno
from fastapi import APIRouter, Request
from fastapi.responses import Response
from markupsafe import Markup
from starlette.requests import HTTPConnection

from ..context import LOI_ONLY, T, TheTable, table_of
from ..fight.live import hub_of
from ..forms import Form, Reply
from ..rendering import page
from ..serving.adapters import Adapter
from ..serving.network import is_local, network_of
from .seating import claims_of

router = APIRouter(dependencies=LOI_ONLY)
_DIALOG: Reply = {"dialog": "/dialogs/invite"}


@dataclass(frozen=True, slots=True)
class Attendance:
    """All that the dialog shows, and that may change while it is open."""

    lan: bool
    adapters: list[Adapter]
    visited: dict[str, bool]
    blocked: str
    deserted: bool
    left_phones: bool
    invitation: str
    phones: dict[str, bool]
    free: str
    screens: int


def attendance_of(connection: HTTPConnection) -> Attendance:
    table, network, hub = table_of(connection), network_of(connection), hub_of(connection)
    visited = network.memory.visited
    return Attendance(
        lan=network.lan,
        adapters=network.offered(),
        visited={each.address: each.address in visited for each in network.adapters},
        blocked=", ".join(sorted(each for each, by_port in network.failed.items() if by_port)),
        deserted=network.deserted,
        left_phones=network.has_left_phones,
        invitation=table.seats.invitation,
        phones={hero: hub.connected[hero] > 0 for hero in table.seats.taken()},
        free=", ".join(table.free_heroes()),
        screens=hub.screens,
    )


@router.get("/dialogs/invite")
async def invite(request: Request, table: TheTable, t: T, address: str = "") -> Response:
    """Shows the likeliest address, unless she has picked one that is still there."""
    now, port = attendance_of(request), request.url.port or 80
    picked = next((each for each in now.adapters if each.address == address), None)
    chosen = picked or next(iter(now.adapters), None)
    link = chosen and f"http://{chosen.address}:{port}/join/{now.invitation}"
    code = table.seats.screen_code
    return page(
        "dialogs/invite.html",
        t,
        now=now,
        picked=picked,
        chosen=chosen,
        others=[each for each in now.adapters if each != chosen],
        port=str(port),
        link=link,
        qr=link and _qr_code(link),
        screen_code=f"{code[:3]} {code[3:]}",
        may_close=is_local(request),
    )


@router.post("/network/open")
async def open_network(request: Request) -> Reply:
    network_of(request).set_open(True)
    return _DIALOG


@router.post("/network/close")
async def close_network(request: Request, t: T) -> Reply:
    network_of(request).set_open(False)
    return _DIALOG | {"say": t("invite-now-closed")}


@router.post("/invitation")
async def renew_invitation(request: Request, table: TheTable, form: Form, t: T) -> Reply:
    with table.changing():
        table.seats.renew_invitation()
        if form.flag("screens"):
            table.seats.renew_screen_key()
    claims_of(request).clear()
    request.app.state.guesses.forget()
    return _DIALOG | {"say": t("invite-renewed-all" if form.flag("screens") else "invite-renewed")}


@router.post("/seats/free")
async def free_seat(table: TheTable, form: Form) -> Reply:
    with table.changing():
        table.seats.free(form.text("hero"), "freed")
    return _DIALOG


@lru_cache(maxsize=4)
def _qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, light="#fff"))
