"""The Loi's way in, her home page, her screen, and the choice of a language."""

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from ..engine.refusal import Refusal
from ..files.example_words import name_in
from ..text.translator import LANGUAGES, Translator
from ..views.viewer import LOI
from .campaign.models import home_of
from .context import (
    COOKIE_SECONDS,
    LANGUAGE_COOKIE,
    LOI_ONLY,
    T,
    TheTable,
    identify,
    remember,
)
from .fight.live import hub_of
from .forms import Form, Reply
from .rendering import page

router = APIRouter()


@router.get("/loi/{secret}")
async def enter(secret: str, table: TheTable, fight: bool = False) -> Response:
    """Trades the link's secret for a cookie, and takes it out of the address bar."""
    if table.seats.identify(secret) != LOI:
        raise Refusal("wrong_key")
    response = RedirectResponse("/fight" if fight else "/", 303)
    remember(response, table, "loi", secret)
    return response


@router.get("/")
async def home(request: Request, table: TheTable, t: T) -> Response:
    if (viewer := identify(request)) is None:
        raise Refusal("no_key")
    if not viewer.is_loi:
        return RedirectResponse("/play", 303)
    table.library.language = t.language
    return page("home.html", t, home=home_of(table, t), campaign=table.campaign.id)


@router.get("/fight", dependencies=LOI_ONLY)
async def loi_screen(request: Request, table: TheTable, t: T) -> Response:
    if table.current is None:
        return RedirectResponse("/", 303)
    return page("loi.html", t, regions=hub_of(request).regions("loi", LOI, t))


@router.post("/language")
async def choose_language(
    request: Request, table: TheTable, form: Form, response: Response
) -> Reply:
    if (language := form.text("language")) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, language, COOKIE_SECONDS, samesite="lax")
        # Its names are in its log, and on the players' seats.
        name = table.fight.name if table.fight and table.running else ""
        if identify(request) == LOI and name_in(name, language) != name:
            return {"go": "", "say": Translator(language)("example-keeps-names", name=name)}
    return {"go": ""}
