"""What the Loi's page asks of the Rouages that play themselves, besides the API's commands."""

from fastapi import APIRouter

from ...table.requests import Automate, Steer
from ..context import LOI_ONLY, TheTable
from ..forms import Form, Reply
from .ruling import rule

router = APIRouter(dependencies=LOI_ONLY)


@router.post("/rouages/pace")
async def set_pace(table: TheTable, form: Form) -> Reply:
    table.pilot.set_pace(form.text("pace"))
    return {}


@router.post("/rouages/take-over")
async def take_over(table: TheTable, form: Form) -> Reply:
    """It is hers to play from now on. If it would still play with all the others, they stop."""
    who = form.text("who")
    with table.changing():
        rule(table, form, Automate(who, ""))
        if table.pilot.status().playing == who:
            rule(table, form, Steer("stop_rouages"))
    return {}
