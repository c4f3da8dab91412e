"""Which of a fight's decisions are answered without the Loi, and how."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from ..engine import acting, aim, morale
from ..engine.actions import ACTIONS
from ..engine.combatants import Combatant, Withdrawal
from ..engine.commands import Act, Answer, Attack, Correct
from ..engine.decisions import Decision
from ..engine.fight import Fight
from ..engine.limits import check_word
from ..engine.refusal import Refusal, refusal_of
from ..tactics.choosing import choose
from ..views.knowledge import as_known_to
from .requests import Order

MOST_ROUNDS = 30
"""Rouages play no longer than this with nobody else deciding anything."""

Hold = Literal["", "undo", "stop"]
_PLAIN = [do for do, rule in ACTIONS.items() if rule.shape is Act]


@dataclass(frozen=True, slots=True)
class Course:
    """What the Loi has asked for besides each Rouage's own `automatic`. It is never stored."""

    held: Hold = "undo"
    """After an undo or a restart, until someone plays; after "stop", until she says so."""
    everyone: bool = False
    """Every Rouage plays itself, until a hero's turn."""
    last_round: int = 0
    orders: Mapping[str, Act | Attack] = field(default_factory=dict)
    ordered_in: tuple[int, int] = (0, 0)
    """The round and the pass in which `orders` hold."""
    finishing: str = ""
    """The Rouage whose ordered action is in progress."""
    fresh: bool = False
    """The fight has just come to the table, without the course that it may have had."""

    def has_orders(self, fight: Fight) -> bool:
        """Some of a group have yet to carry out its order."""
        return self.ordered_in == moment(fight) and any(who in fight.queue for who in self.orders)

    def due(self, fight: Fight) -> Decision | None:
        return next((each for each in fight.decisions() if self._takes(fight, each)), None)

    def order_for(self, fight: Fight, rouage: Combatant) -> Act | Attack | None:
        """Its order, with its own weapon if it hasn't the one named. None if it can't obey."""
        order = self.orders.get(rouage.name) if self.ordered_in == moment(fight) else None
        own = [replace(order, weapon=None)] if isinstance(order, Attack) else []
        tried = [order, *own] if order else []
        return next(
            (one for one in tried if not refusal_of(acting.check, fight, rouage, one)), None
        )

    def answer(self, fight: Fight, decision: Decision, random: Random) -> Answer | Correct:
        rouage = fight.combatants[decision.who]
        if decision.question == "turn" and not self.held and (left := _rout(fight, rouage)):
            return Correct(rouage.name, withdrawn=left)
        if decision.question == "turn" and (order := self.order_for(fight, rouage)):
            return order
        answer = choose(
            as_known_to(fight, decision), decision, rouage.automatic or "balanced", random
        )
        if isinstance(answer, Attack) and answer.distance is not None and not fight.mapped:
            as_before = replace(answer, distance=aim.remembered_range(fight, rouage))
            return answer if refusal_of(acting.check, fight, rouage, as_before) else as_before
        return answer

    def _takes(self, fight: Fight, decision: Decision) -> bool:
        rouage = fight.combatants[decision.who]
        if rouage.side == "hero":
            return False
        plays_itself = not self.held and (self.everyone or bool(rouage.automatic))
        if decision.question != "turn":
            return plays_itself or (rouage.name == self.finishing and not fight.trial)
        if self.order_for(fight, rouage) or (not self.held and _rout(fight, rouage)):
            return True
        return plays_itself and fight.round <= self.last_round and not fight.winner


def _rout(fight: Fight, rouage: Combatant) -> Withdrawal:
    return morale.rout(fight, rouage) if fight.rules.routs else ""


def moment(fight: Fight) -> tuple[int, int]:
    return fight.round, fight.pass_number


def ordered_action(order: Order) -> Act | Attack:
    check_word(order.action, ["attack", *_PLAIN])
    if order.action != "attack":
        return Act(order.who, order.action)
    if order.target is None:
        raise Refusal("nobody_named")
    return Attack(order.who, order.target, order.weapon, order.distance)
