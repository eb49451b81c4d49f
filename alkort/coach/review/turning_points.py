"""The few moments that a match turned on."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from alkort.coach.review import commentary, summary
from alkort.coach.review.judged_round import JudgedRound
from alkort.rules import side_of
from alkort.scoring import POINT, Win
from alkort.table.seating import SeatedMatch
from alkort.words import _
from alkort.words.numbers import decimal
from alkort.words.play import win_name

MOST_TURNING_POINTS = 4


class TurningPoint(NamedTuple):
    round_index: int
    step: int
    thousandths: int
    """How much hung on it."""
    side: int
    """The one that gained."""
    title: str
    detail: str
    figure: str


def turning_points(seated: SeatedMatch, judged: Mapping[int, JudgedRound]) -> list[TurningPoint]:
    """A finished match's weightiest, in the order of play. `judged` has the rounds judged so far."""
    *found, last = sorted([*_mistakes(judged), *_results(seated)], key=lambda point: point[:2])
    weightiest = sorted(found, key=lambda point: -point.thousandths)[: MOST_TURNING_POINTS - 1]
    return [*(point for point in found if point in weightiest), last]


def _mistakes(judged: Mapping[int, JudgedRound]) -> Iterator[TurningPoint]:
    for index, played in judged.items():
        for step in played.mistakes[:1]:
            moment, title = played.moment(step), commentary.grade_name(played.verdict(step))
            detail = f"{_('Round {number}').format(number=index + 1)} · {summary.when(moment)}"
            side = 1 - side_of(played.seat)
            yield TurningPoint(index, step, moment.loss, side, title, detail, decimal(-moment.loss))


def _results(seated: SeatedMatch) -> Iterator[TurningPoint]:
    """The runs, the rounds in which the side that was behind took the lead, and the last."""
    match, last_ahead = seated.match, None
    for index, played in enumerate(match.rounds):
        assert played.result
        side, points, score = played.result.side, played.result.points, match.score_after(index + 1)
        title = "" if played.result.win is Win.PLAIN else win_name(played.result)
        if played is match.round:
            title = _("{run} decides the match").format(run=title) if title else _("The deciding round")
        if score[side] > score[1 - side]:
            title = title or (_("The lead changes hands") if last_ahead == 1 - side else "")
            last_ahead = side
        if title:
            detail = commentary.round_name(seated, index)
            yield TurningPoint(index, len(played.moves), POINT * points, side, title, detail, "")
