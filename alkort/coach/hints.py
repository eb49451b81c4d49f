"""A good move, with a reason that the player can check against the table."""

from typing import NamedTuple

from alkort import bots
from alkort.coach.reasons import Advice, reason_for
from alkort.moves import Move
from alkort.steps import Steps
from alkort.view import View


class Hint(NamedTuple):
    move: Move
    advice: Advice


def hint(view: View, seed: int) -> Steps[Hint]:
    """What the strongest bot would do, knowing only what the player knows."""
    move = yield from bots.think(view, bots.LEVELS[-1], seed)
    return Hint(move, reason_for(view, move))
