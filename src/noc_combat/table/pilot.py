"""Plays the Rouages that play themselves, one entry of the log for each action.

What players would see waits for a `beat`. The rest follows at once from the step before, so that
an unseen Rouage's turn takes no time.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, get_args

from ..engine.commands import Act, Action, Answer, Attack, Correct, Direct
from ..engine.decisions import Decision
from ..engine.events import Resolved, Tested
from ..engine.fight import Fight
from ..engine.limits import check_word
from ..engine.refusal import Refusal
from ..store.failures import StoreError
from ..store.history import History, Story
from .course import MOST_ROUNDS, Course, moment, ordered_action
from .draft import Draft
from .requests import Order, Piloting, RunRouages

if TYPE_CHECKING:
    from .board import Board

Pace = Literal["slow", "normal", "fast"]
PACES: tuple[Pace, ...] = get_args(Pace)
_SECONDS: dict[Pace, float] = {"slow": 6, "normal": 3, "fast": 1}
"""Of the pause that follows an attack or a test."""
_SHORT = 0.5
"""The share of it that follows anything else."""


@dataclass(frozen=True, slots=True)
class Status:
    playing: str | None
    """The Rouage that is about to play by itself."""
    held: bool
    """One would, if she let them go on."""
    engaged: bool
    """Some play themselves, now or when their turn comes, and she hasn't stopped them."""
    lot: int | None
    """The entry through which an undo takes back all that they have just played."""
    pace: Pace
    interrupted: bool = False
    """They were playing when this fight was last on the table, and have not gone on."""


class Pilot:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._of: History | None = None
        self._course = Course()

    @property
    def course(self) -> Course:
        """Another fight on the table begins held."""
        return self._course if self._of is self._board.current else Course(fresh=True)

    @course.setter
    def course(self, course: Course) -> None:
        self._of, self._course = self._board.current, course

    @property
    def pace(self) -> Pace:
        stored = self._board.database.setting("pace")
        return next((each for each in PACES if each == stored), "normal")

    def set_pace(self, pace: str) -> None:
        check_word(pace, PACES)
        with self._board.changing():
            self._board.database.set("pace", pace)

    def status(self) -> Status:
        history, course = self._board.history, self.course
        fight = history.fight
        due = course.due(fight)
        held = bool(course.held and not due and self._let_go(course).due(fight))
        anyone = any(each.automatic for each in fight.combatants.values())
        engaged = course.everyone or course.has_orders(fight) or (anyone and course.held != "stop")
        lot, active = _lot(history), fight.combatants.get(fight.active or "")
        unfinished = bool(lot and active and active.side != "hero" and not fight.winner)
        interrupted = course.fresh and unfinished and not due
        return Status(due.who if due else None, held, engaged, lot, self.pace, interrupted)

    def pause(self) -> float | None:
        """The seconds to wait before the next `beat`, if there is one to come."""
        history = self._board.current
        if history is None or self.course.due(history.fight) is None:
            return None
        for story in _stories(history):
            if any(isinstance(each, Resolved | Tested) for each in story.events):
                return _SECONDS[self.pace]
            if not story.follows:
                break
        return _SECONDS[self.pace] * _SHORT

    def beat(self) -> None:
        """If it can't be played or saved, the Rouages stop and the decision is the Loi's."""
        try:
            with self._board.changing():
                self._play_next(None)
                self._play_what_follows()
        except Refusal:
            self.course = Course("stop")
            self._board.tell_listeners()

    def hold(self) -> None:
        self.course = Course("stop" if self.course.held == "stop" else "undo")

    def follow(self, draft: Draft) -> None:
        """After a step of the Loi's or of a player's."""
        course = self.course
        automates = any(isinstance(each, Correct) and each.automatic for each in draft.commands)
        plays = any(isinstance(each, Answer | Direct) for each in draft.commands)
        if automates or (plays and course.held != "stop") or not course.held:
            self.course = self._let_go(course)
        self._play_what_follows()

    def carry_out(self, command: Piloting, key: str | None) -> None:
        """Within the board's `changing`."""
        if self._board.history.fight.phase == "preparation":
            raise Refusal("not_begun")
        if isinstance(command, Order):
            self._order(command, key)
        elif command.do == "stop_rouages":
            automatic = self._automatic_too()
            self.course = Course("stop" if automatic else "undo")
        elif isinstance(command, RunRouages) and not command.paced:
            self._run(key)
        else:
            everyone = isinstance(command, RunRouages)
            self.course = replace(self._let_go(self.course), everyone=everyone)
            self._play_next(key)
        self._play_what_follows()

    def _automatic_too(self) -> bool:
        return any(each.automatic for each in self._board.history.fight.combatants.values())

    def _let_go(self, course: Course) -> Course:
        last_round = max(self._board.history.fight.round, 1) + MOST_ROUNDS - 1
        return replace(course, held="", last_round=last_round)

    def _run(self, key: str | None) -> None:
        before, follows = self.course, False
        self.course = replace(self._let_go(Course()), everyone=True)
        while self._play_next(None if follows else key, follows=follows):
            follows = True
        self.course = replace(self.course, everyone=False, held=before.held)

    def _order(self, order: Order, key: str | None) -> None:
        history = self._board.history
        fight, action = history.fight, ordered_action(order)
        if (leader := fight.find(order.who)).side == "hero":
            raise Refusal("not_a_rouage", who=leader.name)
        draft = self._board.draft(history)
        draft.carry_out(action)
        course = self.course if self.course.held == "stop" else self._let_go(self.course)
        if order.group and leader.group:
            members = (name for name in fight.queue if fight.combatants[name].group == leader.group)
            orders = {name: replace(action, who=name) for name in members}
            course = replace(course, orders=orders, ordered_in=moment(fight))
        self.course = course
        self._finish(draft, leader.name)
        self._board.record(
            history, draft, key, automatic=order.group and isinstance(action, Attack)
        )

    def _play_what_follows(self) -> None:
        while self._play_next(None, follows=True, at_once_only=True):
            pass
        fight, course = self._board.history.fight, self.course
        active = fight.combatants.get(fight.active or "")
        if fight.phase == "ended" or fight.winner or (active and active.side == "hero"):
            course = replace(course, everyone=False)
        self.course = course if fight.attack or fight.struggle else replace(course, finishing="")

    def _play_next(
        self, key: str | None, *, follows: bool = False, at_once_only: bool = False
    ) -> bool:
        history, course = self._board.history, self.course
        fight = history.fight
        if (decision := course.due(fight)) is None:
            return False
        rouage, on_turn = fight.combatants[decision.who], decision.question == "turn"
        order = course.order_for(fight, rouage) if on_turn else None
        waits = at_once_only and _is_watched(fight, decision) and not isinstance(order, Act)
        if waits and not (on_turn and fight.is_unseen(rouage)):
            return False
        draft = self._board.draft(history)
        draft.carry_out(course.answer(draft.fight, decision, self._board.random))
        if waits and _shows_itself(draft.fight, rouage.name):
            return False
        self._finish(draft, rouage.name if order else course.finishing)
        in_lot = on_turn and not isinstance(order, Act)
        self._board.record(history, draft, key, follows=follows, automatic=in_lot)
        return True

    def _finish(self, draft: Draft, ordered: str) -> None:
        """Answer the rest of the action, as far as nobody else has a say in it."""
        orders = {who: order for who, order in self.course.orders.items() if who != ordered}
        self.course = course = replace(self.course, orders=orders, finishing=ordered, fresh=False)
        while (decision := course.due(draft.fight)) and not _is_watched(draft.fight, decision):
            draft.carry_out(course.answer(draft.fight, decision, self._board.random))


def _is_watched(fight: Fight, decision: Decision) -> bool:
    """A turn; or a reaction to a hero, who until then may take the attack back."""
    if decision.question == "react" and fight.attack:
        return fight.combatants[fight.attack.who].side == "hero"
    return decision.question == "turn"


def _shows_itself(after: Fight, who: str) -> bool:
    return after.attack is not None or not after.is_unseen(after.combatants[who])


def _stories(history: History) -> Iterator[Story]:
    """Latest first."""
    return (_story(history, number) for number in reversed(history.done))


@lru_cache(maxsize=256)
def _story(history: History, number: int) -> Story:
    try:
        return history.story(number)
    except StoreError:
        return Story()


def _lot(history: History) -> int | None:
    """Heroes' reactions and dice are part of it; anyone's own action or ruling ends it."""
    first = None
    for number, story in zip(reversed(history.done), _stories(history), strict=True):
        answers = [
            isinstance(each, Answer) and not isinstance(each, Action) for each in story.commands
        ]
        if story.automatic:
            first = number
        elif not (answers and all(answers)):
            break
    return first
