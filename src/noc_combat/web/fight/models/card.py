"""A decision's card: its heading, the Loi's shortcuts, and a turn or a list of answers."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....engine.decisions import Question
from ....text.happenings import trial_name
from ....text.translator import Translator
from ....views.fight import FightView
from ....views.screen import CardView
from .answers import Answers, answers_of
from .turn import Turn, turn_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """One that a crowd leaves undrawn has neither `turn` nor `answers`."""

    who: str
    ticket: str
    question: Question
    title: str
    working: str
    loi: bool
    online: bool | None
    """None if no phone has the decider's seat."""
    rouage: bool
    group: int
    """How many an order to its group would reach in all; 0 if it would reach nobody else."""
    may_cancel: bool
    turn: Turn | None
    answers: Answers | None


def card_of(
    card: CardView, view: FightView, t: Translator, loi: bool, phones: Mapping[str, bool]
) -> Card:
    decision = card.decision
    subject = decision.purpose if decision.question == "dice" else decision.question
    test = trial_name(decision.talent, t) if decision.talent else ""
    is_turn = decision.question == "turn"
    return Card(
        who=decision.who,
        ticket=decision.ticket,
        question=decision.question,
        title=t(f"ask-{subject}", who=decision.who, test=test),
        working=t.terms(decision.terms),
        loi=loi,
        online=phones.get(decision.who),
        rouage=card.decider.side != "hero",
        group=card.aiming.group if card.aiming and loi else 0,
        may_cancel=decision.purpose == "struggle",
        turn=turn_of(card, card.aiming, view, t, loi) if card.aiming else None,
        answers=answers_of(card, view, t, loi) if decision.choices and not is_turn else None,
    )
