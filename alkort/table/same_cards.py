"""Playing the deals of a link again, from the sender's seat, to compare."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from alkort import bots
from alkort.match import TARGETS, Match
from alkort.moves import Move
from alkort.round import Round
from alkort.rules import side_of
from alkort.steps import Steps
from alkort.table.seating import Player, SeatedMatch, bot
from alkort.table.table import Table, Think
from alkort.view import View

SUBSTITUTE_LEVEL = "expert"
"""The level of a bot that takes the seat of another person."""


class Compared(NamedTuple):
    """Net points for the player's side: those it scored, or minus those it gave away."""

    yours: int
    original: int


class SameCards:
    """Each finished round of `original` is dealt again, whatever the score.

    The others repeat their recorded moves for as long as the player does. So the same play gives the same
    result, even where the bots have changed since or people sat in their seats.
    """

    def __init__(
        self,
        original: SeatedMatch,
        set_table: Callable[[SeatedMatch, Think], Table],
        moves: Iterable[Iterable[Move]] = (),
    ) -> None:
        """`moves` are those made so far, by deal."""
        self._rounds = [played for played in original.match.rounds if played.result]
        self._seat = original.people[0]
        players = tuple(
            Player() if seat == self._seat else bot(seat, player.level or SUBSTITUTE_LEVEL)
            for seat, player in enumerate(original.players)
        )
        first = self._rounds[0]
        decks = tuple(played.deck for played in self._rounds)
        match = Match(TARGETS[-1], original.match.seed, (first.rewound(0),), decks).replayed(moves)
        self.table = set_table(SeatedMatch("same-cards", match, players), self._think)

    @property
    def deal_count(self) -> int:
        return len(self._rounds)

    @property
    def deals(self) -> list[Compared]:
        """The deals that have been played again so far."""
        pairs = zip(self.table.seated.match.rounds, self._rounds, strict=False)
        return [Compared(self._net(ours), self._net(theirs)) for ours, theirs in pairs if ours.result]

    @property
    def total(self) -> Compared:
        deals = self.deals
        return Compared(sum(deal.yours for deal in deals), sum(deal.original for deal in deals))

    @property
    def finished(self) -> bool:
        return len(self.deals) == self.deal_count or self.table.seated.match.winner is not None

    def _net(self, played: Round) -> int:
        return played.result.net(side_of(self._seat)) if played.result else 0

    def _think(self, view: View, level: str, seed: int) -> Steps[Move]:
        match = self.table.seated.match
        so_far, recorded = match.round.moves, self._rounds[len(match.rounds) - 1].moves
        if recorded[: len(so_far)] == so_far:
            return recorded[len(so_far)]
        return (yield from bots.think(view, level, seed))
