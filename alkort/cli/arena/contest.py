"""One run of the arena between two sides, each of them a level or a file."""

import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from functools import cache, partial
from heapq import nlargest
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from alkort import bots
from alkort.bots.trial import Trial
from alkort.cli.arena import watchdog
from alkort.cli.arena.duel import Chooser, Mean, play_both_ways, rounds_both_ways
from alkort.cli.arena.workers import for_each, workers
from alkort.cli.bot_source import source_of
from alkort.cli.errors import CommandError
from alkort.coach.judge import judge, same_choice
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.round import Round
from alkort.rules import Rules, side_of
from alkort.scoring import POINT
from alkort.steps import finish
from alkort.table.bot_fault import TIME_LIMIT_S
from alkort.table.bot_file import BotFile
from alkort.view import View

# To judge one move takes as long as to play twenty deals. So the moves of the worst deals get a glance, and
# only those that look worst are judged.
DEALS_GLANCED_AT = 8
GLANCE_EFFORT = 144
MOVES_JUDGED = 4
COSTLIEST_SHOWN = 3
_LOSS = attrgetter("loss")


class Blunder(NamedTuple):
    view: View
    move: Move
    best: Move
    loss: float


class Contest(NamedTuple):
    sides: tuple[str, str]
    rules: Rules
    seed: int

    @property
    def files(self) -> list[str]:
        return [side for side in self.sides if side not in bots.LEVELS]

    @property
    def judged(self) -> int:
        """Whose decisions are looked into: the first file's, or else the first level's."""
        return self.sides.index(self.files[0]) if self.files else 0

    def run(self, deals: int, jobs: int | None) -> tuple[Mean, list[Blunder]]:
        """The first side's net points a round, and the costliest decisions found. Raises `BotFault`."""
        with self._watched_workers(jobs) as pool:
            scores = for_each(pool, self._score, deals, "Playing")
            worst = sorted(range(deals), key=scores.__getitem__, reverse=self.judged == 1)[:DEALS_GLANCED_AT]
            suspects = nlargest(MOVES_JUDGED, chain(*pool.map(self._glance_at, worst)), key=_LOSS)
            judged = nlargest(COSTLIEST_SHOWN, pool.map(_judged, suspects), key=_LOSS)
        return Mean.of(scores), [decision for decision in judged if decision.loss]

    def load(self) -> None:
        """Run the files, in a process of their own, and play nothing. Raises `BotFault`."""
        with self._watched_workers(jobs=1) as pool:
            pool.submit(self._load).result()

    @contextmanager
    def _watched_workers(self, jobs: int | None) -> Iterator[Executor]:
        with tempfile.TemporaryDirectory() as folder:
            watch = partial(watchdog.start, Path(folder), TIME_LIMIT_S) if self.files else tuple
            try:
                with workers(jobs, watch) as pool:
                    yield pool
            except BrokenExecutor:
                ended = CommandError("A bot ended the process that it played in, or that ran out of memory.")
                raise watchdog.fault_in(Path(folder), self.files, self.rules) or ended from None

    def _load(self) -> None:
        self._teams()

    def _teams(self) -> tuple[list[Chooser], list[Chooser]]:
        return [chooser(self.sides[0])], [chooser(self.sides[1])]

    def _score(self, deal: int) -> float:
        return play_both_ways(*self._teams(), self.rules, f"{self.seed}/{deal}")

    def _glance_at(self, deal: int) -> list[Blunder]:
        rounds = rounds_both_ways(*self._teams(), self.rules, f"{self.seed}/{deal}")
        watchdog.rest()
        return [each for way, played in enumerate(rounds) for each in _suspects(played, way ^ self.judged)]


@cache
def chooser(side: str) -> Chooser:
    if side in bots.LEVELS:
        return lambda view, seed: bots.choose(view, side, seed)
    sys.path.append(str(Path(side).resolve().parent))  # Like any script, it can import what lies beside it.
    watchdog.note()
    return BotFile(side, source_of(Path(side))).move


def _suspects(played: Round, side: int) -> Iterator[Blunder]:
    """The side's moves that `expert` would not have made, each with its loss over a few deals."""
    current = played.rewound(0)
    for move in played.moves:
        view = current.view(current.to_move or 0)
        if side_of(view.seat) == side and not same_choice(move, usual := bots.choose(view)):
            trial = Trial(view, SeededRandom(0), GLANCE_EFFORT)
            finish(trial.extend([usual, move]))
            yield Blunder(view, move, usual, trial.gap(usual, move).mean / POINT)
        current = current.after(move)


def _judged(suspect: Blunder) -> Blunder:
    verdict = judge(suspect.view, suspect.move)
    return suspect._replace(best=verdict.best, loss=verdict.loss)
