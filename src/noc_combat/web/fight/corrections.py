"""The Loi's dialogs on a fight: add someone, correct them, correct the table, set the map."""

from dataclasses import dataclass, replace
from secrets import token_hex
from urllib.parse import urlencode

from fastapi import APIRouter
from fastapi.responses import Response

from ...engine.armoury import WEAPONS, Armoury
from ...engine.combatants import SHEET_FIELDS, Character, Side
from ...engine.commands import Correct, CorrectTable
from ...engine.limits import TABLE_RANGES
from ...engine.marks import Scars
from ...engine.weapons import Weapon
from ...store.library import Item
from ...table.board import Board
from ...table.fitting import fitted_sheet
from ...table.links import heroes_in
from ...table.requests import Reinforce
from ...table.sheets import OF_ONE_SCENE, fresh
from .. import boxes
from ..boxes import Box
from ..context import LOI_ONLY, T, TheBoard
from ..forms import Fields, Form, Reply, Values, build
from ..rendering import page
from ..rules.differences import differences
from ..sheets import layout
from ..sheets.character import (
    blank_sheet,
    edited_scars,
    kept_marks,
    read_combatant,
    read_sheet,
    sheet_form,
)
from ..sheets.entrance import entrance_form
from ..sheets.weapon import blank_weapon, keep_shots_fired, weapon_row
from .ruling import editor_key, rule, ticket

_REMOVALS = {"interlude": "hero-dismiss", "draft": "editor-remove"}
router = APIRouter(dependencies=LOI_ONLY)


@dataclass(frozen=True, slots=True)
class Tile:
    """A saved character whom one click brings in."""

    command: Reinforce
    sheet: Character
    """With the figures that its weapons will have in this fight."""
    states: list[str]


def own_weapons(board: Board) -> list[Item]:
    return [item for item in board.library.items() if item.shelf == "weapons"]


def profile_of(character: Character) -> Character:
    """The sheet to keep or to copy. It stays hidden: only the Loi's own click reveals anyone."""
    return replace(fresh(character), hidden=character.hidden)


@router.get("/dialogs/add")
async def add_dialog(board: TheBoard, t: T) -> Response:
    saved = (item.content for item in sorted(board.library.items(), key=lambda item: item.shelf))
    models = [board.entering(each) for each in saved if isinstance(each, Character)]
    sheets = {(each.side, each.name): each for each in (*board.reserves(), *models)}
    tiles = [_tile(each, _armoury(board)) for each in sheets.values()]
    entrance = entrance_form(board.history.fight.round)
    return page("dialogs/add.html", t, tiles=tiles, entrance=entrance, ticket=ticket(board))


@router.get("/dialogs/new")
async def new_dialog(board: TheBoard, t: T, side: Side) -> Response:
    blank = blank_sheet(side)
    now = board.history.fight.round
    sheet = sheet_form(
        blank, layout.SHEET, _armoury(board), own_weapons(board), in_fight=True, round_now=now
    )
    entrance = entrance_form(now)
    copies = [entrance.count] if side == "hero" else [entrance.count, entrance.grouped]
    return page("dialogs/new.html", t, sheet=sheet, copies=copies, ticket=ticket(board))


@router.post("/combatants")
async def add_combatant(board: TheBoard, form: Form) -> Reply:
    character = build(Character, read_sheet(form, _armoury(board)))
    with board.changing():
        rule(board, form, Reinforce(character, form.integer("count"), grouped=form.flag("grouped")))
        if form.flag("keep"):
            board.library.save(profile_of(character))
    return {}


@router.get("/dialogs/combatant")
async def combatant_dialog(board: TheBoard, t: T, who: str) -> Response:
    fight = board.history.fight
    combatant = fight.find(who)
    sheet = sheet_form(
        Character.of(combatant) if fight.phase == "preparation" else combatant,
        layout.CORRECTION,
        fight.rules.armoury,
        own_weapons(board),
        in_fight=True,
        mapped=fight.mapped,
        round_now=fight.round,
        without=OF_ONE_SCENE if board.history.role == "interlude" else (),
    )
    removal = _REMOVALS.get(board.history.role, "remove-combatant")
    return page("dialogs/combatant.html", t, sheet=sheet, removal=removal, ticket=ticket(board))


@router.post("/combatants/correct")
async def correct_combatant(board: TheBoard, form: Form, who: str) -> Reply:
    _save_sheet(board, form, who)
    return {}


@router.post("/combatants/twin")
async def add_twin(board: TheBoard, form: Form, who: str) -> Reply:
    """Saves the sheet and adds an unhurt copy of it: both, or neither."""
    with board.changing():
        _save_sheet(board, form, who)
        model = board.history.fight.find(_name_once_saved(form, who))
        stem = model.name.rstrip("0123456789 ") or model.name
        twin = replace(profile_of(model), name=stem, surprised=model.surprised)
        twin = replace(twin, wounds=0, trauma=0, fatigued=False, scars=Scars())
        twin = replace(twin, **{key: getattr(model, key) for key in layout.ENTRANCE})
        rule(board, form, Reinforce(twin))
    return {}


@router.post("/combatants/keep")
async def correct_then_keep(board: TheBoard, t: T, form: Form, who: str) -> Reply:
    """Saves the sheet, then asks under which name the library is to keep it."""
    edited, name = _save_sheet(board, form, who), _name_once_saved(form, who)
    reply = {"dialog": f"/dialogs/keep?{urlencode({'who': name})}"}
    return reply | ({"say": t("sheet-saved", who=name)} if edited else {})


@router.get("/dialogs/weapon-row")
async def added_weapon(board: TheBoard, t: T, pick: str = "", in_fight: bool = False) -> Response:
    """`pick` is an armoury name, "#" and a library id, or nothing for a weapon of her own."""
    saved = {f"#{item.id}": item.content for item in own_weapons(board)}
    found = WEAPONS.get(pick) or saved.get(pick)
    weapon = found if isinstance(found, Weapon) else blank_weapon()
    armoury = _armoury(board) if in_fight else board.rules.armoury
    return page("dialogs/weapon_row.html", t, row=weapon_row(weapon, armoury, f"w{token_hex(4)}"))


@router.get("/dialogs/table")
async def table_dialog(board: TheBoard, t: T) -> Response:
    fight, house = board.history.fight, board.rules
    spans = TABLE_RANGES | {"fiel": (0, fight.rules.most_fiel)}
    editing = editor_key(board)
    own_gauges = heroes_in(fight) or fight.fiel or fight.menace or fight.effects_owed
    if editing and not own_gauges:
        spans = {key: spans[key] for key in ("conditions", "start_distance")}
    resting = board.history.role == "interlude"
    if resting or fight.mapped:
        del spans["start_distance"]
    name = Box("text", "name", "key-name" if editing else "fight-name", fight.name)
    figures = [] if resting else [name]
    figures += [replace(boxes.number(key, getattr(fight, key)), span=spans[key]) for key in spans]
    own_rules = [each.subject for each in differences(fight.rules.options(house), house, t)]
    return page(
        "dialogs/table.html",
        t,
        figures=figures,
        resting=resting,
        editing=editing,
        own_gauges=own_gauges,
        mapped=fight.mapped,
        has_distance="start_distance" in spans,
        odds=board.is_on("odds"),
        shown={box.name: box.value for box in figures} | {"map": fight.mapped},
        own_rules=t.names(own_rules),
        ticket=ticket(board),
    )


@router.post("/table")
async def correct_table(board: TheBoard, form: Form) -> Reply:
    setting: Values = {"name": form.name(), "map": form.flag("map")}
    setting |= {key: form.integer(key) for key in TABLE_RANGES}
    with board.changing():
        if changes := form.changed(setting):
            rule(board, form, build(CorrectTable, changes))
        if not editor_key(board):
            board.switch("odds", form.flag("odds"))
    return {}


def _save_sheet(board: Board, form: Fields, who: str) -> bool:
    """Plays what was edited as one correction. False if nothing was."""
    shown = read_combatant(form, _armoury(board))
    changes = form.changed(shown)
    if "in_hand" in changes or "weapons" in changes:
        changes["in_hand"] = shown["in_hand"] or ""
    if "weapons" in changes:
        keep_shots_fired(changes["weapons"], form, board.history.fight.find(who))
    if "scars" in changes:
        changes["scars"] = edited_scars(form, board.history.fight.find(who))
    if form.has("unmark"):
        changes["marks"] = kept_marks(form, board.history.fight.find(who))
    if changes.get("position", True) is None:
        changes["no_position"] = True
    if changes:
        rule(board, form, build(Correct, changes | {"who": who}))
    return bool(changes)


def _name_once_saved(form: Fields, who: str) -> str:
    return str(form.changed({"name": form.name()}).get("name", who))


def _armoury(board: Board) -> Armoury:
    return board.history.fight.rules.armoury


def _tile(character: Character, armoury: Armoury) -> Tile:
    tagged = (each for each in SHEET_FIELDS.values() if each.state and not each.folded)
    states = [each.key for each in tagged if each.in_force(character)]
    return Tile(Reinforce(character), fitted_sheet(character, armoury), states)
