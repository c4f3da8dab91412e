"""Serves the map's picture: whole to the Loi, and to everyone else without what is veiled."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.responses import Response

from ...engine.refusal import Refusal
from ...files.masking import masked
from ...files.pictures import PictureFile
from ...store import fights, images
from ...store.images import Picture
from ...table.board import Board
from ...views.knowledge import known_fight
from ...views.pictures import Share, shown_picture, veiled_shares
from ...views.viewer import GUEST
from ..context import Sender, TheBoard
from ..rendering import picture_response

_MOST_COPIES = 4
_Copies = dict[tuple[str, tuple[Share, ...]], asyncio.Future[PictureFile]]
router = APIRouter()


@router.get("/picture/{digest}")
async def get_picture(digest: str, request: Request, board: TheBoard, viewer: Sender) -> Response:
    """The Loi may have either, since her browser may show the shared screen too."""
    history = board.current
    if history is None or (laid := fights.picture(board.database, history.id)) is None:
        raise Refusal("not_found")
    if viewer.is_loi and digest == laid.digest:
        return picture_response(*_file(board, laid))
    shown = shown_picture(history, GUEST, laid)
    if not (shown and shown.digest == digest and known_fight(history.fight, viewer.hero).mapped):
        raise Refusal("not_found")
    if shown == laid:
        return picture_response(*_file(board, laid))
    copy = await _veiled_copy(request, board, laid)
    # After a restart this address may mean another picture, so the browser asks each time.
    headers = {"Cache-Control": "private, no-cache", "ETag": f'"{images.digest_of(copy.data)}"'}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(copy.data, media_type=copy.media_type, headers=headers)


def _file(board: Board, laid: Picture) -> tuple[str, bytes]:
    if (found := images.file(board.database, laid.digest)) is None:
        raise Refusal("not_found")
    return found


async def _veiled_copy(request: Request, board: Board, laid: Picture) -> PictureFile:
    """Every screen asks at the same moment, and they all wait for one copy."""
    state, boxes = request.app.state, veiled_shares(laid, board.history.fight.veils)
    copies: _Copies = getattr(state, "veiled_copies", {})
    state.veiled_copies, key = copies, (laid.digest, boxes)
    if key not in copies:
        if len(copies) >= _MOST_COPIES:
            del copies[next(iter(copies))]
        copies[key] = asyncio.ensure_future(asyncio.to_thread(masked, _file(board, laid)[1], boxes))
    return await asyncio.shield(copies[key])
