"""Comparing moves over more and more deals.

The deals of one batch are kin, since they are picked from the same guesses. Batches owe each other nothing,
so the error is reckoned from how they differ.
"""

from math import isqrt
from operator import mul
from typing import NamedTuple

from alkort.bots.batch import Batch, Outcome
from alkort.bots.kernel.calls import run_batch
from alkort.bots.stakes import stakes
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.steps import Steps
from alkort.view import View

BATCH_DRAWS = 256
"""The kernel then takes a millisecond or two over a batch."""
_FIRST_BATCHES, _LEAST_BATCHES = 4, 9


class Gap(NamedTuple):
    """In thousandths of a point."""

    mean: int
    error: int


class Trial:
    def __init__(self, view: View, random: SeededRandom, effort: int) -> None:
        """`effort` is how many guesses may be drawn. It is never a time, so that all devices agree."""
        self._view, self._random = view, random
        self._draws = max(1, min(BATCH_DRAWS, effort // _LEAST_BATCHES))
        self._most_batches = max(_LEAST_BATCHES, effort // self._draws)
        # Early in a round it is the playing out that takes the time, and later the guessing.
        self._deals = max(1, self._draws * 16 // max(len(view.hand), 4) ** 2)
        self._outcomes: list[Outcome] = []

    @property
    def batches(self) -> int:
        return len(self._outcomes)

    @property
    def is_spent(self) -> bool:
        return self.batches == self._most_batches

    def extend(self, moves: list[Move]) -> Steps[None]:
        """Try half as many batches again. A move that has been left out may not come back."""
        worth, done = (yield from stakes(self._view)), self.batches
        for _ in range(min(done // 2 or _FIRST_BATCHES, self._most_batches - done)):
            batch = Batch(self._view, moves, self._deals, self._draws, self._random.bits(), worth)
            self._outcomes.append((yield from run_batch(batch)))

    def gap(self, one: Move, other: Move | None = None) -> Gap:
        """How much more `one` is worth than `other`, or than nothing. Both are in the latest batch."""
        return mean_gap(self._outcomes, self._deals, one, other)


def mean_gap(outcomes: list[Outcome], deals: int, one: Move, other: Move | None) -> Gap:
    fits = [outcome.fit for outcome in outcomes]
    gaps = [totals[one] - (totals[other] if other else 0) for _, totals in outcomes]
    weight, total = sum(fits), sum(map(mul, fits, gaps))
    mean = total // weight
    # The jackknife: how far the mean moves when each batch in turn is left out.
    moved = ((total - fit * gap) // (weight - fit) - mean for fit, gap in zip(fits, gaps, strict=True))
    return Gap(mean // deals, isqrt(sum(step * step for step in moved)) // deals)
