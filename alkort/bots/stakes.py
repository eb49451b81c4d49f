"""What each result of a round is worth to a side that plays to win the match."""

from alkort.rules import HAND_SIZE, side_of
from alkort.scoring import POINT
from alkort.steps import Steps
from alkort.view import View

RESULTS = range(-HAND_SIZE, HAND_SIZE + 1)

# Of a thousand rounds between experts, how many are won by each number of points.
_WINS = {
    2: {1: 800, 5: 100, 6: 50, 7: 30, 8: 10, 9: 10},
    4: {1: 700, 5: 100, 6: 80, 7: 60, 8: 40, 9: 20},
}
_SURE = 1 << 40
_HORIZON = 24
"""A side that needs more points than this is treated as needing this many."""


def stakes(view: View) -> Steps[dict[int, int]]:
    """The worth of each net result to the viewer, on a scale where winning or losing by one is ±POINT.

    While no round can end the match, worth is just points. After that it follows the chance of winning
    the match, so points beyond the target are worth nothing and a side far behind takes risks.
    """
    if view.needs is None or min(view.needs) > HAND_SIZE:
        return {result: POINT * result for result in RESULTS}
    side = side_of(view.seat)
    ours, theirs = (min(max(view.needs[of], 1), _HORIZON) for of in (side, 1 - side))
    wins = _WINS[view.rules.players]
    chances: dict[tuple[int, int], int] = {}

    def winning(we_need: int, they_need: int) -> int:
        return _SURE if we_need <= 0 else 0 if they_need <= 0 else chances[we_need, they_need]

    for we_need in range(1, ours + 1):
        for they_need in range(1, theirs + 1):
            chances[we_need, they_need] = sum(
                rounds * (winning(we_need - points, they_need) + winning(we_need, they_need - points))
                for points, rounds in wins.items()
            ) // (2 * sum(wins.values()))
        yield
    after = {result: winning(ours - max(result, 0), theirs + min(result, 0)) for result in RESULTS}
    swing = after[1] - after[-1]
    return {result: 2 * POINT * (won - after[-1]) // swing - POINT for result, won in after.items()}
