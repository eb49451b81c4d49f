"""The review, a match's turning points, and what they lead to."""

from pathlib import Path

import pytest

from alkort import record
from alkort.app.shell.visit import Arrival
from alkort.coach.review import commentary
from alkort.coach.review.verdict import Grade
from alkort.storage import statistics
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link, fragment_of
from alkort.storage.statistics import load
from alkort.words.cards import spoken
from tests.app.visitor import Visitor
from tests.positions import mukur_given_away
from tests.record.matches import seated_of

BLUNDER = 10


@pytest.fixture
def player():
    return Visitor.at(mukur_given_away()).press("review")


def test_it_opens_on_the_verdict_and_the_costliest_move_and_keeps_the_answer_for_a_second_try(player):
    review = player.top
    assert "there was more in" in review.luck_line()
    assert (review.step, review.seen_by, review.comment().grade) == (BLUNDER, 0, Grade.BLUNDER)
    player.do(review.try_move, "JC")
    assert "9♥" not in " ".join(review.comment().lines)
    player.do(review.try_move, "9H")
    title, grade, lines = review.comment()
    assert (spoken(title), grade) == ("What about nine of hearts?", Grade.BEST)
    assert spoken(lines[0]).startswith("nine of hearts was better than three of clubs")
    assert "nine of hearts is sure to end that run, unlike three of clubs" in spoken(lines[2])


def test_playing_on_makes_the_move_that_was_tried_and_a_replay_is_not_counted(player):
    review, counted = player.top, load(player.visit.device.store).against_bots()
    player.do(review.try_move, "9H").do(review.play_on)
    assert [play.card for play in player.scene.view.tricks[4].plays] == ["AD", "9H"]
    player.play_round().press("review").do(review.replay)
    assert player.scene.view.hand == review.round.positions[0].view(0).hand
    player.play_round()
    assert load(player.visit.device.store).against_bots() == counted


def test_a_decision_is_shared_as_a_question_that_gets_the_same_verdict(player):
    review = player.top
    player.do(review.ask_others).do(player.top.try_it)
    assert player.scene.view == review.round.view(BLUNDER)
    assert player.move("3C").activity.sheet().title == "Blunder"


def test_a_finished_match_has_turning_points_that_lead_to_their_moves():
    player = Visitor.at(mukur_given_away(target=6)).play_match().press("review")
    assert player.top.has_summary
    moments = player.do(player.top.open_summary).top.moments()
    assert spoken(moments[0].action.label) == "You play three of clubs."
    assert moments[0].detail == "Round 1 · Trick 5 · Blunder"
    assert moments[1].action.label == "Múkur"
    player.do(moments[0].action.run)
    assert (player.top.round.round_index, player.top.step, player.top.has_summary) == (0, BLUNDER, False)
    assert player.reload().places == ["match", "turning-points", "review"]


FIXTURES = Path(__file__).parents[1] / "fixtures"


MATCH = record.read((FIXTURES / "record-1.txt").read_bytes())


LINK = fragment_of(Link(Purpose.MATCH, seated_of(MATCH), "0"))


def test_from_the_menu_to_a_match_a_hint_the_review_practice_and_back():
    player = Visitor(players=2, seed="walk", target=20).start().press("hint")
    (advised,) = player.activity.said.marked
    result = player.move(advised).play_round().activity.sheet()[:2]

    review = player.press("review").top
    review.go_to(step := review.round.decisions[-1])
    player.do(review.play_on).play_round()
    assert player.places == ["match", "review", "practice"]
    assert (player.back().top, review.step) == (review, step)
    assert player.back().activity.sheet()[:2] == result
    assert statistics.load(player.visit.device.store).against_bots().rounds == 1
    assert player.back().places == []


def test_forward_to_a_review_shows_nothing_of_the_round_that_has_begun_since():
    player = Visitor(players=2, seed="walk", target=20).start().play_round().press("review")
    history = player.page.history
    player.back().press("continue").do(player.visit.on_history, history)
    assert len(player.top.round.seated.match.rounds) == 1


def test_a_link_stays_beneath_its_review_and_calls_nobody_you():
    player = Visitor(arrival=Arrival(fragment=LINK))
    player.do(player.top.rows()[0].action.run)
    told = [commentary.what_happened(player.top.round, step) for step in player.top.round.steps]
    assert "The sender declines the exchange." in told
    assert not [line for line in told if "You" in line]
    assert (player.reload().back().places, player.page.fragment) == (["link"], LINK)
