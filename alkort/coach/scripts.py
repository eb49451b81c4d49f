"""What lessons and puzzles share: a prepared round, and seats that play to a script."""

from collections.abc import Callable, Generator

from alkort.chance import fresh_seed
from alkort.match import TARGETS, Match
from alkort.moves import Move
from alkort.round import Round
from alkort.table.sitting import Player, Sitting, against_bots
from alkort.table.table import Think
from alkort.view import View

ENDLESS = TARGETS[-1]
"""A target that practice never reaches."""


def sitting_at(now: Round, players: tuple[Player, ...] | None = None) -> Sitting:
    """A match of its own that stands at `now`, by default with a person in seat 0."""
    match = Match.start(now.rules, ENDLESS, dealer=now.dealer, decks=[now.deck]).with_round(now)
    return Sitting(fresh_seed(), match, players or against_bots(now.rules.players, "expert"))


def scripted(reply: Callable[[View], Move]) -> Think:
    def think(view: View, level: str, seed: int) -> Generator[None, None, Move]:
        yield
        return reply(view)

    return think
