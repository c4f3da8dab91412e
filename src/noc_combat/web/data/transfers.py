"""Files in and out: import with its preview, and exports."""

import re
from secrets import token_urlsafe
from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import Response
from starlette.concurrency import run_in_threadpool

from ...engine.combatants import SIDES, Character
from ...engine.refusal import Refusal
from ...engine.weapons import Weapon
from ...files import packs
from ...files.exporting import importable
from ...files.fights.writing import encounter_file, remark
from ...files.limits import MAX_MAP_BYTES
from ...files.reading import MAX_FILE_BYTES
from ...files.spreadsheets.workbook import library_workbook, template_workbook
from ...store.backup import SUFFIX
from ...store.history import History
from ...table import exports, importing, packing, shelving
from ...table.campaign import Campaign
from ...table.fitting import with_house_rules
from ...table.importing import Destination, Import
from ..campaign.models import campaign_name
from ..context import LOI_ONLY, RowId, T, TheBoard, TheTable
from ..fight.ruling import editor_key
from ..forms import HOME, TO_THE_FIGHT, Form, Reply
from ..map.square import SQUARE, read_square
from ..rendering import page
from ..sheets.entrance import entrance_form, read_entrance
from .library import if_taken, saved_encounter
from .preview import campaign_preview, preview_of, side_question

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_PACK = "application/octet-stream"
"""Not a zip's type, which Safari would unpack."""
_YAML = "application/yaml; charset=utf-8"
router = APIRouter(dependencies=LOI_ONLY)


@router.get("/dialogs/import")
async def import_dialog(t: T) -> Response:
    return page("dialogs/import.html", t, entrance=entrance_form())


@router.post("/import")
async def read_files(request: Request, table: TheTable, t: T, form: Form) -> Reply:
    """Only the latest import is held, and only in memory."""
    files = await form.files(max(MAX_FILE_BYTES, MAX_MAP_BYTES))
    if any(name.endswith(f".{SUFFIX}") for name, _ in files):
        raise Refusal("backup_not_import")
    found = await run_in_threadpool(
        importing.read, files, importing.library_weapons(table), t.language
    )
    token = token_urlsafe(8)
    request.app.state.imports = {token: found}
    return {"dialog": f"/import/{token}"}


@router.get("/import/{token}")
async def preview(token: str, request: Request, table: TheTable, board: TheBoard, t: T) -> Response:
    found = _previewed(request, token)
    if found.campaign:
        shown = campaign_preview(table, found.campaign, t)
        return page("dialogs/campaign_preview.html", t, token=token, preview=shown)
    if question := side_question(found):
        return page("dialogs/which_side.html", t, token=token, question=question)
    return page(
        "dialogs/preview.html",
        t,
        token=token,
        preview=preview_of(table, found, t),
        entrance=entrance_form(),
        square=SQUARE,
        running=table.running,
        editing=editor_key(board),
    )


@router.post("/import/{token}/side")
async def give_side(token: str, request: Request, form: Form) -> Reply:
    """Gives its `side` to everyone in the sheet that the preview asks about."""
    found = _previewed(request, token)
    if (question := side_question(found)) and question.answered == form.integer("answered"):
        side = next((each for each in SIDES if each == form.text("side")), None)
        if side is None:
            raise Refusal("unknown_side", side=form.text("side")[:20])
        held = request.app.state.imports
        held[token] = await run_in_threadpool(importing.with_side, found, side)
    return {"dialog": f"/import/{token}"}


@router.post("/import/{token}")
async def accept(
    token: str, request: Request, table: TheTable, board: TheBoard, t: T, form: Form
) -> Reply:
    found = _previewed(request, token)
    if found.campaign:
        name = packing.add_campaign(table, found.campaign, t, switch=not form.flag("stay"))
        request.app.state.imports = {}
        return HOME | {"say": t("pack-added", name=name)}
    found = await run_in_threadpool(importing.with_square, found, read_square(form))
    _previewed(request, token)  # A second click may have taken it in meanwhile.
    destinations: dict[str, Destination] = {"new_fight": "new_fight", "this_fight": "this_fight"}
    destination = destinations.get(form.text("destination"), "library")
    ranks = range(len(found.finds))
    answers = {rank: if_taken(form, f"if_taken.{rank}") for rank in ranks}
    minor = {rank for rank in ranks if form.flag(f"minor.{rank}")}
    importing.accept(table, found, destination, answers, minor, read_entrance(form), board)
    request.app.state.imports = {}
    if key := editor_key(board):
        return {"go": f"/encounters/{key}"}
    if form.text("destination") == "campaign":
        return HOME
    return {"go": "/library"} if destination == "library" else TO_THE_FIGHT


@router.get("/template.xlsx")
async def template(t: T) -> Response:
    return _download(template_workbook(t.language), t("export-template-name"), "xlsx", _XLSX)


@router.get("/library.xlsx")
async def export_library(table: TheTable, t: T) -> Response:
    contents = shelving.everything(table)
    characters = [each for each in contents if isinstance(each, Character)]
    weapons = [each for each in contents if isinstance(each, Weapon)]
    workbook = await run_in_threadpool(library_workbook, characters, weapons, t.language)
    await run_in_threadpool(importable, workbook)
    return _download(workbook, t("nav-library"), "xlsx", _XLSX)


@router.get("/library/{item}/file")
async def export_encounter(item: RowId, table: TheTable, t: T) -> Response:
    encounter = with_house_rules(saved_encounter(table, item), table.rules)
    text = remark(t("export-encounter-omits")) + encounter_file(encounter, t.language)
    return _download(
        await run_in_threadpool(importable, text.encode()), encounter.name, "yaml", _YAML
    )


@router.get("/library/{item}/pack")
async def pack_encounter(item: RowId, table: TheTable, t: T) -> Response:
    """With its picture."""
    encounter = saved_encounter(table, item)
    job = packing.pack_encounter(table, encounter, table.library.item(item).picture, t)
    return _download(await run_in_threadpool(job), encounter.name, packs.SUFFIX, _PACK)


@router.get("/campaigns/{campaign}/pack")
async def pack_campaign(campaign: RowId, table: TheTable, t: T) -> Response:
    saved = Campaign(table.database, campaign)
    job = packing.pack_campaign(table, saved, name := campaign_name(saved.name, t), t)
    return _download(await run_in_threadpool(job), name, packs.SUFFIX, _PACK)


@router.get("/fights/{fight_id}/file")
async def export_fight(fight_id: RowId, table: TheTable, t: T) -> Response:
    history = History(table.database, fight_id)
    text = exports.fight_file(history, t)
    return _download(text, history.fight.name or t("untitled"), "yaml", _YAML)


@router.get("/fights/{fight_id}/journal")
async def export_journal(fight_id: RowId, table: TheTable, t: T) -> Response:
    history = History(table.database, fight_id)
    name = history.fight.name or t("untitled")
    return _download(exports.journal_file(history, t), name, "md", "text/markdown; charset=utf-8")


def _previewed(request: Request, token: str) -> Import:
    found: Import | None = request.app.state.imports.get(token)
    if found is None:
        raise Refusal("import_expired")
    return found


def _download(content: str | bytes, name: str, suffix: str, media_type: str) -> Response:
    safe = re.sub(r"[^\w’ -]+", "-", name).strip(" -") or "noc"
    disposition = f"attachment; filename*=UTF-8''{quote(safe)}.{suffix}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})
