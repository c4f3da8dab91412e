"""Tries line-ups until three reach the goal, or its runs are spent.

Each try is the least change that is expected to get there. One that is clearly off is dropped
after a few runs, and only a likely one is played at length.
"""

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from heapq import nsmallest

from ...engine.encounter import Encounter
from ...engine.fight import Fight
from ...engine.refusal import Refusal
from ..report import Report, report
from ..settings import Settings
from ..starting_fight import as_fight, stage
from ..tally import Tally, runs_in
from ..workers.players import Play, players
from .estimator import Estimator, Notches
from .goal import MOST_WINS, Goal, deviations, winning
from .knobs import ASPECTS, Change, changed, kinds, knobs

MOST_PROPOSALS = 3
BUDGET = 18_000
"""Runs, for the whole search."""
_A_TRY = 130
"""The runs that the tactics' first look at a line-up is worth."""
_STAGES = ((100, 1.5), (300, 1.0), (800, 0.5), (2000, 0.0))
"""The runs after which a line-up is judged, and the standard errors that it is then allowed."""
_ACCEPTED = 0.02
"""Nearer than the goal asks, since a fresh seed will differ."""
_BEAM, _MOST_CHANGES = 12, 6
# Prices, in standard deviations of the win rate.
_A_CHANGE, _A_NOTCH, _AGAIN = 0.12, 0.03, 0.15
_DEFAULTS = Settings()


@dataclass(frozen=True, slots=True)
class Proposal:
    changes: tuple[Change, ...]
    fight: Fight
    """With those changes."""
    report: Report
    spared: float
    """The share of the victories in which no more than `most_out` heroes go out."""
    reached: bool


@dataclass(frozen=True, slots=True)
class Tuning:
    proposals: list[Proposal]
    """Best first. If none has reached the goal by the end, the nearest."""
    as_it_is: Report | None
    runs: int
    tried: int
    progress: float
    """From 0 to 1, by the runs spent or the proposals found."""
    done: bool

    @property
    def reached(self) -> bool:
        return any(each.reached for each in self.proposals)


def tune(fight: Fight | Encounter, goal: Goal, settings: Settings = _DEFAULTS) -> Tuning:
    """Changes to the enemies that bring the fight to that goal. The fight is left as it is."""
    with closing(tuning(fight, goal, settings)) as steps:
        return deque(steps, maxlen=1)[0]


def tuning(
    fight: Fight | Encounter,
    goal: Goal,
    settings: Settings = _DEFAULTS,
    *,
    background: bool = False,
) -> Generator[Tuning, None, None]:
    """Like `tune`, with news several times a second. Closing the generator cancels it."""
    fight = as_fight(fight)
    if settings.start_distance != _DEFAULTS.start_distance:
        # A proposal's fight then says at what distance it was measured.
        fight.start_distance = fight.start_distance or round(settings.start_distance)
    return Search(fight, goal, replace(settings, precision=None)).run(background)


class Search:
    def __init__(self, fight: Fight, goal: Goal, settings: Settings) -> None:
        enemies = [each for each in fight.combatants.values() if each.side == "enemy"]
        known = {*ASPECTS, *kinds(fight), *(n for each in enemies for n in (each.name, each.group))}
        for name in goal.locked:
            if name not in known:
                raise Refusal("unknown_lock", name=name, known=", ".join(ASPECTS))
        self._fight, self._goal, self._settings = fight, goal, settings
        self._knobs = knobs(fight, goal.locked, settings.start_distance)
        self._winning = Estimator([each.guess for each in self._knobs])
        self._sparing = Estimator([0.7 * each.guess for each in self._knobs])
        self._tried: dict[Notches, Tally] = {}
        self._accepted: list[Notches] = []
        self._proposals: dict[Notches, Proposal] = {}
        self._runs = 0

    def run(self, background: bool) -> Generator[Tuning, None, None]:
        with players(self._settings, background) as play:
            yield from self.steps(play)

    def steps(self, play: Play) -> Iterator[Tuning]:
        notches: Notches | None = ()
        while notches is not None:
            yield from self._try(play, notches)
            notches = None if self._is_over() else self._next()
        if not self._accepted:
            yield from self._measure(play, self._nearest(), _STAGES[-1][0])
            self._accepted.append(self._nearest(_STAGES[-1][0]))
        yield self._news(done=True)

    def _is_over(self) -> bool:
        spent = self._spent() > BUDGET - _STAGES[-1][0] * (1 if self._accepted else 2)
        enough = len(self._accepted) == MOST_PROPOSALS or self._accepted == [()]
        return enough or spent

    def _spent(self) -> int:
        return self._runs + _A_TRY * len(self._tried)

    def _try(self, play: Play, notches: Notches) -> Iterator[Tuning]:
        goal = self._goal
        for runs, doubt in _STAGES:
            yield from self._measure(play, notches, runs)
            tally = self._tried[notches]
            if not tally or (goal.miss(tally, doubt) > _ACCEPTED and (notches or runs > 100)):
                break
        else:
            self._accepted += [notches] * goal.is_reached(tally)
        if tally:
            self._winning.learn(notches, *winning(tally))
            self._sparing.learn(notches, *deviations(goal.spared(tally), tally["winner", "heroes"]))

    def _measure(self, play: Play, notches: Notches, runs: int) -> Iterator[Tuning]:
        """Until that many have been played of it. A line-up that the rules refuse has none."""
        tally = self._tried.setdefault(notches, Tally())
        changes = tuple(Change(self._knobs[knob], notch) for knob, notch in notches)
        try:
            fight = changed(self._fight, changes)
            start, placed = stage(fight, self._settings.start_distance)
        except Refusal:
            return
        before, more = self._runs, Tally()
        for more in play(start, self._settings, range(runs_in(tally), runs)):
            self._runs = before + runs_in(more)
            yield self._news(done=False)
        tally.update(more)
        measured = report(start, replace(self._settings, runs=runs), placed, tally)
        spared, reached = self._goal.spared(tally), self._goal.is_reached(tally)
        self._proposals[notches] = Proposal(changes, fight, measured, spared, reached)

    def _nearest(self, least_runs: int = 1) -> Notches:
        measured = [each for each, tally in self._tried.items() if runs_in(tally) >= least_runs]
        return min(
            measured, key=lambda each: self._goal.miss(self._tried[each]) + 0.003 * len(each)
        )

    def _next(self) -> Notches | None:
        """A beam search, on what each notch is believed to do."""
        beam: list[Notches] = [()]
        prices: dict[Notches, float] = {}
        for _ in range(_MOST_CHANGES):
            wider = {one: self._price(one) for each in beam for one in self._with_one_more(each)}
            beam = nsmallest(_BEAM, wider, key=wider.__getitem__)
            prices |= wider
        fresh = [each for each in prices if each not in self._tried and self._is_new(each)]
        return min(fresh, key=prices.__getitem__, default=None)

    def _with_one_more(self, notches: Notches) -> Iterator[Notches]:
        turned = dict(notches)
        gone = {
            self._knobs[index].kind
            for index, notch in notches
            if self._knobs[index].key == "count" and not self._knobs[index].values[notch]
        }
        touched = {self._knobs[index].kind for index in turned}
        for index, knob in enumerate(self._knobs):
            for notch, value in knob.values.items() if index not in turned else ():
                wasted = knob.kind in (touched if (knob.key, value) == ("count", 0) else gone)
                if notch and not wasted:
                    yield tuple(sorted((*notches, (index, notch))))

    def _is_new(self, notches: Notches) -> bool:
        """It turns something that each accepted line-up leaves alone, and not all that it turns."""
        turned = {knob for knob, _ in notches}
        others = ({knob for knob, _ in each} for each in self._accepted)
        return not any(turned <= other or other <= turned for other in others)

    def _price(self, notches: Notches) -> float:
        goal = self._goal
        price = abs(self._winning.predict(notches) - deviations(goal.win, 100)[0])
        if goal.most_out is not None:
            wanted = deviations(MOST_WINS + 0.02, 1000)[0]
            price += 1.5 * max(wanted - self._sparing.predict(notches), 0)
        used = {knob for each in self._accepted for knob, _ in each}
        for index, notch in notches:
            knob = self._knobs[index]
            size = abs(notch) * (2 / int(knob.values[0]) if knob.key == "max_wounds" else 1)
            price += _A_CHANGE + _A_NOTCH * size + _AGAIN * (index in used)
        return price

    def _news(self, *, done: bool) -> Tuning:
        def rank(each: Notches) -> tuple[int, float]:
            return len(each), self._goal.miss(self._tried[each])

        proposals = [self._proposals[each] for each in sorted(self._accepted, key=rank)]
        base = self._proposals.get(())
        progress = min(max(self._spent() / BUDGET, len(proposals) / MOST_PROPOSALS, done), 1)
        as_it_is = base.report if base else None
        return Tuning(proposals, as_it_is, self._runs, len(self._tried), progress, done)
