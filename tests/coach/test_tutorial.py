import pytest

from alkort.cards import KIND, is_rubbish
from alkort.coach.scripts import scripted, seated_at
from alkort.coach.tutorial.lesson import Question
from alkort.coach.tutorial.lessons import BREAKING, LESSONS, RANKING, RUNS
from alkort.storage.progress import TUTORIAL
from alkort.table.scene import Phase
from alkort.table.table import Table
from tests.fakes import FakeClock, FakeStorage, store_on

LEARNER = 0
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)

# Who takes each trick of the script, which is what the lessons' sentences say.
WINNERS = {
    "ranking": (0, 0, 1, 0),
    "rubbish": (0, 1, 0),
    "sevens": (1, 1, 0, 0),
    "partners": (2, 2, 0),
    "exchange": (0, 0),
    "runs": (0, 0, 0, 0, 0, 0, 1),
    "breaking": (1, 1, 1, 1, 0),
}


def positions(lesson, current=None):
    """Every position that right answers can lead to."""
    current = current or lesson.start
    yield current
    view = current.view(LEARNER)
    if lesson.is_over(view):
        return
    if current.to_move == LEARNER:
        moves = [move for move in current.legal_moves() if not lesson.question(view).objection(move)]
        assert moves
    else:
        moves = [lesson.reply(view)]
    for move in moves:
        yield from positions(lesson, current.after(move))


def endings(lesson):
    return [current for current in positions(lesson) if lesson.is_over(current.view(LEARNER))]


@each_lesson
def test_every_way_through_a_lesson_is_legal_and_ends_as_it_says(lesson):
    assert {current.trick_winners for current in endings(lesson)} == {WINNERS[lesson.id]}
    assert not any(current.trick.plays for current in endings(lesson))


@each_lesson
def test_questions_come_on_the_learners_turns_and_name_only_moves_on_offer(lesson):
    for current in positions(lesson):
        view = current.view(LEARNER)
        if not lesson.is_over(view):
            assert isinstance(lesson.script[lesson.steps_taken(view)], Question) == (
                current.to_move == LEARNER
            )
    for question in lesson.questions:
        offered = {
            move
            for current in positions(lesson)
            if current.to_move == LEARNER and not lesson.is_over(view := current.view(LEARNER))
            if lesson.question(view) is question
            for move in current.legal_moves()
        }
        assert set(" ".join([question.right, *question.wrong]).split()) <= offered


@each_lesson
def test_what_is_said_of_a_wrong_card_is_true(lesson):
    objections = 0
    for current in positions(lesson):
        view = current.view(LEARNER)
        if current.to_move != LEARNER or lesson.is_over(view):
            continue
        for move in current.legal_moves():
            objection = lesson.question(view).objection(move) or ""
            objections += bool(objection)
            assert "{" not in objection
            heads = move in KIND and current.trick.after(LEARNER, move).head.card == move
            if "would win" in objection:
                assert heads
            if any(words in objection for words in ("strong enough", "can’t take it", "loses to")):
                assert not heads
            if "is rubbish" in objection:
                assert is_rubbish(move[-2:])
    assert objections


@each_lesson
def test_a_lesson_plays_through_on_a_real_table(lesson):
    clock = FakeClock()
    table = Table(seated_at(lesson.start), clock, think=scripted(lesson.reply))
    table.watch(lambda: lesson.is_over(table.scene(0).view) and table.stop())
    table.start()
    for question in lesson.questions:
        clock.run()
        assert table.scene(0).phase is Phase.YOUR_TURN
        assert lesson.question(table.scene(0).view) is question
        move = next(move for move in table.scene(0).view.legal_moves() if not question.objection(move))
        table.move(0, move, table.turn)
    clock.run()
    assert table.scene(0).view.trick_winners == WINNERS[lesson.id]


def test_the_lessons_on_runs_score_what_they_promise():
    assert {current.points for current in endings(RUNS)} == {(6, 0)}
    assert {current.points for current in endings(BREAKING)} == {None}


def test_finished_lessons_are_remembered():
    storage = FakeStorage()
    store_on(storage)[0].add(TUTORIAL, frozenset({RANKING.id}))
    store_on(storage)[0].add(TUTORIAL, frozenset({RUNS.id}))
    assert store_on(storage)[0].held(TUTORIAL) == {"ranking", "runs"}
