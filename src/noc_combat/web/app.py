"""Puts the web application together."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from ..table.claims import Claims
from ..table.editors import Editors
from ..table.table import Table
from . import home, quitting
from .api import v1
from .campaign import campaigns, fights, heroes, portraits
from .data import backups, bins, keeping, library, transfers
from .encounters import opening, page as editor_page
from .fight import (
    advice,
    cards,
    corrections,
    journal,
    live,
    perils,
    quick,
    recovery,
    steering,
    trials,
)
from .fight.metronome import Metronome
from .map import building, gestures, picture_file, scenery
from .players import invitation, reception, seating, television
from .printing import pages as printing
from .rules import help as help_page, pages as rules_pages
from .serving import errors
from .serving.guard import Guard
from .serving.guesses import Guesses
from .serving.network import Network
from .simulator import editor_gauge, estimating, stories, tuner
from .simulator.slot import Slot

ROUTERS = (
    home,
    live,
    v1,
    cards,
    advice,
    journal,
    fights,
    heroes,
    portraits,
    campaigns,
    invitation,
    seating,
    television,
    reception,
    corrections,
    quick,
    steering,
    trials,
    perils,
    recovery,
    scenery,
    building,
    gestures,
    picture_file,
    rules_pages,
    help_page,
    library,
    opening,
    editor_page,
    keeping,
    transfers,
    backups,
    bins,
    printing,
    estimating,
    stories,
    editor_gauge,
    tuner,
    quitting,
)


def create_app(
    table: Table, network: Network | None = None, language: str | None = None
) -> FastAPI:
    """`language` overrides what browsers ask for."""
    app = FastAPI(
        title="noc-combat",
        version="1",
        summary="Sit at a NOC table: read the fight and answer its decisions.",
        openapi_url="/api/v1/openapi.json",
        docs_url=None,  # FastAPI's own pages load from the internet
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.table = table
    app.state.network = network = network or Network(table.database)
    app.state.language = language
    app.state.hub, app.state.metronome = live.Hub(table), Metronome(table)
    app.state.editors, app.state.editors_hub = Editors(table), live.Hub(table)
    app.state.editors.listeners.append(app.state.editors_hub.wake)
    network.listeners += [app.state.hub.wake, app.state.editors_hub.wake]
    app.state.claims, app.state.guesses = Claims(table), Guesses()
    app.state.imports = {}
    app.state.simulation = Slot()
    app.state.stop = lambda: None  # whoever serves it says how
    errors.install(app)
    # Some Windows registries call .js plain text, and browsers then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    # FastAPI builds each router when a request first reaches it: the first page's comes first.
    for module in ROUTERS:
        app.include_router(module.router, include_in_schema=module is v1)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, network=network)
    return app
