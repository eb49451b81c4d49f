"""What there is to tell of a finished match."""

from collections.abc import Sequence
from itertools import groupby

from alkort.scoring import Result, Win, score_of
from alkort.words import _
from alkort.words.play import figures

COMEBACK = 3  # Points behind.


def best_moment(results: Sequence[Result], side: int) -> str:
    """The finest thing that a side did, or nothing if it won no round."""
    won = [(result, number) for number, result in enumerate(results, start=1) if result.side == side]
    if not won:
        return ""
    scores = [score_of(results[:count]) for count in range(len(results))]
    worst = min(scores, key=lambda score: score[side] - score[1 - side])
    best, number = max(won)
    streak = max(len(list(rounds)) for by, rounds in groupby(result.side for result in results) if by == side)
    if results[-1].side == side and worst[1 - side] - worst[side] >= COMEBACK:
        line = _("Best moment: coming back from {score}.")
    elif best.win is Win.STROKA:
        line = _("Best moment: the stroka of {points} tricks in round {number}.")
    elif best.win is Win.MUKUR:
        line = _("Best moment: the múkur in round {number}.")
    elif streak > 1:
        line = _("Best moment: {streak} rounds won in a row.")
    else:
        line = _("Best moment: winning round {number}.")
    return line.format(score=figures(worst), points=best.points, number=number, streak=streak)
