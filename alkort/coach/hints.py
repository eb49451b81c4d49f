"""A good move, with a reason that the player can check against the table."""

from collections.abc import Generator
from typing import NamedTuple

from alkort import bots
from alkort.coach.reasons import reason_for
from alkort.moves import Move
from alkort.view import View


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View, seed: int) -> Generator[None, None, Hint]:
    """What the strongest bot would do, knowing only what the player knows."""
    move = yield from bots.think(view, bots.LEVELS[-1], seed)
    return Hint(move, reason_for(view, move).sentence)
