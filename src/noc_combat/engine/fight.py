"""A fight: ask whose decision it is, and play commands."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Self

from . import (
    acting,
    attack,
    choices,
    commands,
    consequences,
    decisions,
    dice,
    fiel,
    happenings,
    initiative,
    interruptions,
    recovery,
    rulings,
    trials,
    turns,
)
from .actions import ACTIONS
from .choices import Choice
from .combatants import Character
from .commands import Act, Answer, Command, DiceAnswer, Direct
from .decisions import Decision
from .encounter import SETTING_KEYS, Encounter, Setting
from .events import Event, Log
from .field_access import copier
from .limits import check_rules, check_setting, check_word, check_words
from .refusal import Refusal
from .rules import DEFAULT_RULES, Rules
from .state import State

_ONCE_FIELDS: tuple[str, ...] = ("turns", "attack_floor")


@dataclass(slots=True, init=False)
class Fight(State):
    """Changed in place by `play`. A refused command raises `Refusal` and changes nothing."""

    def __init__(self, **fields: Any) -> None:
        """Version 1.0 had `turns` and `attack_floor` among the fields: they go to the rules."""
        options = {key: fields.pop(key) for key in _ONCE_FIELDS if key in fields}
        State.__init__(self, **fields)
        if options:
            _adopt(self, self.rules.changed(options))

    @classmethod
    def prepare(cls, encounter: Encounter, rules: Rules = DEFAULT_RULES) -> Self:
        """A fight that waits for the Loi to begin it. The encounter's own options win."""
        check_setting(encounter)
        fight = cls(rules=encounter.rules(rules), **_setting(encounter))
        check_rules(fight.rules, fight.fiel)
        for character in encounter.combatants:
            rulings.enter(fight, character)
        return fight

    @classmethod
    def start(cls, encounter: Encounter, rules: Rules = DEFAULT_RULES) -> Self:
        """A fight at its initiative tests."""
        fight = cls.prepare(encounter, rules)
        fight.play(Direct("begin"))
        return fight

    def encounter(self, rules: Rules = DEFAULT_RULES) -> Encounter:
        """The table and the sheets as they stand now, with the options that `rules` lack."""
        sheets = [Character.of(each) for each in self.combatants.values()]
        encounter = Encounter(combatants=sheets, **_setting(self))
        encounter.set_options(self.rules.options(rules))
        return encounter

    def copy(self) -> Self:
        copy: Self = _shallow_copy(self)
        copy.combatants = {name: each.copy() for name, each in self.combatants.items()}
        copy.order, copy.queue = self.order.copy(), self.queue.copy()
        copy.entering = [test.copy() for test in self.entering]
        copy.struggle = self.struggle and deepcopy(self.struggle)
        copy.attack = self.attack and self.attack.copy()
        copy.trial = self.trial and self.trial.copy()
        return copy

    def decisions(self) -> list[Decision]:
        """The decisions now pending."""
        return decisions.pending(self)

    def choices(self, decision: Decision, edition: int = 1) -> list[Choice]:
        """The answers to one of them, less the actions that came after that edition."""
        return list(choices.choices(self, decision, edition))

    def play(self, command: Command) -> list[Event]:
        """Play a command, then every step that has a single possible answer."""
        check_words(command)
        if isinstance(command, Act):
            check_word(command.do, [do for do, rule in ACTIONS.items() if rule.shape is Act])
        log: Log = []
        self.step(command, log)
        while answer := self.forced_answer():
            self.step(answer, log)
        return log

    def step(self, command: Command, log: Log) -> None:
        """Play that one command only, adding what happens to `log`."""
        _HANDLERS[type(command)](self, command, log)

    def forced_answer(self) -> Answer | None:
        """The answer to the first pending decision that leaves no choice."""
        answers = (choices.only_answer(self, decision) for decision in self.decisions())
        return next((answer for answer in answers if answer), None)


_shallow_copy: Callable[[Any], Any] = copier(Fight)


def _adopt(state: State, rules: Rules) -> None:
    """On copies of the combatants, which may be another fight's too."""
    state.rules = rules
    state.combatants = {name: each.copy() for name, each in state.combatants.items()}
    for each in state.combatants.values():
        each.follow(rules)


def _setting(source: Setting) -> dict[str, Any]:
    return {key: getattr(source, key) for key in SETTING_KEYS}


def _answer_dice(state: State, command: DiceAnswer, log: Log) -> None:
    who = command.who
    for test in decisions.tests_under_way(state):
        if test.who == who and test.stage != "done":
            break
    else:
        raise Refusal("not_asked", who=state.find(who).name)
    if not dice.answer(state.combatants[who], test, command, log):
        return
    if state.trial:
        interruptions.keep_going(state, log)
    elif test.purpose != "initiative":
        if state.attack:
            attack.carry_on(state, state.attack, log)
        elif state.struggle:
            acting.end_struggle(state, state.struggle, log)
    elif state.phase == "initiative":
        turns.open_fight(state, log)
    else:
        initiative.join_late(state, test, log)
        if state.active is None:
            turns.next_turn(state, log)


_HANDLERS: dict[type, Callable[[State, Any, Log], None]] = {
    **{rule.shape: acting.take for rule in ACTIONS.values()},
    commands.React: attack.react,
    commands.DeclareVecu: attack.declare_vecu,
    commands.Advantages: attack.choose_advantages,
    commands.Roll: _answer_dice,
    commands.Reroll: _answer_dice,
    commands.RollExtra: _answer_dice,
    commands.CancelDrops: _answer_dice,
    commands.Direct: rulings.direct,
    commands.Modify: rulings.modify,
    commands.Add: rulings.add,
    commands.Remove: rulings.remove,
    commands.Enter: rulings.bring_on,
    commands.Correct: rulings.correct,
    commands.CorrectTable: rulings.correct_table,
    commands.SetDoor: rulings.set_door,
    commands.CallTest: trials.call,
    commands.Conclude: consequences.conclude,
    commands.Harm: happenings.harm,
    commands.AddMark: happenings.add_mark,
    commands.RemoveMark: happenings.remove_mark,
    commands.Survive: happenings.survive,
    commands.ApplyEffect: happenings.apply_effect,
    commands.AddFiel: fiel.add,
    commands.Grant: fiel.grant,
    commands.Calm: recovery.calm,
    commands.Renew: recovery.renew,
}
