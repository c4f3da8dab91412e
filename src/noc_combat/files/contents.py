"""What a file turned out to hold, and what its reader knew beforehand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..engine.combatants import Side
from ..engine.encounter import Encounter
from ..engine.limits import MAX_COMBATANTS
from ..engine.weapons import Weapon
from .fights.script import Script
from .pictures import PictureFile
from .problems import Place, Problem

USUAL_SQUARE = 1.5
"""The side of a square of a Universal VTT map, in metres."""
SQUARES = (0.1, 100)
"""The least and the most that it may be said to be."""


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What the table or the command line adds to a file."""

    weapons: Sequence[Weapon] = ()
    """The library's, which rows may name."""
    sides: Mapping[Place, Side] | None = None
    """The Loi's answers, by `Sideless.place`. With None, nobody can be asked."""
    most: int = MAX_COMBATANTS
    """Of combatants, and of weapons listed on their own."""
    square: float = USUAL_SQUARE
    language: str = "fr"
    """In which a map's doors are named."""


ALONE = Surroundings()


@dataclass(frozen=True, slots=True)
class Sideless:
    """A sheet with no column of sides. Its rows are read as neutral until the Loi has answered."""

    place: Place
    title: str
    names: list[str]


@dataclass(frozen=True, slots=True)
class Backdrop:
    """A map's picture, and the metres that it covers."""

    file: PictureFile
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Party:
    """What a campaign knows of its heroes besides their sheets, by name."""

    portraits: dict[str, PictureFile] = field(default_factory=dict)
    lost_hope: set[str] = field(default_factory=set)


@dataclass(slots=True)
class Reading:
    encounter: Encounter
    script: Script = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    kind: Literal["fight", "sheet", "foundry"] = "fight"
    weapons: list[Weapon] = field(default_factory=list)
    """Custom weapons listed on their own, whether or not anyone carries them."""
    file: str = ""
    places: dict[str, Place] = field(default_factory=dict)
    """Where each combatant was read, by name."""
    sideless: list[Sideless] = field(default_factory=list)
    backdrop: Backdrop | None = None
    party: Party | None = None
    """For a campaign. `encounter` then has its name, heroes, gauges and house rules."""

    @property
    def is_map(self) -> bool:
        """It has a picture or walls, and nobody."""
        return bool(self.backdrop or self.encounter.walls) and not self.encounter.combatants
