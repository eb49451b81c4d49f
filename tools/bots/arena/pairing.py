"""Two teams of levels or gauges, in single rounds or in whole matches."""

from collections.abc import Sequence
from typing import NamedTuple

from alkort.cli.arena.duel import Chooser, Team, play_both_ways, seatings
from alkort.match import Match
from alkort.randomness import derive_seed
from alkort.rules import Rules
from tools.bots.arena.players import player


class Pairing(NamedTuple):
    """A team is one name, or two joined by + for a pair of unlike partners."""

    team: str
    rivals: str
    rules: Rules
    seed: int = 1
    target: int | None = None
    """Play whole matches to this score, and count wins. Otherwise single rounds, and count points."""

    def score(self, deal: int) -> float:
        """The team's mean result over both ways of playing this deal."""
        teams, seed = (_team(self.team), _team(self.rivals)), f"{self.seed}/{deal}"
        if not self.target:
            return play_both_ways(*teams, self.rules, seed)
        match = Match.start(self.rules, self.target, seed)
        return sum(_winner(match, seats) == side for side, seats in enumerate(seatings(*teams))) / 2


def _team(names: str) -> Team:
    return [player(name) for name in names.split("+")]


def _winner(match: Match, seats: Sequence[Chooser]) -> int:
    while True:
        while (seat := match.round.to_move) is not None:
            seed = derive_seed("arena", match.seed, len(match.rounds), len(match.round.moves))
            match = match.after(seats[seat](match.view(seat), seed))
        if match.winner is not None:
            return match.winner
        match = match.next_round()
