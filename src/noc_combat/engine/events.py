"""What happened. Events hold their results, so a later rule fix never rewrites a journal."""

from dataclasses import dataclass
from typing import Literal

from .combatants import Gauge, Health
from .commands import Effect, Faces, Remedy
from .marks import Mark

Terms = dict[str, int]
"""A sum that keeps its named terms, in reading order."""
SECRET_TERMS = ("secret_marks", "secret_help")
"""Those of a test that only the Loi reads."""
Purpose = Literal[
    "initiative",
    "struggle",
    "attack",
    "reaction",
    "quantum",
    "protection",
    "test",
    "help",
    "opposition",
]
Outcome = Literal["success", "failure", "draw"]
News = Literal[
    "begun",
    "round",
    "ended",
    "joined",
    "waiting",
    "left",
    "cancelled",
    "modified",
    "parry",
    "dodge",
    "vecu",
    "espoir",
    "drops_cancelled",
    "fiel_up",
    "fiel_down",
    "fiel_empty",
    "menace",
    "broke_free",
    "struggle_lost",
    "precision",
    "spread",
    "stunned",
    "knocked_out",
    "woke",
    "held",
    "ignited",
    "protected",
    "unhurt",
    "fiel_added",
    "fiel_removed",
    "granted",
    "scarred",
    "drained",
    "tired",
    "survived",
    "refused",
    "disarmed",
    "floored",
    "exposed",
    "recovered",
    "surrendered",
    "captive",
    "fled",
    "too_hurt",
    "outnumbered",
    "returned",
    "calm",
    "evening",
    "scenario",
    "menace_lowered",
]


@dataclass(slots=True)
class Noted:
    """A fact that needs at most a name and a number."""

    news: News
    who: str | None = None
    value: int = 0
    kind: Literal["noted"] = "noted"


@dataclass(slots=True)
class Acted:
    """A wait, or any action but an attack. `action` is the command's `do`, or "stand_up".

    For a door, it is "open_door" or "shut_door".
    """

    who: str
    action: str
    thing: str = ""
    metres: float | None = None
    target: str | None = None
    kind: Literal["acted"] = "acted"


@dataclass(slots=True)
class Declared:
    who: str
    target: str
    weapon: str
    distance: float | None
    kind: Literal["declared"] = "declared"


@dataclass(slots=True)
class Rolled:
    """A finished test; its result is the sum of `terms`."""

    who: str
    purpose: Purpose
    faces: Faces
    extra: Faces
    terms: Terms
    success_from: int = 8
    """The house rule that it was rolled under; the default is for journals that don't say."""
    kind: Literal["rolled"] = "rolled"


@dataclass(slots=True)
class Judged:
    """Step 5: the margin."""

    who: str
    target: str
    required: Terms
    successes: int
    reaction: int
    margin: int
    public: tuple[int, int] | None = None
    """The successes and the reaction without secret marks, if any counted."""
    kind: Literal["judged"] = "judged"


@dataclass(slots=True)
class Hit:
    """Hit `number` of an attack lands on `who`, for the sum of `terms`."""

    who: str
    number: int
    terms: Terms
    kind: Literal["hit"] = "hit"


@dataclass(slots=True)
class Wounded:
    who: str
    amount: int
    total: int
    health: Health
    by_fire: bool = False
    crippled: bool = False
    kind: Literal["wounded"] = "wounded"


@dataclass(slots=True)
class Resolved:
    """An attack is over. `wounds` are after protection and before `max_wounds` caps them."""

    who: str
    target: str
    required: int
    successes: int
    reaction: int
    margin: int
    wounds: dict[str, int]
    kind: Literal["resolved"] = "resolved"


@dataclass(slots=True)
class Refit:
    """What a correction did to one weapon, of a sheet or of the armoury."""

    weapon: str
    how: Literal["changed", "added", "removed"]
    changes: dict[str, bool | int | None]
    """Its new figures and traits; None for unlimited shots."""


@dataclass(slots=True)
class Corrected:
    """The Loi corrected a combatant, or the table if `who` is None. Long values are None."""

    who: str | None
    changes: dict[str, bool | int | str | None]
    kind: Literal["corrected"] = "corrected"
    refits: tuple[Refit, ...] = ()
    old_name: str = ""
    """If the correction gave it another."""


@dataclass(slots=True)
class Called:
    """The Loi calls for a test from `who`, against a difficulty or against `target`."""

    who: str
    talent: str
    difficulty: int | None
    secret: bool
    target: str | None
    kind: Literal["called"] = "called"


@dataclass(slots=True)
class Tested:
    """The outcome of that test. `target` is the opponent."""

    who: str
    talent: str
    result: int
    margin: int
    outcome: Outcome
    secret: bool
    target: str | None
    kind: Literal["tested"] = "tested"


@dataclass(slots=True)
class Harmed:
    """The Loi dealt the sum of `terms` on a gauge; a negative one heals."""

    who: str
    gauge: Gauge
    terms: Terms
    change: int
    """What the gauge really gained or lost."""
    total: int
    health: Health
    crippled: bool
    put_out: bool
    kind: Literal["harmed"] = "harmed"


@dataclass(slots=True)
class Marked:
    who: str
    mark: Mark
    ended: bool = False
    kind: Literal["marked"] = "marked"


@dataclass(slots=True)
class Unleashed:
    """An effect of the Fiel."""

    effect: Effect
    times: int
    who: None = None
    kind: Literal["unleashed"] = "unleashed"


@dataclass(slots=True)
class Rested:
    """The gauges and reserves that a moment of calm or a new evening changed."""

    who: str
    before: dict[str, int]
    after: dict[str, int]
    refreshed: bool
    """Its fatigue ended."""
    kind: Literal["rested"] = "rested"


@dataclass(slots=True)
class Tended:
    """A healer turns to a patient. What that heals follows, as `Harmed`."""

    who: str
    target: str
    talent: Remedy
    kind: Literal["tended"] = "tended"


@dataclass(slots=True)
class Swung:
    """The Loi opened or shut a door."""

    door: str
    open: bool
    who: None = None
    kind: Literal["swung"] = "swung"


Event = (
    Noted
    | Acted
    | Declared
    | Rolled
    | Judged
    | Hit
    | Wounded
    | Resolved
    | Corrected
    | Called
    | Tested
    | Harmed
    | Marked
    | Unleashed
    | Rested
    | Tended
    | Swung
)
Log = list[Event]
