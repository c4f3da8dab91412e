"""Templates, in each language."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from itertools import groupby
from json import dumps
from operator import attrgetter
from pathlib import Path

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..engine import armoury, combatants, dice, limits
from ..files.notation import damage_text, traits_text
from ..table.orders import Order
from ..text.translator import Translator


@cache
def _environment(language: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        t=Translator(language),
        armoury=armoury,
        combatants=combatants,
        dice=dice,
        limits=limits,
        damage_text=damage_text,
        traits_text=traits_text,
        opposed=_opposed,
    )
    environment.filters.update(order=_order_json, grouped=_grouped)
    return environment


def render(template: str, t: Translator, /, **context: object) -> str:
    return _environment(t.language).get_template(template).render(context)


def page(template: str, t: Translator, status: int = 200, /, **context: object) -> HTMLResponse:
    return HTMLResponse(render(template, t, **context), status)


def _order_json(order: Order | dict[str, object]) -> str:
    """A command as the API takes it; the template escapes it like any other text."""
    return dumps(order if isinstance(order, dict) else asdict(order), ensure_ascii=False)


def _grouped(items: Iterable[object], attribute: str) -> list[tuple[object, list[object]]]:
    """Jinja's `groupby`, without its sorting."""
    return [(key, list(group)) for key, group in groupby(items, attrgetter(attribute))]


def _opposed(side: str) -> tuple[str, ...]:
    """The sides whose members are listed first as targets."""
    if side in combatants.PARTY:
        return ("enemy",)
    return combatants.PARTY if side == "enemy" else combatants.SIDES
