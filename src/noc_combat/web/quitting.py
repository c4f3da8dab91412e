"""The Loi closes the table from her page."""

from fastapi import APIRouter, Request
from fastapi.responses import Response

from .context import LOI_ONLY, T
from .forms import Reply
from .rendering import page

router = APIRouter(dependencies=LOI_ONLY)


@router.get("/dialogs/quit")
async def quit_dialog(t: T) -> Response:
    return page("dialogs/quit.html", t)


@router.post("/quit")
async def quit_table(request: Request) -> Reply:
    """The server finishes what it is answering, this included."""
    state = request.app.state
    await state.hub.close()
    await state.editors_hub.close()
    state.stop()
    return {"closed": ""}
