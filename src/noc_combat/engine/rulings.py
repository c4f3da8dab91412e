"""The Loi's last word: begin, add, bring on, remove, correct, cancel, end."""

from dataclasses import replace

from . import doors, dropping, fiel, initiative, limits, morale, public_names, waves
from .armoury import stock
from .combatants import FOR_GOOD, Character, Combatant
from .commands import Add, Correct, CorrectTable, Direct, Enter, Modify, Remove, SetDoor
from .corrections import corrected, refits, summary, told
from .encounter import SETTING_KEYS
from .events import Corrected, Log, Noted, Swung
from .interruptions import (
    cancel,
    follow_condition,
    follow_correction,
    follow_walls,
    keep_going,
    leave,
)
from .refusal import Refusal
from .state import State


def direct(state: State, command: Direct, log: Log) -> None:
    if command.do == "begin":
        _begin(state, log)
    elif command.do == "end":
        _end(state, log)
    elif command.do == "refuse":
        if state.proposal is None:
            raise Refusal("no_proposal")
        log.append(Noted("refused", state.proposal.who))
        state.proposal = None
    else:
        if not (state.attack or state.struggle or state.trial):
            raise Refusal("no_attack")
        cancel(state, log)
        keep_going(state, log)


def modify(state: State, command: Modify, log: Log) -> None:
    if state.attack is None:
        raise Refusal("no_attack")
    if state.attack.judged:
        raise Refusal("margin_known")
    limits.check_range("modifier", command.modifier)
    state.attack.modifier = command.modifier
    log.append(Noted("modified", state.attack.who, command.modifier))


def enter(state: State, character: Character) -> None:
    limits.check_character(character)
    _check_free(state, character.name)
    if len(state.combatants) >= limits.MAX_COMBATANTS:
        raise Refusal("too_many_combatants", limit=limits.MAX_COMBATANTS)
    state.entries += 1
    state.combatants[character.name] = combatant = Combatant.of(character)
    combatant.entry = state.entries
    combatant.follow(state.rules)
    public_names.keep_apart(state, combatant)


def add(state: State, command: Add, log: Log) -> None:
    if state.phase == "ended":
        raise Refusal("fight_over")
    enter(state, command.combatant)
    newcomer = state.combatants[command.combatant.name]
    if newcomer.arrives and not waves.is_due(newcomer, _round_reached(state)):
        log.append(Noted("waiting", newcomer.name))
    else:
        waves.arrive(state, [newcomer], log)
    if newcomer.group or newcomer.arrives:
        keep_going(state, log)


def bring_on(state: State, command: Enter, log: Log) -> None:
    if state.phase == "ended":
        raise Refusal("fight_over")
    if not (waiting := [each for each in waves.named(state, command.who) if each.arrives]):
        raise Refusal("on_stage", who=command.who)
    waves.arrive(state, waiting, log)
    keep_going(state, log)


def remove(state: State, command: Remove, log: Log) -> None:
    name = state.find(command.who).name
    log.append(Noted("left", name))
    _leave_stage(state, name, log)
    del state.combatants[name]
    initiative.call(state)
    keep_going(state, log)


def _leave_stage(state: State, name: str, log: Log) -> None:
    state.order = [each for each in state.order if each != name]
    state.queue = [each for each in state.queue if each != name]
    state.entering = [test for test in state.entering if test.who != name]
    leave(state, name, log)
    _forget(state, name)
    if state.active == name and (state.trial or not state.struggle):
        state.active = None  # the next turn begins once any test is over


def correct(state: State, command: Correct, log: Log) -> None:
    old = state.find(command.who)
    new = corrected(state, old, command)
    gives_up = not old.withdrawn and new.withdrawn in ("fled", "surrendered")
    why = morale.breakdown(state, old) if gives_up else None
    if new.name != old.name:
        _check_free(state, new.name)
        if state.attack or state.struggle or state.trial:
            raise Refusal("rename_during_attack")
        _rename(state, old.name, new.name)
    state.combatants[new.name] = new
    public_names.keep_apart(state, new)
    if new.group != old.group:
        initiative.follow_group(state, new)
    correction = told(command, old, new)
    if correction.changes or new.withdrawn == old.withdrawn:
        log.append(correction)
    if (
        correction.changes.keys() & {"initiative", "side", "group"}
        or new.initiative != old.initiative
    ):
        initiative.sort_order(state)
    if new.withdrawn != old.withdrawn:
        log.append(Noted(new.withdrawn or "returned", new.name))
    if why:
        log.append(Noted(why, new.name))
    _follow_arrival(state, old, new, log)
    follow_condition(state, new, log)
    if not command.verbatim:
        follow_correction(state, old, log)
    keep_going(state, log)


def _follow_arrival(state: State, old: Combatant, new: Combatant, log: Log) -> None:
    if waves.is_due(new, _round_reached(state)):
        new.arrives = 0
    if new.arrives and not old.arrives:
        _leave_stage(state, new.name, log)
        new.joined = False
    if old.arrives and not new.arrives:
        waves.arrive(state, [new], log)
    elif (new.arrives, new.group) != (old.arrives, old.group):
        initiative.call(state)


def _round_reached(state: State) -> int:
    """The opening initiative is that of round 1."""
    return 1 if state.phase == "initiative" else state.round


def correct_table(state: State, command: CorrectTable, log: Log) -> None:
    named = summary(command)
    changes = {key: getattr(command, key) for key in named if key in SETTING_KEYS}
    rules = state.rules.changed(command.all_options)
    # Walls that stay as they are need no second look.
    limits.check_setting(trial := replace(state, **{"walls": (), **changes}))
    limits.check_rules(rules, trial.fiel)
    walls = state.walls
    for key, value in changes.items():
        setattr(state, key, value)
    before, after = (stock(each.armoury).values() for each in (state.rules, rules))
    log.append(Corrected(None, named, refits=refits(before, after)))
    if rules != state.rules:
        attacker = state.attack and state.combatants[state.attack.who].copy()
        state.rules = rules
        for each in state.combatants.values():
            each.follow(rules)
        if attacker:
            follow_correction(state, attacker, log)
        fiel.hand_out_grants(state, log)
    follow_walls(state, walls, log)
    keep_going(state, log)


def set_door(state: State, command: SetDoor, log: Log) -> None:
    walls = state.walls
    if doors.find(state, command.door).open != command.open:
        doors.swing(state, command.door)
    log.append(Swung(command.door, command.open))
    follow_walls(state, walls, log)
    keep_going(state, log)


def _begin(state: State, log: Log) -> None:
    if state.phase != "preparation":
        raise Refusal("already_begun")
    if not state.combatants:
        raise Refusal("nobody")
    if state.trial:
        raise Refusal("test_in_progress")
    state.phase, state.verdict = "initiative", None
    for each in state.combatants.values():
        if waves.is_due(each, 1):
            each.arrives = 0
    initiative.call(state)
    log.append(Noted("begun"))
    keep_going(state, log)


def _end(state: State, log: Log) -> None:
    if state.phase == "ended":
        raise Refusal("fight_over")
    if state.phase == "preparation":
        raise Refusal("not_begun")
    cancel(state, log)
    state.phase, state.active, state.entering, state.proposal = "ended", None, [], None
    state.mustering = False
    log.append(Noted("ended"))
    dropping.recover(state, log)
    for each in state.combatants.values():
        if each.wakes_in_round == FOR_GOOD:
            each.wakes_in_round = 0


def _forget(state: State, name: str) -> None:
    """Drop the offers that name someone who is gone, or who has another name now."""
    proposal, verdict = state.proposal, state.verdict
    if proposal and name in (proposal.who, proposal.target):
        state.proposal = None
    if verdict and name in (verdict.target, *(each.who for each in verdict.results)):
        state.verdict = None
    if state.trial and state.trial.target == name:
        state.trial.target = None


def _check_free(state: State, name: str) -> None:
    if name in state.combatants:
        raise Refusal("name_taken", name=name)


def _rename(state: State, old: str, new: str) -> None:
    def renamed(name: str) -> str:
        return new if name == old else name

    state.combatants = {renamed(name): each for name, each in state.combatants.items()}
    state.order = [renamed(name) for name in state.order]
    state.queue = [renamed(name) for name in state.queue]
    state.active = state.active and renamed(state.active)
    for test in state.entering:
        test.who = renamed(test.who)
    _forget(state, old)
