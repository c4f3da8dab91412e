"""What `noc_combat` exports, and the few conveniences that only the library needs."""

from collections.abc import Iterable
from os import PathLike

from .engine.armoury import WEAPONS
from .engine.choices import Choice as Choice
from .engine.combatants import Character as Character
from .engine.commands import (
    Act as Act,
    Add as Add,
    AddFiel as AddFiel,
    AddMark as AddMark,
    Advantages as Advantages,
    ApplyEffect as ApplyEffect,
    Attack as Attack,
    CallTest as CallTest,
    Calm as Calm,
    CancelDrops as CancelDrops,
    Care as Care,
    Command as Command,
    Conclude as Conclude,
    Correct as Correct,
    CorrectTable as CorrectTable,
    DeclareVecu as DeclareVecu,
    Direct as Direct,
    Encourage as Encourage,
    Enter as Enter,
    Entrant as Entrant,
    Grant as Grant,
    Handle as Handle,
    Harm as Harm,
    Modify as Modify,
    Move as Move,
    Other as Other,
    PickUp as PickUp,
    Propose as Propose,
    React as React,
    Remove as Remove,
    RemoveMark as RemoveMark,
    Renew as Renew,
    Reroll as Reroll,
    Roll as Roll,
    RollExtra as RollExtra,
    SetDoor as SetDoor,
    Survive as Survive,
    Trial as Trial,
    UseDoor as UseDoor,
)
from .engine.decisions import Decision as Decision
from .engine.encounter import Encounter as Encounter, Zone as Zone
from .engine.events import Event as Event
from .engine.fight import Fight as Fight
from .engine.marks import Mark as Mark, Scars as Scars
from .engine.refusal import Refusal as Refusal
from .engine.rules import Rules as Rules
from .engine.veils import Veil as Veil
from .engine.walls import Wall as Wall
from .engine.weapons import Figures as Figures, Traits as Traits, Weapon as Weapon
from .files.problems import FileError as FileError
from .files.reading import read_paths
from .odds.attack import OddsRow as OddsRow, attack_odds as attack_odds
from .simulation.report import Report as Report
from .simulation.run import Settings as Settings, simulate as simulate
from .simulation.tuning.goal import Goal as Goal
from .simulation.tuning.search import Tuning as Tuning, tune as tune
from .text.journal import narrate
from .text.translator import Translator


def stock_weapon(name: str) -> Weapon:
    """A new weapon from the armoury, by its French name."""
    if name not in WEAPONS:
        raise Refusal("not_in_armoury", name=name)
    return WEAPONS[name].copy()


def read_encounter(*paths: str | PathLike[str]) -> Encounter:
    """Fight files, spreadsheets and Foundry actors, merged. Raises `FileError`."""
    return read_paths(paths).encounter


def tell(events: Iterable[Event], language: str = "fr") -> list[str]:
    """Events as sentences, in "fr" or "en"."""
    return [str(line) for line in narrate(events, Translator(language))]


def explain(error: Refusal | FileError, language: str = "fr") -> str:
    """Why a command or a file was refused, in "fr" or "en"."""
    t = Translator(language)
    if isinstance(error, Refusal):
        return t.refusal(error)
    return "\n".join(problem.tell(t) for problem in error.problems)
