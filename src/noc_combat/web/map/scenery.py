"""The map's cover zones, starting spots and background picture."""

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response

from ...engine.commands import CorrectTable
from ...engine.encounter import Encounter, Zone
from ...engine.limits import MAX_METRES, RANGES
from ...engine.refusal import Refusal
from ...files import vtt_maps
from ...files.contents import Backdrop, Reading
from ...files.limits import MAX_MAP_BYTES
from ...files.pictures import MAP_PIXELS, MAX_PICTURE_BYTES, is_picture, prepared
from ...store import fights
from ...store.images import Picture
from ...table import backdrop
from ...table.placing import next_start
from ...text.translator import Translator
from ..boxes import Box
from ..context import LOI_ONLY, T, TheBoard
from ..fight.ruling import check_ticket, rule, ticket
from ..forms import Form, Reply
from ..rendering import page
from .square import SQUARE, read_square

_AGAIN: Reply = {"dialog": "/dialogs/map"}
_COVERS = tuple((str(cover), "") for cover in range(1, RANGES["cover"][1] + 1))
_STROKES = ("wall", "room", "door", "window")
_NEW_ZONE = (
    Box("decimal", "x", "axis-x", 0),
    Box("decimal", "y", "axis-y", 0),
    Box("decimal", "width", "zone-width", 2),
    Box("decimal", "height", "zone-height", 2),
    Box("choice", "cover", "key-cover", 1, choices=_COVERS),
)
_NEW_WALL = (
    Box("choice", "do", "wall-kind", "wall", choices=tuple((w, f"tool-{w}") for w in _STROKES)),
    *_NEW_ZONE[:2],
    Box("decimal", "to_x", "wall-to-x", 5),
    Box("decimal", "to_y", "wall-to-y", 0),
)
router = APIRouter()


@router.get("/dialogs/map", dependencies=LOI_ONLY)
async def map_dialog(board: TheBoard, t: T) -> Response:
    history = board.history
    picture = fights.picture(board.database, history.id)
    return page(
        "dialogs/map.html",
        t,
        new_zone=_NEW_ZONE,
        zones=history.fight.zones,
        new_wall=_NEW_WALL,
        doors=[each for each in history.fight.walls if each.kind == "door"],
        has_walls=bool(history.fight.walls),
        new_veil=_NEW_ZONE[:-1],
        veils=history.fight.veils,
        square=SQUARE,
        has_picture=picture is not None,
        width=Box("decimal", "width", "picture-width", _width_of(picture), (1, MAX_METRES)),
        ticket=ticket(board),
    )


@router.post("/zones", dependencies=LOI_ONLY)
async def change_zones(board: TheBoard, form: Form) -> Reply:
    """Adds the zone that the form describes, or removes the one whose rank is `remove`."""
    zones = board.history.fight.zones
    if form.flag("remove"):
        zones = tuple(z for rank, z in enumerate(zones) if str(rank) != form.text("remove"))
    else:
        x, y, width, height = (form.number(k, "zones") for k in ("x", "y", "width", "height"))
        zones += (Zone(x, y, width, height, form.integer("cover")),)
    rule(board, form, CorrectTable(zones=zones))
    return _AGAIN if form.flag("in_dialog") else {}


@router.post("/starts", dependencies=LOI_ONLY)
async def change_starts(board: TheBoard, form: Form) -> Reply:
    """Adds a starting spot, moves the one numbered `move`, or removes the one numbered `remove`."""
    fight = board.history.fight
    starts = list(fight.starts)
    pointed = form.has("x") and (form.number("x", "starts"), form.number("y", "starts"))
    if key := next(filter(form.has, ("move", "remove")), None):
        if not 0 <= (index := form.integer(key, "starts") - 1) < len(starts):
            raise Refusal("stale")
        starts[index : index + 1] = [pointed or starts[index]] if key == "move" else []
    else:
        starts.append(pointed or next_start(fight))
    if len(set(starts)) < len(starts) and key != "remove":
        raise Refusal("start_taken")
    rule(board, form, CorrectTable(starts=tuple(starts)))
    return {}


@router.post("/picture", dependencies=LOI_ONLY)
async def set_picture(board: TheBoard, t: T, form: Form) -> Reply:
    """Lays the picture over `width` metres, or as wide as the one before.

    Without a file, the present one gets that width, and all that is on it follows. A Universal
    VTT map brings its own size, at `square` metres a square, and its walls.
    """
    check_ticket(board, form)
    fight_id, laid = board.history.id, backdrop.laid(board)
    width = form.number("width", "picture_width") if form.has("width") else _width_of(laid)
    if laid and not form.has_files():
        backdrop.rescale(board, width / laid.width)
        return {}
    name, data = (await form.files(max(MAX_PICTURE_BYTES, MAX_MAP_BYTES)))[0]
    found = await run_in_threadpool(_read, name, data, width, square := read_square(form), t)
    if board.history.id != fight_id:
        raise Refusal("stale")
    had_walls = bool(board.history.fight.walls)
    backdrop.load(board, found.backdrop, walls := found.encounter.walls)
    doors = sum(each.kind == "door" for each in walls)
    said = [t("vtt-loaded", doors=doors, square=t.metres(square))] if walls else []
    said += [t("vtt-replaced")] if walls and had_walls else []
    return {"say": "\n".join(said + [each.tell(t) for each in found.warnings])}


def _read(name: str, data: bytes, width: float, square: float, t: Translator) -> Reading:
    if not is_picture(data) and vtt_maps.is_map(name, data):
        return vtt_maps.read_map(name, data, square, t.language)
    file = prepared(name, data, MAP_PIXELS)
    size = backdrop.size(width, file.height / file.width)
    return Reading(Encounter(), backdrop=Backdrop(file, *size))


def _width_of(laid: Picture | None) -> float:
    return laid.width if laid else backdrop.USUAL_WIDTH


@router.post("/picture/scale", dependencies=LOI_ONLY)
async def set_scale(board: TheBoard, form: Form) -> Reply:
    """The line that the Loi has marked, `marked` metres long on the map, is really `length`."""
    check_ticket(board, form)
    marked, length = form.number("marked", "distance"), form.number("length", "distance")
    if min(marked, length) <= 0:
        raise Refusal("no_length")
    backdrop.rescale(board, length / marked)
    return {}


@router.post("/picture/remove", dependencies=LOI_ONLY)
async def remove_picture(board: TheBoard, t: T, form: Form) -> Reply:
    check_ticket(board, form)
    backdrop.remove(board)
    return {"say": t("picture-removed")}
