"""The deals of a day, the bots that play them, and par."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import TypeAlias

from alkort import bots
from alkort.cards import PACK
from alkort.coach.scripts import ENDLESS
from alkort.match import Match
from alkort.moves import Move
from alkort.randomness import SeededRandom, derive_seed
from alkort.round import Round
from alkort.rules import Rules
from alkort.table.seating import against_bots
from alkort.table.table import bot_seed
from alkort.view import View

Day: TypeAlias = int
"""Whole days since 1970 began in UTC."""

DAY_MS = 24 * 60 * 60 * 1000
DEALS = 5
SEAT = 0
RULES = Rules()
PLAYERS = against_bots(RULES.players, "expert")
PAR_LEVEL = "master"


def day_at(now_ms: float) -> Day:
    return int(now_ms // DAY_MS)


def match_of(day: Day, moves: Iterable[Iterable[Move]] = ()) -> Match:
    """The day's match, with these moves made in its first deals."""
    # Not `seeded_deck`, or an address with the right seed could rehearse the deals.
    decks = [SeededRandom(derive_seed("daily deck", day, deal)).shuffled(PACK) for deal in range(DEALS)]
    return Match.start(RULES, ENDLESS, f"daily {day}", decks=decks).replayed(moves)


def think(view: View, level: str, seed: int) -> Generator[None, None, Move]:
    """Each deal stands alone, so the bots aren't told the score."""
    return bots.think(replace(view, needs=None), level, seed)


def net_points(played: Round) -> int:
    assert played.result
    return played.result.net(SEAT)


def par(day: Day, deal: int) -> Generator[None, None, int]:
    """What the master nets from the player's seat, among the same bots with the same luck."""
    match = match_of(day)
    for _ in range(deal):
        yield
        dealer = RULES.left_of(match.round.dealer)
        match = replace(
            match, rounds=(*match.rounds, Round.deal(RULES, match.decks[len(match.rounds)], dealer))
        )
    while (seat := match.round.to_move) is not None:
        yield
        view = match.view(seat)
        match = match.after((yield from think(view, PLAYERS[seat].level or PAR_LEVEL, bot_seed(match, view))))
    return net_points(match.round)
