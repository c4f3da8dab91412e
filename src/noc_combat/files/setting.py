"""Reads what concerns the whole table: conditions, gauges, options and the map."""

from typing import Any, get_args

from ..engine import limits
from ..engine.encounter import Setting, Turns, Zone
from . import values
from .tree import Node
from .vocabulary import Words

_ZONE_SHAPE = ("x", "y", "width", "height")
_ZONE = values.Record(
    dict.fromkeys(_ZONE_SHAPE, values.metres) | {"cover": values.score("cover")},
    required=(*_ZONE_SHAPE, "cover"),
)


def _title(node: Node) -> str:
    return values.name(node) if values.text(node) else ""


def _zones(node: Node) -> tuple[Zone, ...]:
    zones = tuple(values.each(values.items(node), lambda item: Zone(**_ZONE.read(item))))
    limits.check_setting(Setting(zones=zones))
    return zones


OPTION_READERS: dict[str, values.Reader] = {
    "turns": values.word(Words(get_args(Turns)), "unknown-turns"),
    "attack_floor": values.flag,
}
TABLE_READERS: dict[str, values.Reader] = {
    "name": _title,
    **{key: values.score(key) for key in limits.TABLE_RANGES},
    "options": values.Record(OPTION_READERS).read,
    "map": values.flag,
    "zones": _zones,
}


def flattened(found: dict[str, Any]) -> dict[str, Any]:
    """The options beside the other keys, as the engine has them."""
    options: dict[str, Any] = found.pop("options", {})
    return found | options
