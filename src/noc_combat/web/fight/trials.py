"""The Loi's dialogs that call for a test, and that rule on any other action."""

from typing import get_args
from urllib.parse import urlencode

from fastapi import APIRouter
from fastapi.responses import Response

from ...engine import budget
from ...engine.attempts import ATTEMPTS, USUAL_DIFFICULTY, suggested
from ...engine.combatants import DOMAINS, Combatant
from ...engine.commands import Attempt, CallTest, Cost, Other, Propose
from ...engine.limits import MAX_NAME
from ...engine.refusal import Refusal, refusal_of
from ...engine.trials import may_be_tested
from ...files.parsing.values import tidy
from ...table.table import Table
from ...text.translator import ready_actions
from ..context import LOI_ONLY, T, TheTable
from ..forms import Fields, Form, Reply, Values, build
from ..rendering import page
from .models.chips import DIFFICULTIES, chips_of, targets_of
from .ruling import rule, ticket

router = APIRouter(dependencies=LOI_ONLY)


@router.get("/dialogs/test")
async def trial_dialog(table: TheTable, t: T) -> Response:
    chips = chips_of(_able(table))
    return page(
        "dialogs/test.html",
        t,
        chips=chips,
        heroes=[each for each in chips if each.side == "hero"],
        rouages=[each for each in chips if each.side != "hero"],
        domains=DOMAINS,
        difficulties=DIFFICULTIES,
        difficulty=USUAL_DIFFICULTY,
        ticket=ticket(table),
    )


@router.post("/tests")
async def call_test(table: TheTable, form: Form) -> Reply:
    """With nobody ticked, it is for every hero who has no other part in it."""
    opponent = form.text("opponent")
    busy = {opponent, *form.texts("helper")}
    heroes = [each.name for each in _able(table) if each.side == "hero" and each.name not in busy]
    call = {"who": form.texts("who") or heroes, "test": _trial(form, opponent)}
    rule(table, form, build(CallTest, call))
    return {}


@router.get("/dialogs/other")
async def other_dialog(
    table: TheTable,
    t: T,
    who: str,
    attempt: Attempt | None = None,
    label: str | None = None,
    target: str | None = None,
) -> Response:
    """It opens on what the player proposed, if anything. `attempt` picks a ready action.

    `label` and `target` are those that the Loi set before she picked it.
    """
    history = table.history
    fight = history.fight
    actor = fight.find(who)
    proposed = fight.proposal if fight.proposal and fight.proposal.who == who else None
    wish = proposed or Propose(who, "")
    chosen = {"who": who, "label": label, "target": target}
    if attempt:
        words = _own_words(wish.label if label is None else label) or t(f"attempt-{attempt}")
        wish = Propose(who, words, wish.target if target is None else target or None, attempt)
    action = suggested(fight, wish)
    test = action.test
    costs = {cost: _affords(actor, cost) for cost in get_args(Cost)}
    return page(
        "dialogs/other.html",
        t,
        action=action,
        attempts=ATTEMPTS,
        chosen=urlencode({key: value for key, value in chosen.items() if value is not None}),
        longest_label=MAX_NAME,
        targets=targets_of(fight, actor, t),
        costs=costs,
        cost=action.cost if costs[action.cost] else next(filter(costs.get, costs)),
        talent=test.talent if test else "",
        opposed=test.against.talent if test and test.against else "",
        chips=chips_of(each for each in _able(table) if each is not actor),
        domains=DOMAINS,
        difficulties=DIFFICULTIES,
        difficulty=ATTEMPTS[wish.attempt].difficulty if wish.attempt else USUAL_DIFFICULTY,
        ticket=history.ticket(who),
    )


@router.post("/other")
async def take_other_action(table: TheTable, form: Form, who: str) -> Reply:
    """The target is the opponent, once it is given a Talent to resist with."""
    target, opposed = form.text("target"), form.text("opponent_talent")
    action: Values = {"who": who, "label": tidy(form.text("label")), "cost": form.text("cost")}
    action |= {"target": target or None, "attempt": form.text("attempt") or None}
    if form.text("talent"):
        if opposed and not target:
            raise Refusal("opponent_needed")
        action["test"] = _trial(form, target if opposed else "")
    rule(table, form, build(Other, action))
    return {}


def _trial(form: Fields, opponent: str) -> Values:
    """Where no Talent is picked for them, helpers and the opponent use the leader's."""
    talent = form.text("talent")
    helping = form.text("helper_talent") or talent
    trial: Values = {
        "talent": talent,
        "helpers": [{"who": who, "talent": helping} for who in form.texts("helper")],
        "secret": form.flag("secret"),
    }
    if opponent:
        return trial | {
            "against": {"who": opponent, "talent": form.text("opponent_talent") or talent}
        }
    key = "any_difficulty" if form.text("any_difficulty") else "difficulty"
    return trial | {"difficulty": form.integer(key, "difficulty")}


def _own_words(label: str) -> str:
    """Not the mere name of a ready action, which a phone sends in its own language."""
    return "" if label in ready_actions() else label


def _able(table: Table) -> list[Combatant]:
    return list(filter(may_be_tested, table.history.fight.combatants.values()))


def _affords(actor: Combatant, cost: Cost) -> bool:
    return cost == "free" or not refusal_of(budget.check_budget, actor, cost == "main")
