"""What each result of a round is worth to a side that plays to win the match."""

from itertools import product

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
_SURE = 1 << 96

_chances: dict[int, dict[tuple[int, int], int]] = {players: {} for players in _WINS}
"""Of winning the match, by the points that we and they need."""


def stakes(view: View) -> Steps[list[int]]:
    """The worth of each of `RESULTS` to the viewer, on a scale where winning or losing by one is ±POINT.

    Outside a match, worth is just points. In one it follows the chance of winning it, so points beyond the
    target are worth nothing and a side far behind takes risks.
    """
    if view.needs is None:
        return [POINT * result for result in RESULTS]
    side = side_of(view.seat)
    ours, theirs = (max(view.needs[of], 1) for of in (side, 1 - side))
    wins, chances = _WINS[view.rules.players], _chances[view.rules.players]

    def winning(we_need: int, they_need: int) -> int:
        return _SURE if we_need <= 0 else 0 if they_need <= 0 else chances[we_need, they_need]

    if (ours, theirs) not in chances:
        for we_need, they_need in product(range(1, ours + 1), range(1, theirs + 1)):
            chances[we_need, they_need] = sum(
                rounds * (winning(we_need - points, they_need) + winning(we_need, they_need - points))
                for points, rounds in wins.items()
            ) // (2 * sum(wins.values()))
            yield
    after = {result: winning(ours - max(result, 0), theirs + min(result, 0)) for result in RESULTS}
    swing = after[1] - after[-1]
    return [2 * POINT * (won - after[-1]) // swing - POINT for won in after.values()]
