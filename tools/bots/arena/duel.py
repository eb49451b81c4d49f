"""Every deal is played twice, with the sides swapped and the same seeds, so that mostly skill is left."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from multiprocessing import Pool
from statistics import fmean, stdev
from typing import NamedTuple

from tqdm import tqdm

from alkort.match import Match
from alkort.randomness import derive_seed
from alkort.rules import Rules
from tools.bots.arena.players import Player, player


class Duel(NamedTuple):
    """A team is one name, or two joined by + for a pair of unlike partners."""

    team: str
    rivals: str
    rules: Rules
    seed: int = 1
    target: int | None = None
    """Play whole matches to this score, and count wins. Otherwise single rounds, and count points."""
    compiled: bool = True

    def score(self, deal: int) -> float:
        """The team's mean result over both ways of playing this deal."""
        team, rivals = (seated(names, self.compiled) for names in (self.team, self.rivals))
        return play_both_ways(team, rivals, self.rules, f"{self.seed}/{deal}", self.target)


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half of the 95% confidence interval."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples)))

    def __str__(self) -> str:
        return f"{self.mean:+.3f} ± {self.margin:.3f}"


def seated(team: str, compiled: bool) -> tuple[Player, Player]:
    names = team.split("+")
    return player(names[0], compiled), player(names[-1], compiled)


def play_both_ways(
    team: Sequence[Player], rivals: Sequence[Player], rules: Rules, seed: str, target: int | None = None
) -> float:
    first = _play((team[0], rivals[0], team[-1], rivals[-1]), rules, seed, target)
    second = _play((rivals[0], team[0], rivals[-1], team[-1]), rules, seed, target)
    if target:
        return ((first.winner == 0) + (second.winner == 1)) / 2
    return (first.score[0] - first.score[1] + second.score[1] - second.score[0]) / 2


def _play(seats: Sequence[Player], rules: Rules, seed: str, target: int | None) -> Match:
    match = Match.start(rules, target or 1, seed)
    while True:
        while (seat := match.round.to_move) is not None:
            view = match.view(seat) if target else match.round.view(seat)
            move_seed = derive_seed("arena", seed, len(match.rounds), len(match.round.moves))
            match = match.after(seats[seat](view, move_seed))
        if match.winner is not None:
            return match
        match = match.next_round()


def measure(score: Callable[[int], float], deals: int, jobs: int, label: str) -> Estimate:
    """The mean score over the deals. It does not depend on the number of `jobs`."""

    def watched(scores: Iterable[float]) -> Estimate:
        return Estimate.of(list(tqdm(scores, label, deals, leave=False, unit="deal", disable=None)))

    score(0)  # Anything that can't be compiled or imported fails here, once and plainly.
    if jobs == 1:
        return watched(map(score, range(deals)))
    with Pool(jobs) as pool:
        return watched(pool.imap(score, range(deals), chunksize=max(1, deals // 500)))
