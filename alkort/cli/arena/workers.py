"""Shares the deals among processes. No result depends on how many there are."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import TypeVar

from alkort.cli.arena import watchdog

Score = TypeVar("Score")

_PROGRESS_STEPS = 100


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


def for_each(pool: Executor, score: Callable[[int], Score], deals: int, label: str) -> list[Score]:
    """With a progress bar, where somebody is there to see it."""
    size = max(1, deals // _PROGRESS_STEPS)
    batches = pool.map(partial(_batch, score), [range(deals)[at : at + size] for at in range(0, deals, size)])
    from tqdm import tqdm  # A slow import, which the workers are spared and need not wait for.

    return list(tqdm(chain.from_iterable(batches), label, deals, leave=False, unit="deal", disable=None))


def _begin(prepare: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends a worker without a traceback.
    os.dup2(2, 1)  # What a bot prints must not get into the result.
    sys.stdout = sys.stderr
    prepare()


def _batch(score: Callable[[int], Score], deals: range) -> list[Score]:
    try:
        return [score(deal) for deal in deals]
    finally:
        watchdog.rest()
