"""Plays runs of one fight on the engine, and counts what happens."""

import gc
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from random import Random
from typing import get_args

from ..engine.commands import Answer, ApplyEffect, Correct, Effect
from ..engine.decisions import Decision, pending
from ..engine.events import Acted, Log
from ..engine.fight import Fight
from ..engine.limits import RANGES
from ..engine.morale import rout
from ..engine.state import State
from ..tactics.attack_worth import Matchups
from ..tactics.choosing import Tactician, at_random
from ..tactics.styles import TACTICS, Tactic
from .settings import Settings
from .tally import Tally, count

_CROWD = 24
_MOST_RUNS_REMEMBERED = 3000
"""Past these, the tactics only learn rare situations, which take room and save no time."""
_EFFECTS: tuple[Effect, ...] = get_args(Effect)
_MOST_EFFECTS = RANGES["times"][1]


@contextmanager
def collector_paused() -> Iterator[None]:
    """For a short batch of runs, in which it would only walk the tactics' memory over and over."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class RunPlayer:
    """`start` has begun, and stays as it is."""

    def __init__(self, start: Fight, settings: Settings) -> None:
        self._start = start
        self._settings = settings
        self._random = Random()
        self._has_morale = {name for name, each in start.combatants.items() if each.morale}
        self._forget()

    def _forget(self) -> None:
        """New tacticians, who choose as the old ones did."""
        settings, self._matchups, self._runs_remembered = self._settings, Matchups(), 0
        tactics: dict[str, Tactic] = {"enemy": settings.enemies, "neutral": "balanced"}
        by_tactic = {tactic: self._chooser(tactic) for tactic in TACTICS}
        self.choosers = {
            name: by_tactic[tactics.get(each.side, settings.heroes)]
            for name, each in self._start.combatants.items()
        }

    def play(self, runs: range, tally: Tally) -> Iterator[None]:
        """Add those runs to the tally. So that the caller keeps control, it yields at each round,
        and in a crowd at each decision."""
        for run in runs:
            if self._runs_remembered == _MOST_RUNS_REMEMBERED:
                self._forget()
            self._runs_remembered += 1
            fight, log = self._start.copy(), Log()
            rounds = yield from self.play_one(run, fight, log)
            count(tally, self._start, fight, log, run, rounds)
            yield

    def play_one(self, run: int, fight: Fight, log: Log) -> Generator[None, None, int]:
        """On a copy of the start. Returns the rounds that it lasted."""
        choosers, random = self.choosers, self._random
        # Each run has a seed of its own: who plays it, and after what, changes nothing.
        random.seed(f"{self._settings.seed}/{run}")
        crowded, has_morale = len(choosers) > _CROWD, self._has_morale
        reached = first_round = max(fight.round, 1)
        last_round = first_round + self._settings.max_rounds - 1
        while decisions := pending(fight):
            if decisions[-1].question == "turn":
                # Most turns follow an action that is no attack: nobody fell, and no round began.
                if not (log and type(log[-1]) is Acted):
                    if fight.round > last_round or fight.winner:
                        break
                    if fight.effects_owed:
                        _unleash(fight, random, log)
                        continue
                    if fight.round != reached:
                        reached = fight.round
                        yield
                who = decisions[-1].who
                if who in has_morale and (left := rout(fight, fight.combatants[who])):
                    fight.step(Correct(who, withdrawn=left), log)
                    continue
            if crowded:
                yield
            for decision in decisions:
                fight.step(choosers[decision.who](fight, decision, random), log)
        return reached - first_round + 1

    def _chooser(self, tactic: Tactic) -> Callable[[State, Decision, Random], Answer]:
        return at_random if tactic == "random" else Tactician(tactic, self._matchups).choose


def _unleash(fight: Fight, random: Random, log: Log) -> None:
    """The policy for the Fiel: each effect owed is drawn by lot, as the next turn begins."""
    drawn = Counter(random.choices(_EFFECTS, k=min(fight.effects_owed, _MOST_EFFECTS)))
    for effect, times in drawn.items():
        fight.step(ApplyEffect(effect, times), log)
    fight.effects_owed = 0
