"""Whose decision is pending."""

from typing import Literal, NamedTuple

from .state import DiceStage, DiceTest, State

Question = Literal["turn", "react", "vecu", "advantages"] | DiceStage


class Decision(NamedTuple):
    """`who` must answer `question`; `test` is the test in progress, when it is about dice."""

    who: str
    question: Question
    test: DiceTest | None = None


def pending(state: State) -> list[Decision]:
    """Every decision now owed, one a combatant at most; they may be answered in any order."""
    owed = []
    for test in open_tests(state):
        owed.append(Decision(test.who, test.stage, test))
    attack = state.attack
    if attack is None:
        if state.active and not state.struggle:
            owed.append(Decision(state.active, "turn"))
    elif attack.stage == "react":
        owed.append(Decision(attack.target, "react"))
    elif attack.stage == "vecu" or attack.stage == "advantages":
        owed.append(Decision(attack.who, attack.stage))
    return owed


def open_tests(state: State) -> list[DiceTest]:
    tests = state.entering
    if state.attack and state.attack.stage != "vecu":
        tests = tests + state.attack.tests
    elif state.struggle:
        tests = [*tests, state.struggle.test]
    return [test for test in tests if test.stage != "done"] if tests else []
