"""The shared screen's way in: by the invitation, or by a code typed with a remote."""

import math
import secrets

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from ...engine.refusal import Refusal
from ...text.translator import Translator
from ...views.viewer import GUEST
from ..context import T, TheTable, held_key, identify, remember
from ..fight.live import hub_of
from ..forms import Form
from ..rendering import page
from ..serving.errors import is_navigating
from ..serving.guesses import Guesses

router = APIRouter()


@router.get("/screen")
async def shared_screen(request: Request, table: TheTable, t: T) -> Response:
    if (viewer := identify(request)) is None:
        if not is_navigating(request):
            raise Refusal("no_key")
        return _code_page(t, 401, t("code-dismissed") if held_key(request, "screen") else "")
    response = page("shared.html", t, regions=hub_of(request).regions("shared", GUEST, t))
    if viewer == GUEST:
        remember(response, table, "screen", table.seats.screen_key)
    return response


@router.get("/tv")
@router.get("/TV")
async def ask_code(request: Request, t: T) -> Response:
    return RedirectResponse("/screen", 303) if identify(request) else _code_page(t)


@router.post("/tv")
async def enter_code(request: Request, table: TheTable, form: Form, t: T) -> Response:
    guesses: Guesses = request.app.state.guesses
    sender = request.client.host if request.client else ""
    if seconds := guesses.wait(sender):
        refused = _code_page(t, 429, t("code-wait", minutes=math.ceil(seconds / 60)))
        refused.headers["Retry-After"] = str(seconds)
        return refused
    digits = "".join(each for each in form.text("code") if each in "0123456789")
    if not secrets.compare_digest(digits, table.seats.screen_code):
        guesses.note_wrong(sender)
        return _code_page(t, 401, t("code-wrong"))
    response = RedirectResponse("/screen", 303)
    remember(response, table, "screen", table.seats.screen_key)
    return response


def _code_page(t: Translator, status: int = 200, failure: str = "") -> Response:
    return page("screen_code.html", t, status, failure=failure)
