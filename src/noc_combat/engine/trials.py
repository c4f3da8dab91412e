"""A test that the Loi calls for: against a difficulty or an opponent, with or without helpers."""

from collections.abc import Iterable

from . import budget, dice, fiel
from .attempts import likely_consequences
from .combatants import Combatant
from .commands import CallTest, Trial, names_in
from .events import Called, Log, Outcome, Tested
from .limits import MAX_HELPERS, check_range, check_talent
from .refusal import Refusal
from .state import DiceTest, PendingTrial, Result, State, Verdict
from .waves import check_on_stage

HELP_A_POINT = 2


def call(state: State, command: CallTest, log: Log) -> None:
    if state.attack or state.struggle or state.trial:
        raise Refusal("test_in_progress")
    check(state, leaders := names_in(command.who), command.test)
    begin(state, leaders, command.test, log)


def may_be_tested(entrant: Combatant) -> bool:
    return not (entrant.out or entrant.unconscious or entrant.off_stage)


def check(state: State, leaders: tuple[str, ...], trial: Trial) -> None:
    if not leaders:
        raise Refusal("nobody_named")
    if (trial.difficulty is None) == (trial.against is None):
        raise Refusal("difficulty_or_opponent")
    if trial.helpers and len(leaders) > 1:
        raise Refusal("helpers_need_one_leader")
    if len(trial.helpers) > MAX_HELPERS:
        raise Refusal("too_many_helpers", limit=MAX_HELPERS)
    check_range("difficulty", trial.difficulty or 0)
    seen = set()
    for test in _tests(leaders, trial):
        check_talent(test.talent)
        if not may_be_tested(entrant := state.find(test.who)):
            check_on_stage(entrant)
            if entrant.out:
                raise Refusal("target_out", target=test.who)
            raise Refusal("unconscious", who=test.who)
        if test.who in seen:
            raise Refusal("twice_in_a_test", who=test.who)
        seen.add(test.who)


def begin(state: State, leaders: tuple[str, ...], trial: Trial, log: Log) -> PendingTrial:
    opponent = trial.against.who if trial.against else None
    state.verdict = None
    state.trial = PendingTrial(
        tests=_tests(leaders, trial),
        difficulty=trial.difficulty,
        secret=trial.secret,
        helping=bool(trial.helpers),
        target=opponent,
    )
    log += [Called(who, trial.talent, trial.difficulty, trial.secret, opponent) for who in leaders]
    return state.trial


def share_of(result: int) -> int:
    """What one helper adds to the helpers' total."""
    return max(result, 0)


def help_of(results: Iterable[int]) -> int:
    """What the leader gains from the helpers' results."""
    return sum(map(share_of, results)) // HELP_A_POINT


def outcome_of(margin: int, faces: tuple[int, int] | None = None) -> Outcome:
    """`faces` are the highest of the leader and of the opponent, if there is one."""
    if margin or faces is None:
        return "success" if margin >= 0 else "failure"
    return "draw" if faces[0] == faces[1] else "success" if faces[0] > faces[1] else "failure"


def carry_on(state: State, trial: PendingTrial, log: Log) -> bool:
    """Go to the next step if no die is still awaited. True once the test is over."""
    if trial.helping and all(test.stage == "done" for test in trial.of("help")):
        trial.helping = False
        helpers = trial.of("help")
        seen = (each for each in helpers if not state.is_unseen(state.combatants[each.who]))
        leader = trial.of("test")[0]
        leader.help = help_of(each.result - each.secret for each in seen)
        leader.secret_help = help_of(each.result for each in helpers) - leader.help
    if any(test.stage != "done" for test in trial.tests):
        return False
    for test in trial.tests:
        fiel.feed(state, test, log)
    _conclude(state, trial, log)
    return True


def cancel(state: State, trial: PendingTrial) -> None:
    """Give back everything that it took; no drop of Fiel has fallen yet."""
    for test in trial.tests:
        dice.refund(state.combatants[test.who], test)
    if trial.cost != "free":
        actor = state.combatants[trial.of("test")[0].who]
        budget.repay(actor, trial.cost == "main", trial.was_prepared)
    state.trial = None


def _tests(leaders: tuple[str, ...], trial: Trial) -> list[DiceTest]:
    tests = [DiceTest(each.who, "help", talent=each.talent) for each in trial.helpers]
    tests += [DiceTest(who, "test", talent=trial.talent) for who in leaders]
    if trial.against:
        tests.append(DiceTest(trial.against.who, "opposition", talent=trial.against.talent))
    return tests


def _conclude(state: State, trial: PendingTrial, log: Log) -> None:
    opponent = next(iter(trial.of("opposition")), None)
    leaders, results = trial.of("test"), []
    for test in leaders:
        margin = test.result - (opponent.result if opponent else trial.difficulty or 0)
        outcome = outcome_of(margin, (test.top_face, opponent.top_face) if opponent else None)
        results.append(Result(test.who, margin, outcome))
        against = opponent.who if opponent else None
        log.append(
            Tested(test.who, test.talent, test.result, margin, outcome, trial.secret, against)
        )
    won = trial.target and any(each.outcome == "success" for each in results)
    state.trial = None
    state.verdict = Verdict(
        talent=leaders[0].talent,
        results=tuple(results),
        label=trial.label,
        target=trial.target,
        consequences=likely_consequences(trial.attempt, leaders[0].talent) if won else (),
        round=state.round,
    )
