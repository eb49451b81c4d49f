"""The deals of a day, the bots that play them, and par."""

from collections.abc import Generator
from dataclasses import replace

from alkort import bots
from alkort.moves import Move
from alkort.round import Round
from alkort.storage.daily import PLAYERS, RULES, Day, match_of, net_points
from alkort.table.table import bot_seed
from alkort.view import View

PAR_LEVEL = "master"


def think(view: View, level: str, seed: int) -> Generator[None, None, Move]:
    """Each deal stands alone, so the bots aren't told the score."""
    return bots.think(replace(view, needs=None), level, seed)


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
