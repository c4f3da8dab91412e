"""Limits the guessing of a short code."""

import math
import time
from collections.abc import Callable

EACH = (5, 60)
"""So many wrong guesses in so many seconds, from one address."""
ALL = (30, 600)
"""And from all together, since one device can take many addresses."""


class Guesses:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._wrong: list[tuple[float, str]] = []

    def wait(self, sender: str) -> int:
        """The seconds until a guess of theirs may be looked at."""
        everyones = [when for when, _ in self._wrong]
        theirs = [when for when, who in self._wrong if who == sender]
        ends = [
            times[-most] + seconds
            for times, (most, seconds) in ((theirs, EACH), (everyones, ALL))
            if len(times) >= most
        ]
        return max([0, *(math.ceil(end - self._clock()) for end in ends)])

    def note_wrong(self, sender: str) -> None:
        self._wrong = [*self._wrong, (self._clock(), sender)][-ALL[0] :]

    def forget(self) -> None:
        """The code has changed."""
        self._wrong = []
