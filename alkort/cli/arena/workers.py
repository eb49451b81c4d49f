"""Shares the deals among processes. No result depends on how many there are."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from tqdm import tqdm

from alkort.cli.arena import watchdog
from alkort.cli.arena.duel import Mean

Outcome = TypeVar("Outcome")

_PROGRESS_STEPS = 200


@contextmanager
def workers(jobs: int | None, prepare: Callable[[], object] = tuple) -> Iterator[Executor]:
    """None is one for each core."""
    # A bot that loops over a set of cards would otherwise play differently in each run.
    os.environ["PYTHONHASHSEED"] = "0"
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _begin, (prepare,))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def for_each(
    pool: Executor, work: Callable[[int], Outcome], deals: Sequence[int], label: str
) -> list[Outcome]:
    """With a progress bar, where somebody is there to see it."""
    size = max(1, len(deals) // _PROGRESS_STEPS)
    batches = pool.map(partial(_batch, work), [deals[at : at + size] for at in range(0, len(deals), size)])
    outcomes = (outcome for batch in batches for outcome in batch)
    return list(tqdm(outcomes, label, len(deals), leave=False, unit="deal", disable=None))


def measure(score: Callable[[int], float], deals: int, jobs: int | None, label: str) -> Mean:
    with workers(jobs) as pool:
        return Mean.of(for_each(pool, score, range(deals), label))


def _begin(prepare: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends a worker without a traceback.
    os.dup2(2, 1)  # What a bot prints must not get into the result.
    sys.stdout = sys.stderr
    prepare()


def _batch(work: Callable[[int], Outcome], deals: Sequence[int]) -> list[Outcome]:
    try:
        return [work(deal) for deal in deals]
    finally:
        watchdog.rest()
