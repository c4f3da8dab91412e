"""The strokes of the tools that draw walls and veils. Each is one step, which undo takes back."""

from fastapi import APIRouter

from ...engine.combatants import Point
from ...engine.commands import CorrectTable, SetDoor
from ...engine.limits import check_point
from ...engine.refusal import Refusal
from ...engine.veils import Veil
from ...engine.walls import Wall
from ...table import building
from ...table.building import Walls
from ...table.spans import Span
from ...text.translator import Translator
from ..context import LOI_ONLY, T, TheBoard
from ..fight.ruling import check_ticket, rule
from ..forms import Fields, Form, Reply

router = APIRouter(dependencies=LOI_ONLY)


@router.post("/walls")
async def change_walls(board: TheBoard, t: T, form: Form) -> Reply:
    """`do` says what to do from (x, y) to (to_x, to_y), or to the segment with those ends."""
    check_ticket(board, form)
    before = board.history.fight.walls
    if (walls := _changed(before, form, t)) != before:
        rule(board, form, CorrectTable(walls=walls))
    return _reply(form)


@router.post("/doors")
async def swing_door(board: TheBoard, form: Form) -> Reply:
    rule(board, form, SetDoor(form.text("door"), form.flag("open")))
    return _reply(form)


@router.post("/veils")
async def change_veils(board: TheBoard, form: Form) -> Reply:
    """Lays the veil that the form describes, or lifts it if `do` is "lift"."""
    check_ticket(board, form)
    veil = Veil(*(form.number(key, "veils") for key in ("x", "y", "width", "height")))
    others = tuple(each for each in board.history.fight.veils if each != veil)
    if form.text("do") == "lift":
        if others == board.history.fight.veils:
            raise Refusal("stale")
    else:
        others += (veil,)
    rule(board, form, CorrectTable(veils=others))
    return _reply(form)


def _changed(walls: Walls, form: Fields, t: Translator) -> Walls:
    start, end = _point(form, ""), _point(form, "to_")
    span = Span(start, end)
    match form.text("do"):
        case "wall":
            return building.with_wall(walls, (start, end))
        case "room":
            corners = (start, (end[0], start[1]), end, (start[0], end[1]), start)
            return building.with_wall(walls, corners)
        case "window":
            return building.with_opening(walls, Wall((start, end), "window"))
        case "door":
            name = building.free_name(walls, lambda rank: t("door-numbered", rank=str(rank)))
            return building.with_opening(walls, Wall((start, end), "door", name))
        case "move_corner":
            return building.corner_moved(walls, start, end)
        case "move":
            return building.span_moved(walls, span, _point(form, "by_"))
        case "rename":
            return building.renamed(walls, span, form.name())
        case "wall_up":
            return building.walled_up(walls, span)
        case "erase":
            return building.erased(walls, span)
        case "clear":
            return ()
    raise Refusal("malformed", place="do", why=form.text("do")[:20])


def _point(form: Fields, prefix: str) -> Point:
    point = form.number(f"{prefix}x", "position"), form.number(f"{prefix}y", "position")
    check_point(point)
    return point


def _reply(form: Fields) -> Reply:
    return {"dialog": "/dialogs/map"} if form.flag("in_dialog") else {}
