"""Templates, in each language."""

import asyncio
from collections import deque
from collections.abc import Hashable
from functools import cache, lru_cache, partial
from pathlib import Path

from fastapi.responses import HTMLResponse, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pydantic_core import to_json

from ..store.library import kind_of
from ..table.requests import TableCommand
from ..text.happenings import mark_text
from ..text.sheets import condition_text, values_text
from ..text.translator import Translator
from ..views.gists import gist_of
from . import assets, tags, widgets
from .templating import PlainMessages, QuickEnvironment, as_markup

_LIVE_FOLDERS = ("journal/", "lineup/", "parts/", "regions/", "slips/", "tv/")
_AFTER_FIRST_DRAWING, _BETWEEN_TWO = 0.1, 0.002
"""Seconds."""


@cache
def _environment(language: str) -> Environment:
    environment = QuickEnvironment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=[PlainMessages],
    )
    environment.get_template = cache(environment.get_template)  # type: ignore[method-assign]
    t = Translator(language)
    environment.globals.update(
        t=t,
        fragment=partial(fragment, t),
        sheets_of=assets.sheets_of,
        scripts_of=assets.scripts_of,
        gist_of=partial(gist_of, t=t),
        kind_of=kind_of,
        thrown=widgets.thrown,
        cast_text=widgets.cast_text,
        profile_text=partial(widgets.profile_text, t),
        state_tags=partial(tags.state_tags, t),
        tags=partial(tags.tags, t),
        tags_text=partial(tags.tags_text, t),
        mark_text=partial(mark_text, t=t),
        condition_text=partial(condition_text, t=t),
        values_text=partial(values_text, t=t),
        weapon_text=partial(widgets.weapon_text, t),
    )
    environment.filters.update(command=_command_json)
    return environment


@cache
def compile_ahead(language: str) -> None:
    """The live screens' templates, between other work: or else the first attack waits for them."""
    environment, loop = _environment(language), asyncio.get_running_loop()
    names = environment.list_templates(filter_func=lambda name: name.startswith(_LIVE_FOLDERS))

    def compile_one() -> None:
        if names:
            environment.get_template(names.pop())
            loop.call_later(_BETWEEN_TWO, compile_one)

    loop.call_later(_AFTER_FIRST_DRAWING, compile_one)


def render(template: str, t: Translator, /, **context: object) -> str:
    return _environment(t.language).get_template(template).render(context)


def fragment(t: Translator, template: str, slot: Hashable = None, /, **context: object) -> Markup:
    """Like `render`, but remembered: most of a screen is the same from one viewer, and one
    command, to the next. `slot` tells apart the fragments that one template draws at a time."""
    recent = _recent(t.language, template, slot)
    for known, html in recent:
        if known == context:
            return html
    recent.appendleft((context, html := as_markup(render(template, t, **context))))
    return html


@lru_cache(maxsize=4096)
def _recent(*_key: Hashable) -> deque[tuple[dict[str, object], Markup]]:
    return deque(maxlen=3)


def page(template: str, t: Translator, status: int = 200, /, **context: object) -> HTMLResponse:
    return HTMLResponse(render(template, t, **context), status)


def picture_response(media_type: str, data: bytes) -> Response:
    """For an address that holds the picture's digest, and so never means another."""
    headers = {"Cache-Control": "private, max-age=31536000"}
    return Response(data, media_type=media_type, headers=headers)


def _command_json(command: TableCommand | dict[str, object]) -> str:
    """A command as the API takes it; the template escapes it like any other text."""
    return to_json(command).decode()
