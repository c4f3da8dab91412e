"""What the map's template prints, in metres."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter

from ...engine.combatants import SHEET_FIELDS, Point
from ...engine.gauges import thresholds_passed
from ...engine.rules import Rules
from ...views.combatant import CombatantView
from ...views.fight import DroppedView, FightView
from .labels import labels

_LOWEST, _HIGHEST = SHEET_FIELDS["cover"].span or (0, 0)
COVERS = tuple(range(_LOWEST + 1, _HIGHEST + 1))
"""The levels of cover, besides none."""
_RULER_CELLS = 5
_BADGE_PATHS = {
    "surrendered": "M-3 6V-5H5V0H-3",  # a flag
    "captive": "M-4-5V5M0-6V6M4-5V5",  # bars
    "fled": "M-5 0H5M1-4L5 0L1 4",  # an arrow
    "unconscious": "M-4-4H4L-4 4H4",  # a Z
    "marked": "M0-5V1M0 5V5.1",  # an exclamation mark
}
_BADGE_X = 18
_LABEL_SIZES = ("", "", "long", "longest")
_PILE_LABELS = 6
_UNDRAWN = ("actions_left", "main_left", "weapon", "initiative", "sheet")
_drawn_fields = attrgetter(*(f.name for f in fields(CombatantView) if f.name not in _UNDRAWN))


@dataclass(frozen=True, slots=True)
class Ring:
    metres: int
    centre: Point


@dataclass(frozen=True, slots=True)
class Badge:
    kind: str
    x: int

    @property
    def path(self) -> str:
        return _BADGE_PATHS[self.kind]


@dataclass(frozen=True, slots=True)
class Heap:
    """The weapons that lie on one spot. Their names show below any token that stands there."""

    weapons: list[str]
    spot: Point


@dataclass(frozen=True, slots=True)
class Pile:
    """Those who stand on one spot."""

    labels: list[str]
    spot: Point

    @property
    def caption(self) -> str:
        more = len(self.labels) - _PILE_LABELS
        return " ".join(self.labels[:_PILE_LABELS]) + (f" +{more}" if more > 0 else "")


@dataclass(frozen=True, slots=True)
class Piece:
    """A token, as one viewer may use it."""

    combatant: CombatantView = field(compare=False)
    looks: object
    label: str
    active: bool
    moving: bool
    usable: bool
    rules: Rules
    face: str = ""
    """The digest of its portrait."""

    @property
    def label_size(self) -> str:
        """The class that makes it fit in its token."""
        return _LABEL_SIZES[min(len(self.label), len(_LABEL_SIZES)) - 1]

    @property
    def off_stage(self) -> bool:
        return self.combatant.arrives != 0

    @property
    def name(self) -> str:
        return self.combatant.name

    @property
    def plight(self) -> str:
        """Why it doesn't fight, if its being out doesn't say it all."""
        each = self.combatant
        asleep = "unconscious" in each.states and each.health != "out"
        return each.withdrawn or ("unconscious" if asleep else "")

    @property
    def badges(self) -> list[Badge]:
        """Its plight on the right. On the left, that it bears something which its title tells."""
        each = self.combatant
        shaken = each.sheet and thresholds_passed(each.sheet, "trauma", self.rules)
        bears = each.marks or shaken or each.states.keys() & {"fatigued", "encouraged"}
        left = [Badge("marked", -_BADGE_X)] if bears and each.health != "out" else []
        return left + ([Badge(self.plight, _BADGE_X)] if self.plight else [])

    @property
    def unseen(self) -> bool:
        return "hidden" in self.combatant.states or self.combatant.out_of_sight

    @property
    def coordinates(self) -> str:
        return _coordinates(self.combatant.position or (0, 0))


@dataclass(frozen=True, slots=True)
class Editing:
    """What the map of an encounter in its editor has besides."""

    key: str
    starts: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Start:
    rank: int
    position: Point

    @property
    def coordinates(self) -> str:
        return _coordinates(self.position)


@dataclass(frozen=True, slots=True, kw_only=True)
class Drawing:
    """Its fields are cheap to compare; the rest is worked out only if it has to be drawn."""

    everyone: list[CombatantView] = field(compare=False)
    looks: list[object] = field(init=False)
    rules: Rules
    fight: int = 0
    phase: str = "preparation"
    dropped: Sequence[DroppedView] = ()
    active: str | None = None
    mover: str | None = None
    loi: bool = False
    tools: bool = False
    editing: Editing | None = None
    faces: Mapping[str, str] = field(default_factory=dict)

    covers = COVERS

    def __post_init__(self) -> None:
        object.__setattr__(self, "looks", list(map(_looks, self.everyone)))

    @property
    def starts(self) -> list[Start]:
        spots = self.editing.starts if self.editing else ()
        return [Start(rank, spot) for rank, spot in enumerate(spots, 1)]

    @property
    def rings(self) -> list[Ring]:
        """The active combatant's ranges."""
        return [
            Ring(metres, each.position)
            for each in self.everyone
            if each.name == self.active and each.position
            for metres in each.ranges or ()
        ]

    @property
    def pieces(self) -> list[Piece]:
        """Those who don't fight come first, and so lie under the others."""
        letters = labels(frozenset(each.name for each in self.everyone))
        return [
            Piece(
                each,
                _looks(each),
                letters[each.name],
                each.name == self.active,
                each.name == self.mover,
                self.tools,
                self.rules,
                self.faces.get(each.name, ""),
            )
            for each in sorted(self.everyone, key=lambda e: e.health != "out" and not e.arrives)
            if each.position
        ]

    @property
    def piles(self) -> list[Pile]:
        standing: dict[Point, list[str]] = {}
        letters = labels(frozenset(each.name for each in self.everyone))
        for each in self.everyone:
            if each.position:
                standing.setdefault(each.position, []).append(letters[each.name])
        return [Pile(names, spot) for spot, names in standing.items() if len(names) > 1]

    @property
    def heaps(self) -> list[Heap]:
        lying: dict[Point, list[str]] = {}
        for each in self.dropped:
            if each.position:
                lying.setdefault(each.position, []).append(each.weapon)
        return [Heap(names, spot) for spot, names in lying.items()]


def drawing_of(
    view: FightView, fight: int, faces: Mapping[str, str], loi: bool, tools: bool
) -> Drawing:
    return Drawing(
        everyone=view.combatants,
        rules=view.rules,
        fight=fight,
        phase=view.phase,
        dropped=view.dropped,
        active=view.active,
        mover=next((each.who for each in view.decisions if each.question == "turn"), None),
        loi=loi,
        tools=tools,
        faces=faces,
    )


def _looks(each: CombatantView) -> object:
    """What its token depends on: most commands change none of it."""
    sheet = each.sheet
    return _drawn_fields(each), sheet and sheet.trauma


def _coordinates(point: Point) -> str:
    return f"x {round(point[0], 2):g}, y {round(point[1], 2):g}"
