"""What the Loi makes happen: harm, marks, Perdre Espoir, and the effects of the Fiel."""

from collections.abc import Iterable

from . import gauges
from .combatants import FOR_GOOD, PARTY, Combatant, Gauge
from .commands import AddMark, ApplyEffect, Effect, Harm, Names, RemoveMark, Survive, names_in
from .events import Log, Marked, Noted, Unleashed
from .interruptions import follow_condition, keep_going
from .limits import MAX_MARKS, check_mark, check_range
from .marks import Mark
from .refusal import Refusal
from .state import State
from .waves import check_on_stage

EFFECT_POINTS = 2
EFFECT_GAUGES: dict[Effect, Gauge] = {
    "tension": "trauma",
    "traque": "traque",
    "artefact": "noirceur",
}
"""The effects that fill a gauge. Fatigue takes Espoir; the others are the Loi's to tell."""


def harm(state: State, command: Harm, log: Log) -> None:
    victims = _named(state, command.who)
    for victim in victims:
        check_on_stage(victim)
    check_range("amount", command.amount)
    if command.fall is not None:
        check_range("fall", command.fall)
        if command.amount or command.gauge != "wounds":
            raise Refusal("fall_or_amount")
    for victim in victims:
        if command.fall is not None:
            terms = gauges.fall(victim, command.fall, command.resisted)
        elif command.resisted:
            terms = gauges.resisted(victim, command.gauge, command.amount)
        else:
            terms = {"points": command.amount}
        gauges.deal(victim, command.gauge, terms, log)
    _go_on(state, victims, log)


def apply_effect(state: State, command: ApplyEffect, log: Log) -> None:
    """Picked several times at once, an effect adds up before it is resisted."""
    check_range("times", times := command.times)
    state.effects_owed = max(state.effects_owed - times, 0)
    log.append(Unleashed(command.effect, times))
    party = [
        each for each in state.combatants.values() if each.side in PARTY and not each.off_stage
    ]
    for each in party:
        if command.effect == "fatigue":
            _drain(each, times, log)
        elif (gauge := EFFECT_GAUGES.get(command.effect)) and each.side == "hero":
            gauges.deal(each, gauge, gauges.resisted(each, gauge, EFFECT_POINTS * times), log)
    _go_on(state, party, log)


def add_mark(state: State, command: AddMark, log: Log) -> None:
    bearers = _named(state, command.who)
    mark = Mark(command.label, command.rounds, command.bonus, command.talent, command.secret)
    check_mark(mark)
    if any(len(_without(each, mark.label)) >= MAX_MARKS for each in bearers):
        raise Refusal("too_many_marks", limit=MAX_MARKS)
    for bearer in bearers:
        bearer.marks = (*_without(bearer, mark.label), mark)
        log.append(Marked(bearer.name, mark))


def remove_mark(state: State, command: RemoveMark, log: Log) -> None:
    bearers = _named(state, command.who)
    ended = [
        Marked(each.name, mark, ended=True)
        for each in bearers
        for mark in each.marks
        if mark.label == command.label
    ]
    if not ended:
        raise Refusal("unknown_mark", who=bearers[0].name, label=command.label)
    for bearer in bearers:
        bearer.marks = _without(bearer, command.label)
    log += ended


def check_survive(hero: Combatant) -> None:
    if hero.side != "hero":
        raise Refusal("not_a_hero", who=hero.name)
    if hero.wounds_left:
        raise Refusal("not_dying", who=hero.name)
    if hero.fervor < 0:
        raise Refusal("no_fervor", who=hero.name)


def survive(state: State, command: Survive, log: Log) -> None:
    check_survive(hero := state.find(command.who))
    hero.fervor -= 1
    hero.wounds -= 1
    hero.lost_hope = True
    gauges.keep_scars_within(hero)
    if state.phase != "ended":
        hero.wakes_in_round, hero.down = FOR_GOOD, True
    log.append(Noted("survived", hero.name, hero.wounds))
    _go_on(state, [hero], log)


def _named(state: State, who: Names) -> list[Combatant]:
    if not (found := [state.find(name) for name in names_in(who)]):
        raise Refusal("nobody_named")
    return found


def _without(bearer: Combatant, label: str) -> tuple[Mark, ...]:
    return tuple(mark for mark in bearer.marks if mark.label != label)


def _drain(victim: Combatant, due: int, log: Log) -> None:
    if lost := min(victim.espoir, due):
        victim.espoir -= lost
        log.append(Noted("drained", victim.name, lost))
    if lost < due:
        victim.fatigued = True
        log.append(Noted("tired", victim.name))


def _go_on(state: State, touched: Iterable[Combatant], log: Log) -> None:
    for each in touched:
        follow_condition(state, each, log)
    keep_going(state, log)
