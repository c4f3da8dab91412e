"""Starting, resuming, abandoning and binning the campaign's fights."""

from fastapi import APIRouter
from fastapi.responses import Response

from ...engine.encounter import Encounter
from ...engine.refusal import Refusal
from ...files.example_words import in_language
from ...files.examples import EXAMPLES, example
from ...table import heroes, starting
from ...table.fitting import check_fit
from ...table.table import Table
from ..context import LOI_ONLY, RowId, T, TheTable
from ..forms import HOME, TO_THE_FIGHT, Form, Reply
from ..rendering import page
from .models import fight_rows

router = APIRouter(dependencies=LOI_ONLY)


@router.get("/fights")
async def every_fight(table: TheTable, t: T) -> Response:
    kept, binned = (fight_rows(table, deleted=deleted) for deleted in (False, True))
    return page("fights.html", t, fights=kept, binned=binned, campaign=table.campaign.id)


@router.post("/fights/example")
async def start_example(table: TheTable, t: T) -> Reply:
    check_fit(encounter := in_language(example(EXAMPLES[0]), t.language), table.rules)
    starting.alone(table, encounter, begin=True)
    return TO_THE_FIGHT


@router.post("/fights/new")
async def start_blank(table: TheTable) -> Reply:
    starting.with_heroes(table, Encounter())
    return TO_THE_FIGHT


@router.post("/interlude")
async def rest(table: TheTable) -> Reply:
    table.rest()
    return TO_THE_FIGHT


@router.post("/fights/{fight_id}/resume")
async def resume(fight_id: RowId, table: TheTable) -> Reply:
    starting.resume(table, fight_id)
    return TO_THE_FIGHT


@router.post("/fights/{fight_id}/reload")
async def reload_weapons(fight_id: RowId, table: TheTable) -> Reply:
    _check_on_table(table, fight_id)
    heroes.reload_weapons(table)
    return {}


@router.post("/fights/{fight_id}/catch-up")
async def catch_up(fight_id: RowId, table: TheTable) -> Reply:
    _check_on_table(table, fight_id)
    starting.catch_up(table)
    return {}


@router.post("/fights/{fight_id}/prevail")
async def prevail(fight_id: RowId, table: TheTable) -> Reply:
    _check_on_table(table, fight_id)
    starting.prevail(table)
    return {}


@router.get("/dialogs/abandon")
async def abandon_dialog(table: TheTable, t: T) -> Response:
    saved = table.saved_fight(table.history.id)
    return page("dialogs/abandon.html", t, fight=saved, holds=table.holds(table.history))


@router.post("/fights/{fight_id}/abandon")
async def abandon(fight_id: RowId, table: TheTable, t: T) -> Reply:
    table.abandon(fight_id)
    return HOME | {"say": t("abandon-done")}


@router.post("/fights/{fight_id}/bin")
async def bin_fight(fight_id: RowId, table: TheTable, form: Form) -> Reply:
    table.set_deleted(fight_id, form.flag("deleted"))
    return {"go": "/fights"}


@router.post("/carry")
async def choose_carry(table: TheTable, form: Form) -> Reply:
    """Without the flag, the next fight that comes from a file starts as the file has it."""
    table.switch("carry", form.flag("carry"))
    return {}


def _check_on_table(table: Table, fight_id: int) -> None:
    if table.history.id != fight_id:
        raise Refusal("stale")
