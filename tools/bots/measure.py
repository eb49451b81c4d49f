"""A score's mean over many deals, on every core."""

from collections.abc import Callable

from alkort.cli.arena.duel import Mean
from alkort.cli.arena.workers import for_each, workers


def measure(score: Callable[[int], float], deals: int, jobs: int | None, label: str) -> Mean:
    with workers(jobs) as pool:
        return Mean.of(for_each(pool, score, deals, label))
