"""The rules of NOC fights, with exact odds and a simulator. `__all__` is the public library."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .public import (
        Act,
        Add,
        Advantages,
        Attack,
        CancelDrops,
        Character,
        Choice,
        Command,
        Correct,
        CorrectTable,
        Decision,
        DeclareVecu,
        Direct,
        Encounter,
        Event,
        Fight,
        FileError,
        Handle,
        Modify,
        Move,
        OddsRow,
        React,
        Refusal,
        Remove,
        Report,
        Reroll,
        Roll,
        RollExtra,
        Settings,
        Traits,
        Weapon,
        Zone,
        attack_odds,
        explain,
        read_encounter,
        simulate,
        stock_weapon,
        tell,
    )

__all__ = [
    "Act",
    "Add",
    "Advantages",
    "Attack",
    "CancelDrops",
    "Character",
    "Choice",
    "Command",
    "Correct",
    "CorrectTable",
    "Decision",
    "DeclareVecu",
    "Direct",
    "Encounter",
    "Event",
    "Fight",
    "FileError",
    "Handle",
    "Modify",
    "Move",
    "OddsRow",
    "React",
    "Refusal",
    "Remove",
    "Report",
    "Reroll",
    "Roll",
    "RollExtra",
    "Settings",
    "Traits",
    "Weapon",
    "Zone",
    "attack_odds",
    "explain",
    "read_encounter",
    "simulate",
    "stock_weapon",
    "tell",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `noc --help` doesn't wait for the file readers.
    if name in __all__:
        return getattr(import_module(".public", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
