"""Reads what concerns the whole table: conditions, gauges, options and the map."""

from dataclasses import replace
from typing import Any, get_args

from ...engine import limits
from ...engine.armoury import WEAPONS, Armoury, armoury_of
from ...engine.combatants import Point
from ...engine.encounter import Setting, Zone
from ...engine.rules import OPTIONS, Option, Rules
from ...engine.veils import Veil
from ...engine.walls import Wall, WallKind
from ...engine.weapons import Figures
from ..combatants.weapons import WEAPON
from ..parsing import values
from ..parsing.tree import Node
from ..parsing.vocabulary import STOCK_WEAPONS, Words
from ..problems import fault

_ZONE_SHAPE = ("x", "y", "width", "height")
_ZONE = values.Record(
    dict.fromkeys(_ZONE_SHAPE, values.metres) | {"cover": values.score("cover")},
    required=(*_ZONE_SHAPE, "cover"),
)
_VEIL = values.Record(dict.fromkeys(_ZONE_SHAPE, values.metres), required=_ZONE_SHAPE)


def _title(node: Node) -> str:
    return values.name(node) if values.text(node) else ""


def _zones(node: Node) -> tuple[Zone, ...]:
    zones = tuple(values.each(values.items(node), lambda item: Zone(**_ZONE.read(item))))
    limits.check_setting(Setting(zones=zones))
    return zones


def _veil(node: Node) -> Veil:
    limits.check_setting(Setting(veils=(veil := Veil(**_VEIL.read(node)),)))
    return veil


def _veils(node: Node) -> tuple[Veil, ...]:
    veils = tuple(values.each(values.items(node), _veil))
    limits.check_setting(Setting(veils=veils))
    return veils


def _start(node: Node) -> Point:
    limits.check_point(point := values.point(node))
    return point


def _starts(node: Node) -> tuple[Point, ...]:
    starts = tuple(values.each(values.items(node), _start))
    limits.check_setting(Setting(starts=starts))
    return starts


_WALL = values.Record(
    {
        "points": lambda node: tuple(values.each(values.items(node), _start)),
        "kind": values.word(Words(get_args(WallKind)), "unknown-word"),
        "name": values.name,
        "open": values.flag,
    },
    required=["points"],
)


def _wall(node: Node) -> Wall:
    limits.check_wall(wall := Wall(**_WALL.read(node)))
    return wall


def _walls(node: Node) -> tuple[Wall, ...]:
    limits.check_walls(walls := tuple(values.each(values.items(node), _wall)))
    return walls


_FIGURES = values.Record(
    {key: WEAPON.readers[key] for key in ("name", "damage", "traits", "shots")},
    required=["name"],
    nullable=WEAPON.nullable,
)


def _figures(node: Node) -> Figures:
    found = _FIGURES.read(node)
    if (name := STOCK_WEAPONS.find(written := found.pop("name"))) is None:
        raise STOCK_WEAPONS.unknown(node.place, "not-in-armoury", written)
    if "damage" in found:
        found["damage"], found["adds_constitution"] = found["damage"]
    figures = replace(WEAPONS[name].figures, **found)
    limits.check_rules(Rules(armoury=(figures,)))
    return figures


def _armoury(node: Node) -> Armoury:
    figures = [] if values.says_nothing(node) else values.each(values.items(node), _figures)
    for index, each in enumerate(figures):
        if any(each.name == other.name for other in figures[:index]):
            raise fault(node.place, "weapon-twice", value=each.name)
    return armoury_of(figures)


def _option(option: Option) -> values.Reader:
    if option.words:
        return values.word(Words(option.words), "unknown-word")
    return values.score(option.key) if option.span else values.flag


OPTION_READERS = {key: _option(option) for key, option in OPTIONS.items()} | {"armoury": _armoury}
TABLE_READERS: dict[str, values.Reader] = {
    "name": _title,
    **{key: values.score(key) for key in limits.TABLE_RANGES},
    "options": values.Record(OPTION_READERS).read,
    "map": values.flag,
    "zones": _zones,
    "starts": _starts,
    "walls": _walls,
    "veils": _veils,
}


def take_options(found: dict[str, Any]) -> dict[str, Any]:
    """Take the house rules out of a record, under `options` or beside its other keys."""
    beside = {key: found.pop(key) for key in OPTION_READERS if key in found}
    options: dict[str, Any] = found.pop("options", {})
    return beside | options
