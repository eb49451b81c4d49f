"""What lessons and puzzles share: a prepared round, and seats that play to a script."""

from collections.abc import Callable, Generator, Sequence

from alkort.cards import Card
from alkort.match import TARGETS, Match
from alkort.moves import Move
from alkort.randomness import fresh_seed
from alkort.round import Round, deck_dealing
from alkort.table.cast import FIRST_CAST
from alkort.table.seating import Player, SeatedMatch
from alkort.table.table import Think
from alkort.view import View

ENDLESS = TARGETS[-1]
"""A target that practice never reaches."""


def stacked_deck(hands: Sequence[str], dealer: int, stock: str = "") -> tuple[Card, ...]:
    return tuple(deck_dealing([hand.split() for hand in hands], dealer, stock.split()))


def seated_at(current: Round, players: tuple[Player, ...] | None = None) -> SeatedMatch:
    """A match of its own that stands at `current`, by default with a person in seat 0."""
    match = Match.start(current.rules, ENDLESS, dealer=current.dealer, decks=[current.deck]).with_round(
        current
    )
    teachers = (Player(one.name, "expert") for one in FIRST_CAST[1 : current.rules.players])
    return SeatedMatch(fresh_seed(), match, players or (Player(), *teachers))


def scripted(reply: Callable[[View], Move]) -> Think:
    def think(view: View, level: str, seed: int) -> Generator[None, None, Move]:
        yield
        return reply(view)

    return think
