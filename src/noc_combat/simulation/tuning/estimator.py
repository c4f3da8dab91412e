"""What the tuner believes each notch does, corrected by every line-up that it tries.

Chances are taken in standard deviations, on which changes roughly add up. This is Bayesian linear
regression, updated one measure at a time.
"""

from collections.abc import Sequence

Notches = tuple[tuple[int, int], ...]
"""Each knob that is turned, by its index, with its notch."""
_UNEVEN = 0.1
"""How far a line-up is expected to be from the sum of its changes."""


class Estimator:
    def __init__(self, guesses: Sequence[float]) -> None:
        """The last term is the fight as it stands, of which nothing is known yet."""
        self._means = [*(-guess for guess in guesses), 0.0]
        spreads = [*(0.6 * abs(guess) + 0.08 for guess in guesses), 5.0]
        self._covariances = [
            [spread**2 * (row == column) for column in range(len(spreads))]
            for row, spread in enumerate(spreads)
        ]

    def predict(self, notches: Notches) -> float:
        means = self._means
        return means[-1] + sum(means[knob] * notch for knob, notch in notches)

    def learn(self, notches: Notches, measured: float, error: float) -> None:
        terms = (*notches, (-1, 1))
        along = [sum(row[knob] * notch for knob, notch in terms) for row in self._covariances]
        doubt = sum(along[knob] * notch for knob, notch in terms) + error**2 + _UNEVEN**2
        surprise = measured - self.predict(notches)
        for index, (row, share) in enumerate(zip(self._covariances, along, strict=True)):
            self._means[index] += share * surprise / doubt
            row[:] = [old - share * other / doubt for old, other in zip(row, along, strict=True)]
