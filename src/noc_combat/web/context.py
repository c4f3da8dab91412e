"""What a request brings with it: the table, the sender's key, and their language."""

from typing import Annotated, Literal

from fastapi import Depends, Path, Query, Response
from starlette.requests import HTTPConnection

from ..engine.refusal import Refusal
from ..table.board import Board
from ..table.editors import Editors
from ..table.table import Table
from ..text.translator import LANGUAGES, Translator
from ..views.viewer import Role, Viewer

ROLES: tuple[Role, ...] = ("loi", "player", "guest")
Holder = Role | Literal["screen"]
"""Each has a cookie of its own. A screen is a guest who can't take a seat."""
LANGUAGE_COOKIE = "noc_language"
COOKIE_SECONDS = 400 * 24 * 3600


def table_of(connection: HTTPConnection) -> Table:
    table: Table = connection.app.state.table
    return table


def editors_of(connection: HTTPConnection) -> Editors:
    editors: Editors = connection.app.state.editors
    return editors


def board_of(connection: HTTPConnection, viewer: Viewer) -> Board:
    """The table, unless the request comes from an encounter's page, which is the Loi's alone."""
    key = connection.headers.get("x-noc-encounter") or connection.query_params.get("encounter")
    if not key:
        return table_of(connection)
    if not viewer.is_loi:
        raise Refusal("forbidden")
    return editors_of(connection).find(key)


def translator_of(connection: HTTPConnection) -> Translator:
    """The language picked in the page, else `--lang`, else the browser's, else French."""
    accepted = connection.headers.get("accept-language", "").lower().split(",")
    wishes = [
        connection.cookies.get(LANGUAGE_COOKIE),
        connection.app.state.language,
        *(each.strip()[:2] for each in accepted),
    ]
    return Translator(next((wish for wish in wishes if wish in LANGUAGES), LANGUAGES[0]))


def identify(connection: HTTPConnection, roles: tuple[Role, ...] = ROLES) -> Viewer | None:
    """By bearer token, or by the first of those roles' cookies that holds a good key."""
    holders: tuple[Holder, ...] = (*roles, "screen") if "guest" in roles else roles
    viewers = map(table_of(connection).seats.identify, _keys(connection, holders))
    return next((viewer for viewer in viewers if viewer and viewer.role in roles), None)


def sender_of(connection: HTTPConnection) -> Viewer:
    """A player's page says so, in case the Loi has opened it in her own browser."""
    as_player = connection.headers.get("x-noc-screen") == "player"
    if viewer := identify(connection, ("player",) if as_player else ROLES):
        if viewer.is_loi:
            table_of(connection).library.language = translator_of(connection).language
        return viewer
    raise Refusal("no_key")


def is_invited(connection: HTTPConnection) -> bool:
    """It has a key that may take a seat: any but the screens'."""
    seats = table_of(connection).seats
    keys = _keys(connection, ROLES)
    return any(seats.identify(key) and not seats.is_screen_key(key) for key in keys)


def held_key(connection: HTTPConnection, holder: Holder) -> str:
    """What that cookie holds, good or not."""
    return connection.cookies.get(_cookie(table_of(connection), holder), "")


def seat_keys(connection: HTTPConnection) -> list[str]:
    """Those of every campaign, good or not."""
    prefix = f"noc_{table_of(connection).seats.table_id}_player"
    return [key for name, key in connection.cookies.items() if name.startswith(prefix)]


def remember(response: Response, table: Table, holder: Holder, key: str) -> None:
    response.set_cookie(_cookie(table, holder), key, COOKIE_SECONDS, httponly=True, samesite="lax")


def forget(response: Response, table: Table, holder: Holder) -> None:
    response.delete_cookie(_cookie(table, holder))


def _keys(connection: HTTPConnection, holders: tuple[Holder, ...]) -> list[str]:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    bearer = scheme.lower() == "bearer"
    keys = [token] if bearer else [held_key(connection, each) for each in holders]
    return [key for key in keys if key]


def _cookie(table: Table, role: Holder) -> str:
    # Cookies ignore the port, so two tables on one machine need different names.
    name, campaign = f"noc_{table.seats.table_id}_{role}", table.campaign.id
    # One phone may have a seat in each campaign. The first keeps the name that format 1 gave.
    return f"{name}_{campaign}" if role == "player" and campaign != 1 else name


# FastAPI runs plain functions in other threads, and the table belongs to the event loop's.
async def _table(connection: HTTPConnection) -> Table:
    return table_of(connection)


async def _translator(connection: HTTPConnection) -> Translator:
    return translator_of(connection)


async def _viewer(connection: HTTPConnection) -> Viewer:
    return sender_of(connection)


async def _invited(
    connection: HTTPConnection, viewer: Annotated[Viewer, Depends(_viewer)]
) -> Viewer:
    if not is_invited(connection):
        raise Refusal("wrong_key")
    return viewer


async def _editors(connection: HTTPConnection) -> Editors:
    return editors_of(connection)


async def _board(connection: HTTPConnection) -> Board:
    return board_of(connection, sender_of(connection))


async def _origin(connection: HTTPConnection) -> tuple[Board, Viewer, bool]:
    viewer = sender_of(connection)
    return board_of(connection, viewer), viewer, "x-noc-screen" in connection.headers


async def _loi_only(
    connection: HTTPConnection, viewer: Annotated[Viewer, Depends(_viewer)]
) -> None:
    """And never from a page that still shows a campaign that she has left."""
    if not viewer.is_loi:
        raise Refusal("forbidden")
    if connection.headers.get("x-noc-campaign", "") not in (
        "",
        str(table_of(connection).campaign.id),
    ):
        raise Refusal("other_campaign")


TheTable = Annotated[Table, Depends(_table)]
TheBoard = Annotated[Board, Depends(_board)]
TheEditors = Annotated[Editors, Depends(_editors)]
T = Annotated[Translator, Depends(_translator)]
Sender = Annotated[Viewer, Depends(_viewer)]
Invited = Annotated[Viewer, Depends(_invited)]
Origin = Annotated[tuple[Board, Viewer, bool], Depends(_origin)]
"""Of a command: its board, its sender, and whether it comes from one of our pages."""
RowId = Annotated[int, Path(ge=1, le=2**31)]
OptionalRowId = Annotated[int, Query(ge=0, le=2**31)]
LOI_ONLY = [Depends(_loi_only)]
