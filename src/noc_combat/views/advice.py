"""What the tactics would do in a hero's place, knowing only what its player knows."""

from dataclasses import dataclass, replace
from random import Random

from ..engine import dice, geometry
from ..engine.combatants import Combatant
from ..engine.commands import (
    Advantages,
    Answer,
    Attack,
    CancelDrops,
    DeclareVecu,
    Handle,
    Move,
    PickUp,
    React,
    Reroll,
    Roll,
    RollExtra,
    UseDoor,
)
from ..engine.decisions import Decision
from ..engine.fight import Fight
from ..engine.state import DiceTest
from ..tactics.choosing import choose
from ..tactics.threats import opponents
from ..text.translator import Translator
from .knowledge import known_fight

_PLAIN_ACTIONS = ("reload", "prepare", "take_cover", "extinguish")
_Words = tuple[str, str]
"""The name of a choice, and the word that ends the key of its reason."""


@dataclass(frozen=True, slots=True)
class Advice:
    command: Answer
    """Without faces."""
    dice: int
    name: str
    reason: str


def advice_for(fight: Fight, hero: str, t: Translator) -> Advice | None:
    """None if that hero owes no decision."""
    known = known_fight(fight, hero)
    decision = next((each for each in known.decisions() if each.who == hero), None)
    if decision is None or known.combatants[hero].side != "hero":
        return None
    known.queue = _yet_to_play(known)
    # The tactics throw the dice that they choose. Only their number is kept.
    command, count = choose(known, decision, "balanced", Random(0)), 0
    if isinstance(command, Roll | Reroll | RollExtra):
        command, count = replace(command, faces=()), len(command.faces)
    me = known.combatants[hero]
    if decision.question == "turn":
        name, why = _action(known, me, command, t)
    else:
        name, why = _answer(known, decision, command, count, t)
    return Advice(command, count, name, t(f"advice-{why}"))


def _yet_to_play(known: Fight) -> list[str]:
    """As the order suggests: the real queue is not public."""
    playing = known.attack.who if known.attack else known.active
    return known.order[known.order.index(playing) + 1 :] if playing in known.order else []


def _action(known: Fight, me: Combatant, command: Answer, t: Translator) -> _Words:
    verb = t(f"do-{command.do}")
    match command:
        case Attack(target=target, weapon=weapon):
            return f"{verb} {target} · {t.gear(weapon or '')}", "attack"
        case Handle(weapon=str(weapon)) | PickUp(weapon=weapon):
            return f"{verb} · {t.gear(weapon)}", "weapon"
        case UseDoor(door=door):
            return t("advised-door", door=door), "door"
        case Move(to=None):
            return verb, "stand" if me.down else "closer"
        case Move(to=tuple(spot)) if me.position:
            sheltered = (geometry.zone_cover(known, spot) or 0) > me.cover
            route = geometry.route(known, me.position, spot)
            way = t.metres(route.metres if route else geometry.distance(me.position, spot))
            return f"{verb} · {way}", "shelter" if sheltered else "closer"
    if command.do == "wait":
        return verb, "wait" if opponents(known, me) else "no-foe"
    return verb, command.do if command.do in _PLAIN_ACTIONS else "other"


def _answer(known: Fight, decision: Decision, command: Answer, count: int, t: Translator) -> _Words:
    test, attack = decision.test, known.attack
    match command:
        case Roll() if test:
            return _roll(known, test, command, count, t)
        case React(reaction=str(reaction), vecu=vecu):
            return _spending(t(f"do-{reaction}"), vecu, False, t), "react"
        case React():
            return t("do-no-reaction"), "no-reaction"
        case DeclareVecu(vecu=vecu):
            return (t("vecu-yes"), "vecu") if vecu else (t("vecu-no"), "keep-vecu")
        case Reroll():
            again = t("advised-reroll", dice=t("dice-count", count=count))
            return (again, "reroll") if count else (t("reroll-no"), "keep-dice")
        case RollExtra():
            return t("extra-yes", count=count), "extra"
        case CancelDrops(drops=drops) if test:
            name = t(f"singularite-{'yes' if drops else 'no'}", count=drops or dice.ones(test))
            return name, "cancel-drops" if drops else "keep-drops"
        case Advantages(spread=spread, hits=hits) if attack:
            name = t("advantages", precision=attack.margin - spread, spread=spread)
            if others := sorted({*hits} - {attack.target}):
                return f"{name} → {t.names(others)}", "stray"
            return name, "advantages"
    return t("advised-other"), "other"


def _roll(known: Fight, test: DiceTest, roll: Roll, count: int, t: Translator) -> _Words:
    if test.purpose == "protection":
        return (t("protect-yes"), "protect") if count else (t("protect-no"), "endure")
    if test.purpose == "quantum":
        why = "quantum"
    elif roll.vecu or roll.espoir:
        why = "reserve"
    elif not (most := dice.most_dice(known.combatants[test.who], test)):
        why = "no-dice"
    elif count < most:
        why = "few-dice"
    else:
        # Outside an attack, the tactics don't weigh the dice against the Fiel.
        why = "all-dice" if known.attack else "best-chance"
    return _spending(t("dice-count", count=count), roll.vecu, roll.espoir, t), why


def _spending(name: str, vecu: bool, espoir: bool, t: Translator) -> str:
    return " + ".join([name, *[t("key-vecu")] * vecu, *[t("key-espoir")] * espoir])
