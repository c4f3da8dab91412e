"""A fight as one viewer is shown it, on a page or in the API."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from ..engine import aim
from ..engine.combatants import (
    Combatant,
    Point,
)
from ..engine.commands import Propose, Reaction
from ..engine.encounter import Zone
from ..engine.events import Terms
from ..engine.fight import Fight
from ..engine.limits import MAX_EXTRA_DICE
from ..engine.rules import Rules, Turns
from ..engine.state import Phase
from ..engine.veils import Veil
from ..engine.walls import Wall
from ..store.fights import Picture
from ..store.history import History
from ..text.line import Line
from ..text.translator import Translator
from .cards import listed
from .combatant import CombatantView, kept_view
from .decisions import DecisionView, decision_view
from .journal import journal
from .knowledge import awaited_unseen, known_besides, known_fight
from .pictures import shown_picture
from .taking_back import take_back_refusal
from .trials import ThrowView, TrialView, VerdictView, throws_of, trial_view, verdict_view
from .viewer import Viewer

JOURNAL_LINES = 40
CROWD = 24
"""Past that many decisions, the API gives no odds, and a page draws a card when it is opened."""


@dataclass(slots=True)
class AttackView:
    who: str
    target: str
    weapon: str
    distance: float | None
    reaction: Reaction | None
    modifier: int
    throws: list[ThrowView]
    step: int | None
    """The step of the sheet, from 2 to 6, for whoever has a decision to make in it."""
    required: Terms | None


@dataclass(slots=True)
class DroppedView:
    weapon: str
    position: Point | None


@dataclass(slots=True)
class MapView:
    zones: tuple[Zone, ...]
    picture: Picture | None
    walls: tuple[Wall, ...] = ()
    """Players get each door as they last saw it."""
    veils: tuple[Veil, ...] = ()
    """Players get nothing of what lies under them."""


@dataclass(slots=True, kw_only=True)
class FightView:
    name: str
    phase: Phase
    round: int
    pass_number: int
    passes: int
    conditions: int
    fiel: int
    menace: int
    turns: Turns
    attack_floor: bool
    rules: Rules
    active: str | None
    """For players, None whenever it is a Rouage's turn, so that a hidden one's looks the same."""
    waiting_for: list[str]
    """Who owes a decision. Players are told of heroes only; empty means the Loi."""
    combatants: list[CombatantView]
    attack: AttackView | None
    decisions: list[DecisionView]
    """Those that the viewer may answer."""
    journal: list[Line]
    map: MapView | None
    ticket: str | None = None
    """The Loi's, to be sent with undo and redo."""
    can_undo: bool = False
    can_redo: bool = False
    winner: Literal["heroes", "enemies", "nobody"] | None = None
    effects_owed: int = 0
    """The effects of the Fiel that the Loi has yet to pick. Play goes on meanwhile."""
    trial: TrialView | None = None
    """The test in progress that the Loi called for."""
    proposal: Propose | None = None
    dropped: list[DroppedView] = field(default_factory=list)
    verdict: VerdictView | None = None
    """The Loi's."""
    grants_owed: int = 0
    """The Loi's: the points of Singularité that she has yet to give."""
    interlude: bool = False
    """No fight is on: this is the party between two. Its phase stays "preparation"."""
    may_take_back: bool = False
    """The viewer's hero may take back its declaration: the "take_back" command."""

    def combatant(self, name: str | None) -> CombatantView | None:
        return next((each for each in self.combatants if each.name == name), None)


def revision_ticket(history: History) -> str:
    return f"{history.id}.r{history.revision}"


class Sight:
    """What one viewer knows of a fight, and what they are asked in it."""

    def __init__(self, history: History, viewer: Viewer) -> None:
        self.history, self.viewer = history, viewer
        loi = viewer.is_loi
        self.fight = fight = history.fight if loi else _known(history, viewer.hero)
        self.open_to = {n for n, each in fight.combatants.items() if _is_open(each, loi)}
        """Those whose sheet they may read."""
        self.owed = [each for each in fight.decisions() if each.who in self.open_to]
        self.awaited = awaited_unseen(history.fight, fight) or [each.who for each in self.owed]
        self.asked = [each for each in self.owed if loi or each.who == viewer.hero]
        self.crowded = loi and len(self.owed) > CROWD
        tests = fight.attack.tests if fight.attack else ()
        self.weighable = all(len(test.extra) <= MAX_EXTRA_DICE for test in tests)
        """Only a fight saved in format 1 can hold a longer run of 10s than the table accepts."""


def _known(history: History, hero: str | None) -> Fight:
    """Shared among those who know the same. Never change it."""
    return known_besides(history.fight, hero, _known_to_all(history, history.revision))


@lru_cache(maxsize=2)
def _known_to_all(history: History, _revision: int) -> Fight:
    return known_fight(history.fight, None)


def fight_view(
    history: History,
    viewer: Viewer,
    t: Translator,
    picture: Picture | None,
    *,
    with_odds: bool,
    listing: int = 1,
) -> FightView:
    """As the API gives it. `listing` is the edition whose actions are offered."""
    sight = Sight(history, viewer)
    fight, odds = sight.fight, with_odds and sight.weighable and not sight.crowded
    decisions = [
        decision_view(
            fight, each, history.ticket(each.who), t, listed(fight, each, listing), with_odds=odds
        )
        for each in sight.asked
    ]
    return view_of(sight, decisions, t, picture)


def view_of(
    sight: Sight, decisions: list[DecisionView], t: Translator, picture: Picture | None
) -> FightView:
    history, viewer, fight, open_to = sight.history, sight.viewer, sight.fight, sight.open_to
    loi = viewer.is_loi
    shared = not loi and fight is _known_to_all(history, history.revision)
    view = FightView(
        name=fight.name,
        phase=fight.phase,
        round=fight.round,
        pass_number=fight.pass_number,
        passes=fight.passes,
        conditions=fight.conditions,
        fiel=fight.fiel,
        menace=fight.menace,
        turns=fight.turns,
        attack_floor=fight.attack_floor,
        rules=fight.rules,
        active=fight.active,
        waiting_for=sight.awaited,
        combatants=list(_cast_for_all(history, history.revision)) if shared else _cast(fight, loi),
        attack=_attack_view(fight, open_to, loi or bool(decisions)),
        decisions=decisions,
        journal=journal(history, viewer, t, JOURNAL_LINES),
        map=MapView(fight.zones, shown_picture(history, viewer, picture), fight.walls, fight.veils)
        if fight.mapped
        else None,
        effects_owed=fight.effects_owed,
        trial=trial_view(fight.trial, open_to),
        proposal=fight.proposal,
        dropped=[
            DroppedView(each.weapon.name, each.position if fight.mapped else None)
            for each in fight.dropped
        ],
        verdict=verdict_view(fight),
        grants_owed=fight.grants_owed,
        interlude=history.role == "interlude",
    )
    if viewer.hero and viewer.hero in (fight.active, fight.proposal and fight.proposal.who):
        view.may_take_back = not take_back_refusal(history, fight, viewer.hero)
    if loi:
        view.ticket = revision_ticket(history)
        view.can_undo, view.can_redo = bool(history.done), bool(history.undone)
        view.winner = fight.winner if fight.round else None
    return view


def _cast(fight: Fight, loi: bool) -> list[CombatantView]:
    """In the order of play, then those who have no place in it."""
    everyone = ({name: fight.combatants[name] for name in fight.order} | fight.combatants).values()
    shown = ((each, _is_open(each, loi)) for each in everyone)
    return [kept_view(fight, each, read, loi) for each, read in shown if read or not each.hidden]


@lru_cache(maxsize=2)
def _cast_for_all(history: History, revision: int) -> list[CombatantView]:
    return _cast(_known_to_all(history, revision), loi=False)


def _is_open(each: Combatant, loi: bool) -> bool:
    return loi or each.side == "hero"


def _attack_view(fight: Fight, open_to: set[str], involved: bool) -> AttackView | None:
    if (attack := fight.attack) is None:
        return None
    unseen = fight.combatants[attack.who].hidden
    required = aim.required_level(fight, fight.shot(attack))
    steps = {"react": 2, "vecu": 3, "dice": 4, "advantages": 5, "quantum": 6, "protection": 6}
    return AttackView(
        attack.who,
        attack.target,
        attack.weapon.name,
        attack.distance if attack.who in open_to or not unseen else None,
        attack.reaction,
        attack.modifier,
        throws_of(attack.tests, open_to),
        steps[attack.stage] if involved else None,
        required if attack.who in open_to else None,
    )
