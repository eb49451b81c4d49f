"""Every deal is played twice, with the sides swapped and the same seeds, so that mostly skill is left."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

from alkort.cli.arena import watchdog
from alkort.match import Match
from alkort.moves import Move
from alkort.randomness import derive_seed
from alkort.round import Round
from alkort.rules import Rules
from alkort.table.bot_fault import BotFault
from alkort.view import View

Chooser: TypeAlias = Callable[[View, int], Move]
Team: TypeAlias = Sequence[Chooser]
"""One for both seats of a side, or one for each."""


class Mean(NamedTuple):
    value: float
    margin: float
    """Half of the 95% confidence interval."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Mean":
        return cls(fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples)))

    def __str__(self) -> str:
        return f"{self.value:+.3f} ± {self.margin:.3f}"


def play_both_ways(team: Team, rivals: Team, rules: Rules, seed: str) -> float:
    """The team's net points a round from the deal that the seed makes."""
    first, second = (played.points or (0, 0) for played in rounds_both_ways(team, rivals, rules, seed))
    return (first[0] - first[1] + second[1] - second[0]) / 2


def rounds_both_ways(team: Team, rivals: Team, rules: Rules, seed: str) -> list[Round]:
    """The team is side 0 in the first, and side 1 in the second."""
    dealt = Match.start(rules, 1, seed).round
    return [_played_out(dealt, seats, seed) for seats in seatings(team, rivals)]


def seatings(team: Team, rivals: Team) -> list[Sequence[Chooser]]:
    return [(even[0], odd[0], even[-1], odd[-1]) for even, odd in ((team, rivals), (rivals, team))]


@lru_cache(maxsize=64)
def _move_seed(seed: str, move_count: int) -> int:
    return derive_seed("arena", seed, 1, move_count)


def _played_out(current: Round, seats: Sequence[Chooser], seed: str) -> Round:
    while (seat := current.to_move) is not None:
        watchdog.note(current)
        try:
            move = seats[seat](current.view(seat), _move_seed(seed, len(current.moves)))
        except BotFault as fault:
            fault.position = current
            raise
        current = current.after(move)
    return current
