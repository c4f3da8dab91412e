"""One combatant, as a viewer is shown it."""

from dataclasses import dataclass
from functools import lru_cache

from ..engine import aim
from ..engine.combatants import (
    STATES,
    Arrival,
    Automatic,
    Character,
    Combatant,
    Health,
    Point,
    Side,
    Withdrawal,
)
from ..engine.fight import Fight
from ..engine.happenings import check_survive
from ..engine.limits import MAX_COMBATANTS
from ..engine.marks import Mark
from ..engine.refusal import refusal_of
from ..text.journal import health_word


@dataclass(slots=True)
class CombatantView:
    name: str
    side: Side
    health: Health
    actions_left: int
    main_left: bool
    states: dict[str, int | None]
    """Each state in force, with its level where it has one that the viewer may know."""
    weapon: str
    """The one that it would attack with."""
    position: Point | None
    initiative: int | None = None
    sheet: Character | None = None
    """Players get the sheets of heroes only."""
    ranges: list[int] | None = None
    """Where the range bands of `weapon` end, in metres."""
    crippled: bool = False
    """Shocked, and so badly that its Talents are lower too."""
    withdrawn: Withdrawal = ""
    marks: tuple[Mark, ...] = ()
    may_survive: bool = False
    """It is offered Perdre Espoir: the "survive" command."""
    delayed: int = 0
    """What Temporiser will add to its initiative when the next round begins."""
    out_of_sight: bool = False
    """The Loi's: walls or a veil keep it from the players, though it isn't hidden."""
    group: str = ""
    """The Loi's, like the three that follow."""
    arrives: Arrival = 0
    shown_as: str = ""
    automatic: Automatic = ""

    @property
    def health_word(self) -> str:
        return health_word(self.health, self.crippled)


@dataclass(slots=True)
class _Kept:
    source: object = None
    view: CombatantView | None = None


def kept_view(fight: Fight, each: Combatant, with_sheet: bool, loi: bool) -> CombatantView:
    """The same object for as long as nothing of it changes, so that screens compare at once.

    Neither that fight nor the view may change afterwards.
    """
    out_of_sight = loi and fight.is_unseen(each) and not fight.is_concealed(each)
    source = (each, fight.mapped, fight.phase, fight.rules, out_of_sight)
    kept = _kept(each.name, with_sheet, loi, bool(each.notes))
    if kept.view is None or kept.source != source:
        kept.view = combatant_view(fight, each, with_sheet)
        kept.view.out_of_sight = out_of_sight
    kept.source = source
    return kept.view


@lru_cache(maxsize=4 * MAX_COMBATANTS)
def _kept(*_key: object) -> _Kept:
    return _Kept()


def combatant_view(fight: Fight, each: Combatant, with_sheet: bool) -> CombatantView:
    weapon = each.usable_weapons()[0]
    states = {
        key: getattr(each, key) if state.span and (with_sheet or state.known == "public") else None
        for key, state in STATES.items()
        if state.in_force(each)
    }
    view = CombatantView(
        each.name,
        each.side,
        each.health,
        each.actions_left,
        each.main_left,
        states,
        weapon.name if with_sheet else each.in_hand or "",
        each.position if fight.mapped else None,
        crippled=each.crippled,
        withdrawn=each.withdrawn,
        marks=each.marks,
        delayed=each.delayed if fight.phase == "fighting" else 0,
        may_survive=each.out and not refusal_of(check_survive, each),
    )
    if with_sheet:
        view.initiative = each.initiative if each.joined else None
        view.sheet = Character.of(each)
        view.group, view.arrives = each.group, each.arrives
        view.shown_as, view.automatic = each.shown_as, each.automatic
        view.ranges = list(aim.ranges(fight.rules, weapon))
    return view
