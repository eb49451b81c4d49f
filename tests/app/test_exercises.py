"""Lessons, puzzles and one's own mistakes, at the table."""

import json
from pathlib import Path

import pytest

from alkort.coach.puzzles.puzzle import book
from alkort.coach.tutorial.lessons import LESSONS
from alkort.storage.mistakes import MISTAKES
from tests.app.visitor import Visitor
from tests.fakes import FakeClock, FakeStorage


def at(*places, **asked):
    player = Visitor(**asked)
    return player.do(player.visit.nav.go, *places)


def finish_lesson(player, lesson):
    for question in lesson.questions:
        player.move(next(move for move in player.scene.view.legal_moves() if not question.objection(move)))
    return player.activity.sheet()


def test_a_lessons_question_outlasts_a_tap_and_comes_back_after_a_refusal():
    player = at(("tutorial",), aids=0)
    activity, question = player.activity, player.activity.remark()
    assert "the jack is enough" in player.move("KD").activity.remark()
    activity.lift("AS")
    assert (activity.remark(), activity.feedback.marked, activity.aids) == (question, ("JH",), True)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_no_banner_stays_over_a_lessons_ending(lesson):
    player = at(("lesson", lesson.id))
    assert finish_lesson(player, lesson)
    assert not player.activity.values()["banner"]


def test_only_every_lesson_makes_a_player_ready():
    player = at(("lesson", LESSONS[-1].id))
    titles = [finish_lesson(player, LESSONS[-1]).title]
    for lesson in LESSONS[:-1]:
        titles.append(finish_lesson(player.press("next-lesson"), lesson).title)
    assert titles[:-1] == [lesson.title for lesson in (LESSONS[-1], *LESSONS[:-2])]
    assert titles[-1] == "You’re ready to play"
    assert player.press("play").places == ["match"]


def test_a_puzzles_answer_takes_the_place_of_a_refusal_and_a_reload_forgets_no_slip():
    def solve(player, moves):
        for move in moves:
            player.move(move)
        return player.activity.sheet().title

    puzzle, answers = book()[0], []
    place = ("puzzle", puzzle.id, "", "")
    player = at(place).move(puzzle.tempting)
    while not player.scene.over:
        assert "Try again" not in player.press("hint").activity.remark()
        answers += player.activity.feedback.marked
        player.move(answers[-1])
    assert player.activity.sheet().title == "That was the answer"
    assert solve(at(place), answers) == "Solved without a slip!"
    assert solve(at(place).move(puzzle.tempting).reload(), answers) == "Solved"


DAY_MS = 86_400_000


FIXTURES = Path(__file__).parents[1] / "fixtures"


def store_of(player):
    return player.visit.store


def with_a_mistake(days_later, **damage):
    """A player at the puzzles, and the mistake."""
    document = json.loads((FIXTURES / "mistakes-1.json").read_text("utf-8"))
    (row,) = document["mistakes"]
    row[4] = damage.get("position", row[4])
    storage = FakeStorage({"alkort.mistakes": json.dumps(document)})
    player = Visitor(storage, clock=FakeClock(row[0] + days_later * DAY_MS), pace="instant").open("puzzles")
    return player, store_of(player).held(MISTAKES)[0]


def test_a_mistake_comes_back_each_day_until_the_first_try_is_right():
    player, mistake = with_a_mistake(days_later=1)
    assert "1 is ready to try." in player.drawn.text
    sheet = player.press("mistakes").move(mistake.played).activity.sheet()
    assert sheet.lines == ("That is the choice you made then.",)
    (best,) = player.press("hint").activity.feedback.marked
    player = player.reload().move(best)
    assert player.activity.sheet().lines[-1] == "This one comes back another day."
    assert "1 comes back tomorrow." in player.press("puzzles").drawn.text
    assert "mistakes" not in player.drawn.buttons
    player.clock.run(DAY_MS)
    assert player.press("mistakes").move(best).activity.sheet().title == "Put right!"
    assert best in [play.card for play in player.press("play-on").play_round().scene.view.plays]
    assert "Your own mistakes" not in player.back().press("puzzles").drawn.text
    assert store_of(player).keys("statistics") == store_of(player).keys("grades") == []


def test_a_mistake_with_a_damaged_position_is_put_away():
    player, _ = with_a_mistake(days_later=1, position="4 table 0 0/KD/")
    assert "Your own mistakes" not in player.drawn.text


def test_a_lesson_that_is_left_halfway_goes_on_from_there_and_a_finished_one_begins_anew():
    player = at(("tutorial",))
    start, halfway = player.scene.view, player.move("JH").scene.view
    later = Visitor(player.storage).open("tutorial")
    assert later.scene.view == halfway
    later.move("KD").move("4S").move("9H")
    assert Visitor(player.storage, lesson="ranking").scene.view == start


def test_stored_moves_that_a_lesson_no_longer_allows_are_left_out():
    assert LESSONS[0].resumed(("6S", "KD", "3C")).moves == ("6S",)


def test_rubbish_is_not_told_that_a_lower_number_is_stronger():
    reply = at(("tutorial",)).move("JH").move("KD").move("4S").move("3D").activity.remark()
    assert ("rubbish" in reply, "lower number" in reply) == (True, False)


def test_the_list_of_puzzles_is_filtered_and_leads_to_the_next_that_fits():
    player = Visitor().open("puzzles").enter("players", "4")
    fitting = [puzzle for puzzle in book() if puzzle.players == 4]
    assert f"0 of {len(fitting)} solved" in player.drawn.text
    assert player.press("next-puzzle").top.place == ("puzzle", fitting[0].id, "", "4")
    assert (
        player.press("clues").drawn.text.count("from among these") + player.drawn.text.count("No cards") == 3
    )
