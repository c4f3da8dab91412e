"""The library's page and dialogs."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import Response

from ...engine.combatants import Character, Side
from ...engine.encounter import Encounter
from ...engine.refusal import Refusal
from ...engine.weapons import Weapon
from ...store.library import Content
from ...table import shelving
from ...table.library import Entry, IfTaken
from ...table.table import Table
from ..context import LOI_ONLY, OptionalRowId, RowId, T, TheTable
from ..fight.corrections import own_weapons
from ..forms import Fields, Form, Reply, build
from ..rendering import page
from ..sheets import layout
from ..sheets.character import blank_sheet, edited_sheet, sheet_form
from ..sheets.weapon import blank_weapon, read_weapon, weapon_form
from .shelves import bin_rows, party_names, shelves

router = APIRouter(dependencies=LOI_ONLY)
_AGAIN: Reply = {"go": "/library"}


def if_taken(form: Fields, key: str = "if_taken") -> IfTaken:
    answers: dict[str, IfTaken] = {"replace": "replace", "keep_both": "keep_both", "skip": "skip"}
    return answers.get(form.text(key), "refuse")


@router.get("/library")
async def library_page(table: TheTable, t: T, deleted: int = 0) -> Response:
    binned = bin_rows(table)
    return page(
        "library.html",
        t,
        campaign=table.campaign.id,
        shelves=shelves(table),
        binned=binned,
        newer_examples=table.library.newer_examples,
        party=party_names(table),
        just_deleted=next((item for item in binned if item.id == deleted), None),
    )


@router.post("/library/examples")
async def add_examples(table: TheTable) -> Reply:
    table.library.add_newer_examples()
    return _AGAIN


@router.get("/dialogs/item")
async def item_dialog(
    table: TheTable, t: T, item: OptionalRowId = 0, new: Side | Literal["weapon"] = "enemy"
) -> Response:
    blank = blank_weapon() if new == "weapon" else blank_sheet(new)
    content = shelving.current(table, item) if item else blank
    armoury = table.rules.armoury
    if isinstance(content, Character):
        sheet = sheet_form(content, layout.SHEET, armoury, own_weapons(table), in_fight=False)
        return page("dialogs/character.html", t, sheet=sheet, item=item)
    if isinstance(content, Weapon):
        return page("dialogs/weapon.html", t, weapon=weapon_form(content, armoury), item=item)
    raise Refusal("not_found")


@router.post("/library/characters")
async def save_character(table: TheTable, form: Form, item: OptionalRowId = 0) -> Reply:
    saved = shelving.current(table, item) if item else None
    before = saved if isinstance(saved, Character) else None
    return _save(table, item, edited_sheet(form, table.rules.armoury, before))


@router.post("/library/weapons")
async def save_weapon(table: TheTable, form: Form, item: OptionalRowId = 0) -> Reply:
    return _save(table, item, build(Weapon, read_weapon(form, table.rules.armoury)))


@router.post("/library/{item}/copy")
async def copy_item(item: RowId, table: TheTable) -> Reply:
    table.library.copy(item)
    return _AGAIN


@router.post("/library/{item}/delete")
async def delete_item(item: RowId, table: TheTable) -> Reply:
    table.library.delete(item)
    return {"go": f"/library?deleted={item}"}


@router.post("/library/{item}/bring-back")
async def bring_back(item: RowId, table: TheTable) -> Reply:
    shelving.bring_back(table, item)
    return _AGAIN


@router.post("/library/{item}/put-back")
async def put_back(item: RowId, table: TheTable, t: T) -> Reply:
    return _AGAIN | {"say": t("version-is-back", name=shelving.put_back(table, item))}


@router.post("/library/{item}/join")
async def join_campaign(item: RowId, table: TheTable, t: T) -> Reply:
    shelving.join(table, item)
    return _AGAIN | {"say": t("library-joined", who=table.library.item(item).content.name)}


def saved_encounter(table: Table, item: int) -> Encounter:
    content = table.library.item(item).content
    if not isinstance(content, Encounter):
        raise Refusal("not_found")
    return content


def _save(table: Table, item: int, content: Content) -> Reply:
    if item:
        shelving.edit(table, item, content)
    else:
        shelving.save_all(table, [Entry(content)])
    return _AGAIN
