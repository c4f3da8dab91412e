"""What the table takes besides the engine's commands, and the envelope that they all come in."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..engine.combatants import Automatic, Character, Withdrawal
from ..engine.commands import Command, Names
from ..tactics.choosing import Tactic


@dataclass(slots=True)
class Travel:
    """Undo or redo one step, or every entry of the log as far as number `through`."""

    do: Literal["undo", "redo"]
    through: int | None = None


@dataclass(slots=True)
class Autoplay:
    """Let the simulator's tactics answer for someone, until another must decide or it has acted."""

    who: str
    tactic: Tactic = "balanced"
    _: KW_ONLY
    do: Literal["autoplay"] = "autoplay"


@dataclass(slots=True, kw_only=True)
class RollInitiatives:
    """Roll the pending initiative of every Rouage, or of the heroes too."""

    heroes_too: bool = False
    do: Literal["roll_initiatives"] = "roll_initiatives"


@dataclass(slots=True)
class Reinforce:
    """Add copies of a character, numbered if need be and placed on the map if there is one."""

    combatant: Character
    count: int = 1
    _: KW_ONLY
    grouped: bool = False
    """Several copies make a group, named after the character, unless it has one."""
    do: Literal["reinforce"] = "reinforce"


@dataclass(slots=True)
class Withdraw:
    """Correct how several have left the fight, in one step; "" brings them back."""

    who: Names
    withdrawn: Withdrawal
    _: KW_ONLY
    do: Literal["withdraw"] = "withdraw"


@dataclass(slots=True)
class Automate:
    """Have those Rouages play themselves by that tactic; "" gives them back to the Loi."""

    who: Names
    tactic: Automatic = "balanced"
    _: KW_ONLY
    do: Literal["automate"] = "automate"


@dataclass(slots=True, kw_only=True)
class RunRouages:
    """Play the Rouages' decisions until only heroes' are pending, or a side is beaten.

    With `paced`, they play one action at a time, and go on after reactions until a hero's turn.
    """

    paced: bool = False
    do: Literal["run_rouages"] = "run_rouages"


@dataclass(slots=True)
class Steer:
    """Stop the Rouages that play themselves, or let them go on."""

    do: Literal["stop_rouages", "resume_rouages"]


@dataclass(slots=True)
class Order:
    """A Rouage's action, whose dice the tactics throw. Its `group` does the same, each in turn.

    `action` is "attack", or the `do` of an action that takes no detail.
    """

    who: str
    action: str
    target: str | None = None
    weapon: str | None = None
    distance: float | None = None
    group: bool = False
    _: KW_ONLY
    do: Literal["order"] = "order"


Piloting = RunRouages | Steer | Order


@dataclass(slots=True)
class TakeBack:
    """A hero's declaration, while nobody has answered it and no die is thrown."""

    who: str
    _: KW_ONLY
    do: Literal["take_back"] = "take_back"


Shortcut = TakeBack | Autoplay | RollInitiatives | Reinforce | Withdraw | Automate
"""It stands for several of the engine's commands."""
TableCommand = Command | Travel | Shortcut | Piloting


@dataclass(slots=True)
class Request:
    command: TableCommand
    id: str | None = None
    """A request sent again with the same id counts once."""
    ticket: str | None = None
    """That of the decision answered; for the rest, the view's. An outdated one is refused."""
    dice: int = 0
    """How many dice the table throws for the command's `faces`."""
    by_page: bool = False
    """One of the table's own pages sends it, and not a program: see `footing.py`."""
