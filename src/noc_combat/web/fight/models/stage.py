"""The middle of a screen: whatever is to be decided now."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ....engine.commands import Remove
from ....table.links import heroes_in
from ....table.requests import Reinforce
from ....table.sheets import lacks_shots
from ....table.table import Table
from ....text.line import Line
from ....text.translator import Translator
from ....views.fight import FightView
from ....views.journal import news
from ....views.screen import ScreenView
from ....views.summary import PublicSummary, public_summary
from ....views.viewer import Viewer
from .attack import AttackPanel, attack_panel
from .card import Card, card_of
from .initiative import Initiative, initiative_of
from .journal import latest_lines
from .offers import Offers, player_offers
from .pilot import Announcement, announcement_of
from .proposal import ProposalCard
from .summary import Ending, ending_of
from .trial import TrialPanel, trial_panel

_LINES_WHILE_WAITING = 6
_LINES_WHILE_DECIDING = 4


@dataclass(frozen=True, slots=True)
class Preparation:
    peopled: bool
    mapped: bool
    party: list[tuple[str, Remove | Reinforce]]
    """Each of the campaign's heroes, with what leaves it out or brings it in."""
    lacks_heroes: bool


@dataclass(slots=True)
class Stage:
    loi: bool
    offers: Offers
    attack: AttackPanel | None = None
    trial: TrialPanel | None = None
    cards: list[Card] = field(default_factory=list)
    folded: list[Card] = field(default_factory=list)
    """Of several who take one test, all but the first."""
    recent: list[Line] = field(default_factory=list)
    proposal: ProposalCard | None = None
    announcement: Announcement | None = None
    interlude: bool = False
    reloading: int = 0
    """The id of this interlude or preparation, if a hero has a weapon to reload."""
    preparation: Preparation | None = None
    initiative: Initiative | None = None
    winner: str | None = None
    ending: Ending | None = None
    outcome: PublicSummary | None = None
    """The players' ending."""
    absent: str | None = None
    """The player's hero, if the fight goes on without it."""

    @property
    def is_idle(self) -> bool:
        """A player has nothing to read or to decide."""
        doings = (self.attack, self.trial, self.cards, self.proposal, self.recent)
        return not (self.loi or any(doings) or self.offers.dying or self.outcome or self.absent)


def player_stage(table: Table, seen: ScreenView, viewer: Viewer, t: Translator) -> Stage:
    view, hero = seen.view, seen.hero.name if seen.hero else None
    stage = _in_progress(view, False, player_offers(view, hero), t)
    stage.outcome = public_summary(table.history, viewer.hero)
    if viewer.hero and not (view.combatant(viewer.hero) or view.interlude or stage.outcome):
        stage.absent = viewer.hero
    stage.cards = [card_of(each, view, t, False, {}) for each in seen.cards]
    if view.proposal and view.proposal.who == hero and not view.trial:
        stage.proposal = ProposalCard(view.proposal)
    elif not (view.attack or view.trial):
        count = _LINES_WHILE_DECIDING if stage.cards else _LINES_WHILE_WAITING
        stage.recent = (
            latest_lines(view)[-count:] if stage.outcome else news(table.history, viewer, t, count)
        )
    return stage


def loi_stage(table: Table, seen: ScreenView, t: Translator, phones: Mapping[str, bool]) -> Stage:
    view = seen.view
    stage = _in_progress(view, True, Offers([]), t)
    stage.winner = view.winner
    stage.announcement = announcement_of(table)
    entering: list[Card] = []
    for each in seen.cards:
        if stage.announcement and each.decision.who == stage.announcement.who:
            continue
        cards = entering if each.decision.purpose == "initiative" else stage.cards
        cards.append(card_of(each, view, t, True, phones))
    if not view.attack:  # There, the attacker always comes first.
        # What she must answer herself comes before what a phone will.
        stage.cards.sort(key=lambda card: card.who in phones)
    if view.trial:
        stage.cards, stage.folded = stage.cards[:1], stage.cards[1:]
        return stage
    if entering and not view.attack:  # An attack needs the whole dock, and is soon over.
        stage.initiative = initiative_of(entering, table.history.fight)
    if view.phase == "preparation" and any(map(lacks_shots, heroes_in(table.history.fight))):
        stage.reloading = table.history.id
    if view.interlude:
        stage.interlude = True
    elif view.phase == "preparation":
        stage.preparation = _preparation(table, view)
    elif view.phase == "ended":
        stage.ending = ending_of(table, view)
    return stage


def _in_progress(view: FightView, loi: bool, offers: Offers, t: Translator) -> Stage:
    least = view.rules.success_from
    attack = attack_panel(view.attack, view, loi, t) if view.attack else None
    return Stage(loi, offers, attack, trial_panel(view.trial, least, t) if view.trial else None)


def _preparation(table: Table, view: FightView) -> Preparation:
    heroes = [each.name for each in view.combatants if each.side == "hero"]
    party: list[tuple[str, Remove | Reinforce]] = []
    for hero in table.campaign.party if table.holds(table.history) else ():
        name = hero.sheet.name
        party.append((name, Remove(name) if name in heroes else Reinforce(hero.sheet)))
    peopled = bool(view.combatants)
    return Preparation(peopled, view.map is not None, party, peopled and not heroes)
