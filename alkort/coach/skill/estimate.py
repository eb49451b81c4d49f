"""From the losses of some rounds to their mean, and how far that can be trusted."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from alkort.scoring import POINT

# Most of a player's loss comes in a few bad rounds, and a sample that happens to lack them looks both too
# good and too sure. So the margin allows for one more round: this far off, plus so many times the mean.
_UNSEEN_ROUND = 400
_UNSEEN_MEANS = {4: 10, 2: 5}


class Skill(NamedTuple):
    loss: float
    """The points given away a round, against the judge's best moves."""
    margin: float
    """Half the width of its 95% interval."""
    rounds: int


def skill_of(losses: Sequence[int], players: int) -> Skill:
    """`losses` are by round, in thousandths of a point.

    >>> skill_of([0, 250, 1400, 30] * 10, players=2)
    Skill(loss=0.42, margin=0.221, rounds=40)
    """
    count, total = len(losses), sum(losses)
    spread = sum(loss * loss for loss in losses) - total * total // count
    unseen = _UNSEEN_ROUND + _UNSEEN_MEANS[players] * max(total, 0) // count
    margin = -(-2 * isqrt(spread + unseen * unseen) // count)
    return Skill((2 * total + count) // (2 * count) / POINT, margin / POINT, count)
