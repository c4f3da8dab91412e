"""What can be asked of a fight. `do` names each command in files and in the API."""

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from .combatants import CORRECTABLE, Character, Gauge, Point
from .encounter import Zone
from .rules import OWN_FIELDS, OptionValue, Turns
from .veils import Veil
from .walls import Wall

Reaction = Literal["parry", "dodge"]
Gait = Literal["move", "sneak", "run"]
Cost = Literal["main", "minor", "free"]
Attempt = Literal["intimidate", "disarm", "first_aid", "shove", "smash"]
Sequel = Literal["surrender", "flee", "disarm", "knock_down", "heal", "soothe", "expose"]
Effect = Literal["fatigue", "tension", "traque", "artefact", "upheaval", "twist", "event"]
Remedy = Literal["healing", "soothing"]
Names = str | tuple[str, ...]
"""One combatant, or several."""
Faces = tuple[int, ...]
_Shape = TypeVar("_Shape", bound=type)


@dataclass(slots=True)
class Act:
    """Wait, or take an action that needs no detail, such as "prepare" or "reload"."""

    who: str
    do: str


@dataclass(slots=True)
class Move:
    """Move, sneak or run. Without `cover`, the destination's zone gives it."""

    who: str
    do: Gait = "move"
    to: Point | None = None
    cover: int | None = None


@dataclass(slots=True)
class Handle:
    """Draw or stow a weapon, or any other object."""

    who: str
    do: Literal["draw", "stow"]
    weapon: str | None = None
    object: str | None = None


@dataclass(slots=True)
class Attack:
    """Step 1: declare an attack. `modifier` is the Loi's own, on the required level."""

    who: str
    target: str
    weapon: str | None = None
    distance: float | None = None
    modifier: int = 0
    _: KW_ONLY
    do: Literal["attack"] = "attack"


@dataclass(slots=True)
class Encourage:
    """Give a point of Espoir to someone else, for their next test."""

    who: str
    target: str
    _: KW_ONLY
    do: Literal["encourage"] = "encourage"


@dataclass(slots=True)
class PickUp:
    """Take in hand a weapon that lies nearby, or else one of `owner`, who is out."""

    who: str
    weapon: str
    owner: str | None = None
    _: KW_ONLY
    do: Literal["pick_up"] = "pick_up"


@dataclass(slots=True)
class UseDoor:
    """Open a door within reach, or shut it if it is open."""

    who: str
    door: str
    _: KW_ONLY
    do: Literal["door"] = "door"


@dataclass(frozen=True, slots=True)
class Entrant:
    """A helper or an opponent in a test."""

    who: str
    talent: str


@dataclass(frozen=True, slots=True)
class Trial:
    """A Talent against a `difficulty`, which may be `secret`, or else `against` someone."""

    talent: str
    difficulty: int | None = None
    against: Entrant | None = None
    helpers: tuple[Entrant, ...] = ()
    secret: bool = False


@dataclass(slots=True)
class Propose:
    """Say what one would like to try. The Loi answers with `Other`, or refuses."""

    who: str
    label: str
    target: str | None = None
    attempt: Attempt | None = None
    _: KW_ONLY
    do: Literal["propose"] = "propose"


@dataclass(slots=True)
class Other:
    """Any other action, at the cost and with the test that the Loi sets.

    `target` and `attempt` only choose the consequences that she is then offered.
    """

    who: str
    label: str
    cost: Cost
    test: Trial | None = None
    target: str | None = None
    attempt: Attempt | None = None
    _: KW_ONLY
    do: Literal["other"] = "other"


@dataclass(slots=True)
class React:
    """Step 2: the target's reaction, or none, and its Vécu."""

    who: str
    reaction: Reaction | None = None
    vecu: bool = False
    _: KW_ONLY
    do: Literal["react"] = "react"


@dataclass(slots=True)
class DeclareVecu:
    """Step 3: the attacker's Vécu. Against no reaction it comes with the `Roll` instead."""

    who: str
    vecu: bool = False
    _: KW_ONLY
    do: Literal["declare_vecu"] = "declare_vecu"


@dataclass(slots=True)
class Roll:
    """The dice of a test. No faces means no dice, and declines protection."""

    who: str
    faces: Faces = ()
    vecu: bool = False
    espoir: bool = False
    bonus: int = 0
    _: KW_ONLY
    do: Literal["roll"] = "roll"


@dataclass(slots=True)
class Reroll:
    """Long: new `faces` for the dice at `indexes`, counted from 0. Empty keeps the roll."""

    who: str
    indexes: tuple[int, ...] = ()
    faces: Faces = ()
    _: KW_ONLY
    do: Literal["reroll"] = "reroll"


@dataclass(slots=True)
class RollExtra:
    """Extra dice that 10s offered. No faces declines all those left."""

    who: str
    faces: Faces = ()
    _: KW_ONLY
    do: Literal["roll_extra"] = "roll_extra"


@dataclass(slots=True)
class CancelDrops:
    """Spend Singularité on that many of one's own drops of Fiel."""

    who: str
    drops: int = 0
    _: KW_ONLY
    do: Literal["cancel_drops"] = "cancel_drops"


@dataclass(slots=True)
class Advantages:
    """Points of Étendue (the rest is Précision) and the targets of hits 2, 3…"""

    who: str
    spread: int = 0
    hits: tuple[str, ...] = ()
    _: KW_ONLY
    do: Literal["advantages"] = "advantages"


@dataclass(slots=True)
class Direct:
    """The Loi calls for initiative, takes back what is in progress, or ends the fight.

    She may also "refuse" a proposal.
    """

    do: Literal["begin", "cancel", "end", "refuse"]


@dataclass(slots=True)
class Modify:
    """The Loi sets her modifier on the attack in progress."""

    modifier: int
    _: KW_ONLY
    do: Literal["modify"] = "modify"


@dataclass(slots=True)
class Add:
    """The Loi brings someone in."""

    combatant: Character
    _: KW_ONLY
    do: Literal["add"] = "add"


@dataclass(slots=True)
class Remove:
    """The Loi takes someone away."""

    who: str
    _: KW_ONLY
    do: Literal["remove"] = "remove"


@dataclass(slots=True)
class Enter:
    """The Loi brings on someone who is off stage, or those of a group who are."""

    who: str
    _: KW_ONLY
    do: Literal["enter"] = "enter"


def _with_correctable_keys(shape: _Shape) -> _Shape:
    """Give it an optional keyword for each field of a combatant that the Loi may correct."""
    own = dict(shape.__annotations__)
    first = {key: own.pop(key) for key in ("who", "_")}
    shape.__annotations__ = first | {k: each.hint | None for k, each in CORRECTABLE.items()} | own
    for key in CORRECTABLE:
        setattr(shape, key, None)
    return shape


@dataclass(slots=True)
@_with_correctable_keys
class Correct:
    """The Loi corrects a combatant. None leaves a value alone; `in_hand=""` empties the hands.

    A `verbatim` correction, like all those of format 1, has no bearing on the order of a first
    round, a pending Temporiser, the choice of the weapon in hand, or the attack in progress.
    """

    who: str
    _: KW_ONLY
    no_position: bool | None = None
    verbatim: bool = False
    do: Literal["correct"] = "correct"

    if TYPE_CHECKING:

        def __init__(self, who: str, **changes: Any) -> None: ...
        def __getattr__(self, key: str) -> Any: ...
        def __setattr__(self, key: str, value: Any) -> None: ...


@dataclass(slots=True, kw_only=True)
class CorrectTable:
    """The Loi corrects the table, or its house rules by `options`. None leaves a value alone."""

    name: str | None = None
    conditions: int | None = None
    fiel: int | None = None
    menace: int | None = None
    effects_owed: int | None = None
    turns: Turns | None = None
    attack_floor: bool | None = None
    map: bool | None = None
    zones: tuple[Zone, ...] | None = None
    starts: tuple[Point, ...] | None = None
    walls: tuple[Wall, ...] | None = None
    veils: tuple[Veil, ...] | None = None
    start_distance: int | None = None
    options: dict[str, OptionValue] | None = None
    do: Literal["correct_table"] = "correct_table"

    @property
    def all_options(self) -> dict[str, OptionValue]:
        """With the two that have a field of their own."""
        own = {key: getattr(self, key) for key in OWN_FIELDS}
        return {key: value for key, value in own.items() if value is not None} | (
            self.options or {}
        )


@dataclass(slots=True)
class SetDoor:
    """The Loi opens or shuts a door, from anywhere and at no cost."""

    door: str
    open: bool
    _: KW_ONLY
    do: Literal["set_door"] = "set_door"


@dataclass(slots=True)
class CallTest:
    """The Loi calls for a test. Several who take it each get their own outcome."""

    who: Names
    test: Trial
    _: KW_ONLY
    do: Literal["test"] = "test"


@dataclass(slots=True)
class Conclude:
    """The Loi applies a consequence of the last test; without one, she is done with it."""

    consequence: Sequel | None = None
    _: KW_ONLY
    do: Literal["conclude"] = "conclude"


@dataclass(slots=True)
class Harm:
    """The Loi deals points on a gauge, heals with a negative `amount`, or deals a `fall`."""

    who: Names
    amount: int = 0
    gauge: Gauge = "wounds"
    resisted: bool = True
    fall: float | None = None
    """In metres."""
    _: KW_ONLY
    do: Literal["harm"] = "harm"


@dataclass(slots=True)
class AddMark:
    """The Loi gives a state in her own words. It replaces any with the same words."""

    who: Names
    label: str
    rounds: int | None = None
    bonus: int = 0
    talent: str | None = None
    secret: bool = False
    _: KW_ONLY
    do: Literal["mark"] = "mark"


@dataclass(slots=True)
class RemoveMark:
    who: Names
    label: str
    _: KW_ONLY
    do: Literal["unmark"] = "unmark"


@dataclass(slots=True)
class Survive:
    """Perdre Espoir: a hero at its most wounds gives up a level of Ferveur, and lives."""

    who: str
    _: KW_ONLY
    do: Literal["survive"] = "survive"


@dataclass(slots=True)
class AddFiel:
    """The Loi adds drops of Fiel, or removes some with a negative number."""

    drops: int = 1
    _: KW_ONLY
    do: Literal["fiel"] = "fiel"


@dataclass(slots=True)
class ApplyEffect:
    """The Loi picks an effect of the Fiel, whether or not one is owed."""

    effect: Effect
    times: int = 1
    _: KW_ONLY
    do: Literal["effect"] = "effect"


@dataclass(slots=True)
class Grant:
    """The Loi gives a hero a Singularité that an enemy's 1 granted; to nobody, she waives all."""

    who: str | None = None
    _: KW_ONLY
    do: Literal["grant"] = "grant"


@dataclass(frozen=True, slots=True)
class Care:
    """A healer's part in a moment of calm: Soins for wounds, or Apaisement for Trauma."""

    who: str
    target: str
    talent: Remedy = "healing"


@dataclass(slots=True)
class Calm:
    """A moment of calm for the heroes and their allies. Each healer tends one patient."""

    healers: tuple[Care, ...] = ()
    _: KW_ONLY
    do: Literal["calm"] = "calm"


@dataclass(slots=True)
class Renew:
    """A new evening of play gives Vécu and lowers the Menace; a new scenario clears the Menace."""

    do: Literal["evening", "scenario"]


def names_in(who: Names) -> tuple[str, ...]:
    """Each once."""
    return (who,) if isinstance(who, str) else tuple(dict.fromkeys(who))


Action = Act | Move | Handle | Attack | Encourage | PickUp | UseDoor | Propose | Other
DiceAnswer = Roll | Reroll | RollExtra | CancelDrops
Answer = Action | React | DeclareVecu | DiceAnswer | Advantages
"""A combatant's answer to a pending decision."""
Happening = (
    CallTest
    | Conclude
    | Harm
    | AddMark
    | RemoveMark
    | Survive
    | AddFiel
    | ApplyEffect
    | Grant
    | Calm
    | Renew
)
"""What the Loi makes happen in the story, before a fight too."""
Ruling = Direct | Modify | Add | Remove | Enter | Correct | CorrectTable | SetDoor | Happening
"""What the Loi does, at any time."""
Command = Answer | Ruling
