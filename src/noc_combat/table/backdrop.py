"""The map's picture: loading, scaling and removing it are steps that undo takes back."""

from dataclasses import replace
from functools import partial

from ..engine.combatants import Point
from ..engine.commands import Correct, CorrectTable
from ..engine.encounter import Zone
from ..engine.events import Corrected
from ..engine.limits import MAX_METRES
from ..engine.refusal import Refusal
from ..engine.veils import Veil
from ..engine.walls import Wall
from ..files.contents import Backdrop
from ..store import fights, images
from ..store.history import History
from ..store.images import Picture
from .board import Board
from .draft import Draft

USUAL_WIDTH = 30
"""In metres, of a first picture, until the Loi has set its scale."""
LEAST_WIDTH = 1
_DIGITS = 6
_SCALED = "picture_scaled"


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

    A picture that comes with `walls` puts them in place of the map's.
    """
    if board.history.role == "interlude":
        raise Refusal("no_fight")
    with board.step(board.history) as draft:
        shown = CorrectTable(map=True, walls=walls or None)
        (draft.play if draft.fight.mapped else draft.carry_out)(shown)
        if backdrop:
            digest = images.add(board.database, backdrop.file.media_type, backdrop.file.data)
            _change(board, Picture(digest, backdrop.width, backdrop.height))
            draft.retell("plan_laid" if walls else "picture_laid")


def remove(board: Board) -> None:
    """What was drawn on it stays."""
    if laid(board) is None:
        raise Refusal("no_picture")
    with board.step(board.history) as draft:
        draft.play(CorrectTable(map=draft.fight.mapped))
        _change(board, None)
        draft.retell("picture_removed")


def rescale(board: Board, factor: float) -> None:
    """Everything on the map keeps its place on the picture, so every distance is multiplied."""
    if (picture := laid(board)) is None:
        raise Refusal("no_picture")
    if board.history.fight.attack:
        raise Refusal("scale_during_attack")
    width, height = size(picture.width * factor, picture.height / picture.width)
    if width == picture.width:
        return
    with board.step(board.history) as draft:
        _stretch(draft, factor)
        _change(board, Picture(picture.digest, width, height))
        draft.retell(_SCALED)


def stretch_at(history: History, number: int) -> float:
    """By how much that entry multiplied the map's lengths."""
    scaled = Corrected(None, {_SCALED: None}) in history.story(number).events
    return history.widening(number) if scaled else 1


def stretched(point: Point, factor: float) -> Point:
    return round(point[0] * factor, _DIGITS), round(point[1] * factor, _DIGITS)


def _change(board: Board, picture: Picture | None) -> None:
    """Within a step, before its entry is written."""
    history = board.history
    fights.change_picture(board.database, history.id, picture, history.revision + 1, history.done)


def _stretch(draft: Draft, factor: float) -> None:
    moved, fight = partial(stretched, factor=factor), draft.fight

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
