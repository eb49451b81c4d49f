"""From a finished round to its grade, and through the rounds that wait for one."""

from alkort.coach.skill.decisions import Grader
from alkort.coach.skill.luck import deal_worth
from alkort.coach.skill.mistakes import costliest
from alkort.round import Round
from alkort.rules import side_of
from alkort.scoring import POINT
from alkort.steps import Steps
from alkort.storage.mistakes import note_mistake
from alkort.storage.skill import UNGRADED, RoundGrade, Ungraded, grade_of, note_grade, ungraded_keys
from alkort.storage.store import Store


def verdict_on(store: Store, played: Round, seat: int) -> Steps[RoundGrade]:
    """For any finished round: its stored grade, or else the same figures worked out and not stored."""
    yield
    if known := grade_of(store, played, seat):
        return known
    return (yield from grade(Grader(), Ungraded(0, played, seat, "expert", False, (0, 0))))


def grade(grader: Grader, ended: Ungraded) -> Steps[RoundGrade]:
    played, seat = ended.round, ended.seat
    assert played.result
    loss = sum(loss.points for loss in (yield from grader.losses(played, seat)).values())
    worth, outcome = (yield from deal_worth(played, seat)), POINT * played.result.net(side_of(seat))
    return RoundGrade(
        ended.at, ended.id, played.rules.players, ended.level, ended.counts, worth, loss, outcome
    )


def grade_next(store: Store, grader: Grader) -> Steps[bool]:
    """Grade the round that has waited longest, if one waits. It stays in the store until all is done."""
    for key in ungraded_keys(store):
        yield
        if ended := store.read(UNGRADED, key):
            note_grade(store, (yield from grade(grader, ended)))
            if mistake := (yield from costliest(ended, (yield from grader.losses(ended.round, ended.seat)))):
                note_mistake(store, mistake)
            store.remove(key)
            return True
    return False
