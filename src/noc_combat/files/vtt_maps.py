"""Reads a Universal VTT map, as Dungeondraft and others export it: walls, doors and picture."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from itertools import groupby
from pathlib import PurePath
from typing import Any

from ..engine import limits
from ..engine.combatants import Point
from ..engine.encounter import Encounter
from ..engine.refusal import Refusal
from ..engine.walls import Wall
from ..text.translator import Translator
from . import pictures
from .contents import USUAL_SQUARE, Backdrop, Reading
from .limits import MAX_MAP_BYTES, MAX_NODES, MEGABYTE
from .parsing.decoding import decode
from .problems import FileError, Place, Problem, fault

SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
_OPENING = re.compile(rb"(\xef\xbb\xbf)?\s*\{")
_OWN_KEY = re.compile(rb'"(pixels_per_grid|line_of_sight)"\s*:')
_CHAINS = ("line_of_sight", "objects_line_of_sight")
_DECIMALS = 4
_FARTHEST = 1e9


def is_map(name: str, data: bytes) -> bool:
    """By its name, or else by its keys."""
    if PurePath(name).suffix.lower() in SUFFIXES:
        return True
    return bool(_OPENING.match(data) and _OWN_KEY.search(data))


def read_map(name: str, data: bytes, square: float = USUAL_SQUARE, language: str = "fr") -> Reading:
    """An encounter with nobody in it, and the picture as its `backdrop`. Raises `FileError`.

    Walls are in metres from the picture's top left corner, at `square` metres a square. Doors
    are numbered in `language`. A large picture takes seconds: call this outside the event loop.
    """
    place = Place(name)
    if len(data) > MAX_MAP_BYTES:
        raise fault(place, "too-big", limit=MAX_MAP_BYTES // MEGABYTE)
    source = _Source(place, _parsed(place, decode(name, data)), square)
    walls = (*source.walls(), *source.doors(Translator(language)))
    try:
        limits.check_walls(walls)
    except Refusal as refusal:
        raise FileError([Problem.refused(place, refusal)]) from None
    reading = Reading(Encounter(map=True, walls=walls), file=name)
    try:
        reading.backdrop = source.backdrop()
    except Refusal as refusal:
        if not walls:
            raise FileError([Problem.refused(place, refusal)]) from None
        reading.warnings += [Problem.refused(place, refusal), Problem(place, "vtt-no-picture")]
    if not walls:
        if not reading.backdrop:
            raise fault(place, "vtt-empty")
        reading.warnings.append(Problem(place, "vtt-no-walls"))
    return reading


def _parsed(place: Place, text: str) -> dict[str, Any]:
    if not text.strip():
        raise fault(place, "empty")
    if sum(map(text.count, ",[")) > MAX_NODES:
        raise fault(place, "too-many-nodes", limit=MAX_NODES)
    try:
        root = json.loads(text, parse_int=float, strict=False)
    except json.JSONDecodeError as error:
        raise fault(Place(place.file, error.lineno), "vtt-damaged") from None
    except RecursionError:
        raise fault(place, "vtt-damaged") from None
    if not isinstance(root, dict):
        raise fault(place, "vtt-damaged")
    return root


class _Source:
    """The file's values. Any key may be missing; a fault names the path of a wrong one."""

    def __init__(self, place: Place, root: dict[str, Any], square: float) -> None:
        self._place, self._root, self._square = place, root, square
        self._resolution = self._keys(root.get("resolution") or {}, "resolution")
        origin = self._resolution.get("map_origin")
        self._origin = self._pair(origin, "resolution.map_origin") if origin else (0.0, 0.0)

    def walls(self) -> Iterator[Wall]:
        for key in _CHAINS:
            for rank, chain in enumerate(self._list(self._root.get(key), key)):
                if len(points := self._chain(chain, f"{key}[{rank}]")) > 1:
                    yield Wall(points)

    def doors(self, t: Translator) -> Iterator[Wall]:
        count = 0
        for rank, each in enumerate(self._list(self._root.get("portals"), "portals")):
            portal = self._keys(each, path := f"portals[{rank}]")
            if not portal.get("bounds"):
                raise fault(self._place, "vtt-needs-list", path=f"{path}.bounds")
            if len(points := self._chain(portal["bounds"], f"{path}.bounds")) > 1:
                count += 1
                is_open = str(portal.get("closed")).lower() in ("false", "0.0", "0")
                yield Wall(points, "door", t("vtt-door", number=str(count)), is_open)

    def backdrop(self) -> Backdrop | None:
        """Raises `Refusal` for a picture that can't be read."""
        if not (written := self._root.get("image")):
            return None
        try:
            data = b64decode(written.rpartition(",")[2] + "==")  # It may be a `data:` address.
        except (ValueError, AttributeError):
            raise Refusal("damaged_picture", file="image") from None
        file = pictures.prepared("image", data, pictures.MAP_PIXELS)
        if size := self._resolution.get("map_size"):
            across, down = self._pair(size, "resolution.map_size")
        else:
            path = "resolution.pixels_per_grid"
            pixels = self._number(self._resolution.get("pixels_per_grid"), path)
            across, down = (side / pixels if pixels else 0 for side in pictures.size_of(data))
        width, height = (round(side * self._square, _DECIMALS) for side in (across, down))
        if not (min(width, height) > 0 and max(width, height) <= limits.MAX_METRES):
            raise fault(self._place, "vtt-size", limit=limits.MAX_METRES)
        return Backdrop(file, width, height)

    def _chain(self, value: object, path: str) -> tuple[Point, ...]:
        """In metres, less the points that repeat the one before."""
        (left, top), square = self._origin, self._square
        items = enumerate(self._list(value, path))
        pairs = (self._pair(each, f"{path}[{rank}]") for rank, each in items)
        points = (
            (round((x - left) * square, _DECIMALS), round((y - top) * square, _DECIMALS))
            for x, y in pairs
        )
        return tuple(point for point, _ in groupby(points))

    def _pair(self, value: object, path: str) -> Point:
        keys = self._keys(value, path)
        return self._number(keys.get("x"), f"{path}.x"), self._number(keys.get("y"), f"{path}.y")

    def _number(self, value: Any, path: str) -> float:
        try:
            if not isinstance(value, bool) and abs(number := float(value)) < _FARTHEST:
                return number
        except (TypeError, ValueError):
            pass
        raise fault(self._place, "vtt-needs-number", path=path)

    def _list(self, value: object, path: str) -> list[object]:
        if value is None or isinstance(value, list):
            return value or []
        raise fault(self._place, "vtt-needs-list", path=path)

    def _keys(self, value: object, path: str) -> dict[str, Any]:
        if isinstance(value, dict):
            return value
        raise fault(self._place, "vtt-needs-keys", path=path)
