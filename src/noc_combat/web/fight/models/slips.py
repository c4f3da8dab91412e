"""What waits for the Loi's wish without stopping play. Her page shows one slip at a time."""

from dataclasses import dataclass

from ....engine.commands import CorrectTable
from ....engine.veils import Veil, is_veiled
from ....table.starting import is_adrift
from ....table.table import Table
from ....text.names import several
from ....text.translator import Translator
from ....views.fight import FightView
from ....views.journal import just_tested
from .proposal import ProposalCard, proposal_card
from .trial import VerdictPanel, verdict_panel


@dataclass(frozen=True, slots=True)
class Adrift:
    """A fight that the campaign's heroes have left behind."""

    fight_id: int
    ended: bool


@dataclass(frozen=True, slots=True)
class EnteredVeil:
    """Heroes stand under it, and their players are blind."""

    veil: Veil
    who: str
    count: int
    lift: CorrectTable


@dataclass(slots=True)
class Slips:
    dying: list[str]
    """The heroes who may Perdre Espoir."""
    effects: int
    grants: int
    heroes: list[str]
    """Those who may be given a Singularité."""
    veils: list[EnteredVeil]
    proposal: ProposalCard | None = None
    verdict: VerdictPanel | None = None
    winner: str | None = None
    """A side is beaten, and the fight has yet to be ended."""
    adrift: Adrift | None = None


def slips_of(table: Table, view: FightView, t: Translator) -> Slips:
    heroes = [each for each in view.combatants if each.side == "hero"]
    grants = view.grants_owed if heroes else 0
    slips = Slips(
        [each.name for each in heroes if each.may_survive],
        view.effects_owed,
        grants,
        [each.name for each in heroes] if grants else [],
        _entered_veils(view, t),
    )
    if view.trial:
        return slips
    if view.proposal:
        slips.proposal = proposal_card(view.proposal, table.history, t)
    if view.verdict and (view.verdict.consequences or just_tested(table.history)):
        slips.verdict = verdict_panel(view.verdict, t)
    if view.phase == "fighting":
        slips.winner = view.winner
    if is_adrift(table):
        slips.adrift = Adrift(table.history.id, view.phase == "ended")
    return slips


def _entered_veils(view: FightView, t: Translator) -> list[EnteredVeil]:
    if view.map is None or view.phase in ("preparation", "ended"):
        return []
    spots = {e.name: e.position for e in view.combatants if e.side == "hero" and e.position}
    entered = []
    for veil in dict.fromkeys(view.map.veils):
        if names := [name for name, spot in spots.items() if is_veiled([veil], spot)]:
            lift = CorrectTable(veils=tuple(each for each in view.map.veils if each != veil))
            entered.append(EnteredVeil(veil, several(names, t), len(names), lift))
    return entered
