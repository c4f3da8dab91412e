"""The map's picture: loading, scaling and removing it are steps that undo takes back."""

from dataclasses import replace
from functools import partial
from math import isclose

from ..engine.combatants import Point
from ..engine.commands import Correct, CorrectTable
from ..engine.encounter import Zone
from ..engine.limits import MAX_METRES
from ..engine.refusal import Refusal
from ..engine.veils import Veil
from ..engine.walls import Wall
from ..files.contents import Backdrop
from ..store import fights, images
from ..store.history import History
from ..store.images import Picture
from .board import Board
from .draft import Draft, table_change

USUAL_WIDTH = 30
"""In metres, of a first picture, until the Loi has set its scale."""
LEAST_WIDTH = 1
_DIGITS = 6
_SCALED = table_change("picture_scaled")


def laid(board: Board) -> Picture | None:
    return fights.picture(board.database, board.history.id)


def size(width: float, aspect: float) -> tuple[float, float]:
    """On the map, of a picture whose height is `aspect` times its width."""
    widest = MAX_METRES / max(1, aspect)
    if not 0 < width <= widest:
        high, value = max(LEAST_WIDTH, int(widest)), f"{width:g}"
        raise Refusal("out_of_range", key="picture_width", value=value, low=LEAST_WIDTH, high=high)
    return round(width, _DIGITS), round(width * aspect, _DIGITS)


def load(board: Board, backdrop: Backdrop | None, walls: tuple[Wall, ...] = ()) -> None:
    """Under whatever is on the map, which stays where it is. A fight without a map gets one.

    A picture that comes with `walls` puts them in place of the map's. The same place at another
    size is a change of scale too, or veils would no longer lie on what they hide.
    """
    if board.history.role == "interlude":
        raise Refusal("no_fight")
    factor = _growth(laid(board), backdrop, is_plan=bool(walls))
    with board.step(board.history) as draft:
        if factor != 1:
            _stretch(draft, factor)
        shown = CorrectTable(map=True, walls=walls or None)
        (draft.play if draft.fight.mapped else draft.carry_out)(shown)
        if backdrop:
            digest = images.add(board.database, backdrop.file.media_type, backdrop.file.data)
            _change(board, Picture(digest, backdrop.width, backdrop.height))
            draft.retell(table_change("plan_laid" if walls else "picture_laid"))
        if factor != 1:
            draft.note(_SCALED)


def remove(board: Board) -> None:
    """What was drawn on it stays."""
    if laid(board) is None:
        raise Refusal("no_picture")
    with board.step(board.history) as draft:
        draft.play(CorrectTable(map=draft.fight.mapped))
        _change(board, None)
        draft.retell(table_change("picture_removed"))


def rescale(board: Board, factor: float) -> None:
    """Everything on the map keeps its place on the picture, so every distance is multiplied."""
    if (picture := laid(board)) is None:
        raise Refusal("no_picture")
    width, height = size(picture.width * factor, picture.height / picture.width)
    if width == picture.width:
        return
    with board.step(board.history) as draft:
        _stretch(draft, factor)
        _change(board, Picture(picture.digest, width, height))
        draft.retell(_SCALED)


def stretch_at(history: History, number: int) -> float:
    """By how much that entry multiplied the map's lengths."""
    return history.widening(number) if _SCALED in history.story(number).events else 1


def stretched(point: Point, factor: float) -> Point:
    return round(point[0] * factor, _DIGITS), round(point[1] * factor, _DIGITS)


def _growth(old: Picture | None, new: Backdrop | None, *, is_plan: bool) -> float:
    """1 for another place. A plan that was retouched and exported again keeps its proportions."""
    if not (old and new):
        return 1
    same_file = old.digest == images.digest_of(new.file.data)
    same_shape = isclose(old.height / old.width, new.height / new.width, rel_tol=1e-3)
    return new.width / old.width if same_file or (is_plan and same_shape) else 1


def _change(board: Board, picture: Picture | None) -> None:
    """Within a step, before its entry is written."""
    history = board.history
    fights.change_picture(board.database, history.id, picture, history.revision + 1, history.done)


def _stretch(draft: Draft, factor: float) -> None:
    moved, fight = partial(stretched, factor=factor), draft.fight
    if fight.attack:
        raise Refusal("scale_during_attack")

    def box(old: Zone | Veil) -> tuple[float, float, float, float]:
        return *moved((old.x, old.y)), *moved((old.width, old.height))

    # Everyone moves before any rule looks, or a wall would let them see each other in between.
    placed = [each for each in fight.combatants.values() if each.position]
    for each in placed:
        each.position = each.position and moved(each.position)
    fight.dropped = tuple(
        replace(each, position=each.position and moved(each.position)) for each in fight.dropped
    )
    scenery = CorrectTable(
        zones=tuple(Zone(*box(each), each.cover) for each in fight.zones),
        starts=tuple(map(moved, fight.starts)) or None,
        walls=tuple(replace(w, points=tuple(map(moved, w.points))) for w in fight.walls) or None,
        veils=tuple(Veil(*box(each)) for each in fight.veils) or None,
    )
    draft.play(scenery)
    for each in placed:
        draft.play(Correct(each.name, position=each.position, cover=each.cover))
