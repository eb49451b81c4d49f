"""From a finished round to its grade. It waits in the store in between, so that none is ever lost."""

from alkort.coach import judge
from alkort.coach.appraisals import Appraisals
from alkort.coach.review.judged_round import JudgedRound
from alkort.coach.skill.rated import seats_here, why_unrated
from alkort.rules import side_of
from alkort.scoring import POINT
from alkort.steps import Steps
from alkort.storage.mistakes import MISTAKES, Mistake
from alkort.storage.skill import GRADES, RoundGrade, Ungraded, grade_of, note_ungraded, text_of
from alkort.storage.store import Store
from alkort.table.seating import SeatedMatch

LEAST_PUZZLE = 300
"""In thousandths of a point. A smaller slip makes a puzzle that nobody could be expected to solve."""


def current_grade(store: Store, seated: SeatedMatch, index: int, seat: int) -> RoundGrade | None:
    """An earlier judge's grade stays in the rating, but the review might not bear it out."""
    found = grade_of(store, seated.match.rounds[index], seat)
    return found if found and found.judge == judge.VERSION else None


def queue(store: Store, seated: SeatedMatch, now: int) -> None:
    """The match's last round has ended, and is to be graded for each person at this device."""
    played, here = seated.match.round, seats_here(seated)
    for seat in here:
        needs, level = seated.match.view(seat).needs, seated.players[played.rules.left_of(seat)].level or ""
        assert needs
        if not current_grade(store, seated, -1, seat):
            earlier = grade_of(store, played, seat)
            counts = earlier.counts if earlier else not why_unrated(store, seated)
            ended = Ungraded(now, played, seat, level, counts, needs, now, seated.id, len(here) == 1)
            note_ungraded(store, ended)


def grading(store: Store, appraisals: Appraisals, ended: Ungraded) -> Steps[None]:
    judged = JudgedRound(ended.round, ended.seat, ended.needs)
    yield
    yield from judged.judging(appraisals.appraising)
    appraisals.save()
    yield
    if ended.is_alone and judged.mistakes:
        _keep_as_puzzle(store, ended, judged, judged.mistakes[0])
        yield
    store.add(GRADES, (_grade(ended, judged),))


def _grade(ended: Ungraded, judged: JudgedRound) -> RoundGrade:
    result, mistakes = ended.round.result, judged.mistakes
    assert result
    assert judged.worth is not None
    return RoundGrade(
        order=ended.order,
        id=ended.id,
        players=ended.round.rules.players,
        level=ended.level,
        counts=ended.counts,
        worth=judged.worth,
        loss=sum(judged.losses.values()),
        outcome=POINT * result.net(side_of(ended.seat)),
        judge=judge.VERSION,
        match_id=ended.match_id,
        mistakes=len(mistakes),
        costliest=judged.moment(mistakes[0]) if mistakes else None,
    )


def _keep_as_puzzle(store: Store, ended: Ungraded, judged: JudgedRound, step: int) -> None:
    appraisal, (played, _best, loss, _error) = judged.appraisals[step], judged.verdict(step)
    position, at = text_of(judged.positions[step - 1]), ended.at
    if loss < LEAST_PUZZLE or any(kept.position == position for kept in store.held(MISTAKES)):
        return
    moves = dict.fromkeys((appraisal.best, *judged.decisions[step].legal_moves()))
    right = tuple(move for move in moves if not appraisal.verdict(move).is_mistake)
    mistake = Mistake(at, ended.id, False, at, position, played, right, loss, ended.order, needs=ended.needs)
    store.add(MISTAKES, (mistake,))
