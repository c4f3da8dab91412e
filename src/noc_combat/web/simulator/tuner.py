"""« Ajuster »: its dialog, the connection that brings its proposals, and applying one."""

from dataclasses import dataclass, replace
from functools import partial

from fastapi import APIRouter, WebSocket
from fastapi.responses import Response

from ...engine.commands import Correct, Remove
from ...engine.fight import Fight
from ...engine.refusal import Refusal
from ...simulation.starting_fight import as_fight
from ...simulation.tuning.goal import Goal
from ...simulation.tuning.knobs import ASPECTS, Change, commands, kinds, knobs
from ...simulation.tuning.search import Proposal, Search, Tuning
from ...simulation.tuning.sentences import changes_text, spared_text, title_text
from ...text.translator import Translator
from ..boxes import Box
from ..context import LOI_ONLY, T, TheBoard, TheTable, translator_of
from ..fight.ruling import check_ticket, ticket
from ..forms import Fields, Form, Reply, build
from ..rendering import page, render
from .asking import TACTIC_KEYS, read_settings, tactic_boxes, tactics_text
from .estimates import Outcome, outcome_of
from .slot import slot_of
from .streaming import serve_the_loi, stream
from .subject import check_unchanged, digest, query_of, subject

_USUAL_WIN = 70
_WINS = (1, 99)
Turn = tuple[str, str, int]
"""A change as the page holds it: its knob's key and kind, and its notch."""
router = APIRouter()


@dataclass(frozen=True, slots=True)
class Offer:
    title: str
    sentences: list[str]
    spared: str
    turns: list[Turn]
    outcome: Outcome | None
    proposal: Proposal


@router.get("/dialogs/tune", dependencies=LOI_ONLY)
async def tune_dialog(table: TheTable, board: TheBoard, t: T) -> Response:
    fight = _tunable(measured := subject(table, 0, board))
    heroes = sum(each.side == "hero" for each in fight.combatants.values())
    counts = (("", "tune-any-number"), *((str(count), "") for count in range(heroes)))
    open_to_change = {each.aspect for each in knobs(fight)}
    return page(
        "dialogs/tune.html",
        t,
        name=fight.name,
        goal=[
            Box("number", "win", "tune-win", _USUAL_WIN, _WINS, required=True),
            Box("choice", "most_out", "tune-most-out", "", choices=counts),
        ],
        kinds=list(kinds(fight)),
        aspects=[each for each in ASPECTS if each in open_to_change],
        tactics=tactic_boxes(),
        ticket=ticket(board),
        digest=digest(measured),
    )


@router.websocket("/tuner")
async def tune(socket: WebSocket) -> None:
    await serve_the_loi(socket, partial(stream, _search))


@router.post("/tuner/apply", dependencies=LOI_ONLY)
async def apply_proposal(table: TheTable, board: TheBoard, t: T, form: Form) -> Reply:
    """As one step, and only to the very fight that it was measured on."""
    check_ticket(board, form)
    check_unchanged(measured := subject(table, 0, board), form)
    fight = _tunable(measured)
    changes = _changes(fight, build(list[Turn], form.kept("changes")))
    # An encounter's Rouage that bears a hero's name was numbered, to be measured against it.
    own_names = dict(zip(_rouages(fight), _rouages(board.history.fight), strict=True))
    with board.step(board.history) as draft:
        for command in commands(fight, changes):
            fight.play(command)
            if isinstance(command, Correct | Remove):
                draft.play(replace(command, who=own_names[command.who]))
            else:
                draft.play(command)
    return {"say": t("tune-applied")}


async def _search(socket: WebSocket, fight: Fight) -> None:
    asked, t, known = query_of(socket), translator_of(socket), digest(fight)
    goal = _goal(asked)
    settings = read_settings(asked, TACTIC_KEYS)
    about = {"goal": goal, "digest": known, "tactics": tactics_text(settings, t)}
    search = Search(_tunable(fight), goal, settings)

    async def tell(found: Tuning) -> None:
        offers = [_offer(each, n, goal, t) for n, each in enumerate(found.proposals, 1)]
        shown = about | {"found": found, "offers": offers}
        await socket.send_text(render("simulator/proposals.html", t, **shown))

    async with slot_of(socket).taken() as workers:
        await workers.follow(search.steps, tell)


def _tunable(fight: Fight) -> Fight:
    """A copy."""
    if fight.phase != "preparation":
        raise Refusal("tune_too_late")
    return as_fight(fight)


def _goal(asked: Fields) -> Goal:
    win, (low, high) = asked.number("win", "count"), _WINS
    if not low <= win <= high:
        raise Refusal(
            "bad_setting", setting="win", low=low, high=high, value=asked.text("win")[:20]
        )
    most_out = asked.integer("most_out", "count") if asked.text("most_out") else None
    return Goal(win / 100, most_out, tuple(asked.texts("lock")))


def _offer(proposal: Proposal, number: int, goal: Goal, t: Translator) -> Offer:
    return Offer(
        title_text(proposal, number, t),
        changes_text(proposal, t),
        spared_text(proposal, goal, t),
        [(each.knob.key, each.knob.kind, each.notch) for each in proposal.changes],
        outcome_of(proposal.report, t),
        proposal,
    )


def _changes(fight: Fight, turns: list[Turn]) -> list[Change]:
    known = {(each.key, each.kind): each for each in knobs(fight)}
    changes = []
    for key, kind, notch in turns:
        if (knob := known.pop((key, kind), None)) is None or notch not in knob.values:
            raise Refusal("fight_changed")
        changes.append(Change(knob, notch))
    return changes


def _rouages(fight: Fight) -> list[str]:
    return [name for name, each in fight.combatants.items() if each.side != "hero"]
