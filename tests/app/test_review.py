"""The review, and what it leads to."""

from dataclasses import replace
from pathlib import Path

import pytest

from alkort import record
from alkort.app.shell import sources
from alkort.coach import judge
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link, fragment_of
from alkort.storage.skill import GRADES
from alkort.storage.statistics import STATISTICS
from alkort.table.seating import Player
from alkort.words.cards import spoken
from tests.app.visitor import Visitor
from tests.positions import mukur_given_away
from tests.record.matches import seated_of

BLUNDER = 10
MATCH = record.read((Path(__file__).parents[1] / "fixtures" / "record-1.txt").read_bytes())
LINK = fragment_of(Link(Purpose.MATCH, seated_of(MATCH), "0"))


@pytest.fixture
def player():
    return Visitor.at(mukur_given_away()).press("review")


def reviewing(source, *arguments):
    reader = Visitor()
    return reader.do(reader.visit.nav.open, ("review", source, *arguments))


def said(player):
    return player.top.values()["spoken"]


def south(player):
    return player.top.values()["diagram"]["hands"][0]["name"]


def test_it_opens_on_the_costliest_move_as_its_player_saw_it_and_says_why(player):
    assert (player.top.step, player.top.values()["state"]) == (BLUNDER, "judged")
    assert said(player).startswith("You play three of clubs. Blunder. Nine of hearts was better than three")
    assert "and nine of hearts is sure to end that run, unlike three of clubs" in said(player)
    assert "6H" not in player.drawn.widgets["cards.chip"]
    assert said(player.press("try-9H")).startswith("What about nine of hearts? Best move.")
    assert "6H" in player.press("next").drawn.widgets["cards.chip"]


def test_at_a_lesser_mistake_a_second_try_comes_before_the_answer():
    player = Visitor(players=2, seed="s2", target=20).start().play_round().press("review").press("loss", 1)
    assert "Pick a better move" in said(player)
    assert not player.top.values()["further"]["options"]
    assert "Best move." in said(player.press("answer"))
    assert player.top.values()["further"]["options"]


def test_playing_on_makes_the_move_that_was_tried_and_a_replay_gets_a_verdict_but_is_not_counted(player):
    review, store = player.top, player.visit.store
    counted = store.held(STATISTICS).against_bots()
    player.press("try-9H").press("play-on")
    assert [play.card for play in player.scene.view.tricks[4].plays] == ["AD", "9H"]
    assert player.play_round().activity.sheet().parts == ()
    player.press("review").press("replay")
    assert player.scene.view == review.judged.decisions[1]
    (verdict,) = player.play_round().activity.sheet().parts
    assert "seen the deal before" in verdict.values["note"]
    assert (store.held(STATISTICS).against_bots(), sum(grade.counts for grade in store.held(GRADES))) == (
        counted,
        1,
    )


def test_a_decision_is_shared_as_a_question_that_gets_the_same_verdict(player):
    review = player.top
    player.press("question").press("try-it")
    assert player.scene.view == review.judged.decisions[BLUNDER]
    assert player.move("3C").activity.sheet().title == "Blunder"


def test_a_finished_match_has_turning_points_that_lead_to_their_moves(player):
    assert "Turning points" not in player.drawn.text
    player = Visitor.at(mukur_given_away(target=6)).play_match().press("review")
    rows = [(row.action.label, row.detail) for row in player.top.values()["further"]["turning_points"]]
    assert rows[0] == ("Blunder", "Round 1 · Trick 5")
    assert rows[1][0] == "Múkur"
    assert (player.press("turning-point").top.index, player.top.step) == (0, BLUNDER)


def test_with_friends_it_is_of_the_seat_at_this_device_and_the_others_can_be_chosen():
    seated = replace(mukur_given_away(), players=(Player("Host", remote=True), Player("Guest")))
    guest = reviewing(sources.own(seated), 0)
    assert (south(guest), guest.top.step != BLUNDER) == ("Guest", True)
    assert guest.press("replay").scene.view.hand == seated.match.round.rewound(0).view(1).hand
    assert (south(guest.back().enter("seat", "0")), guest.top.step) == ("Host", BLUNDER)


def test_leaving_it_stops_its_judging(monkeypatch):
    steps, reader = [], Visitor()

    def endless(_view):
        while True:
            yield steps.append(reader.clock.now())

    monkeypatch.setattr(judge, "appraise", endless)
    reader.clock.tick_ms = 1
    reader.visit.nav.open(("review", LINK, 0))
    while not steps:
        reader.clock.run(100)
    assert (reader.top.values()["state"], "Judged 0 of" in reader.drawn.text) == (None, True)
    taken = len(steps)
    assert (reader.back().clock.pending, len(steps)) == ([], taken)


def test_from_the_menu_to_a_match_a_hint_the_review_practice_and_back():
    player = Visitor(players=2, seed="walk", target=20).start().press("hint")
    (advised,) = player.activity.feedback.marked
    result = player.move(advised).play_round().activity.sheet()[:2]

    review = player.press("review").top
    player.enter("step", str(step := max(review.judged.decisions))).press("play-on").play_round()
    assert player.places == ["match", "review", "practice"]
    assert (player.back().top, review.step) == (review, step)
    assert player.back().activity.sheet()[:2] == result
    assert player.visit.store.held(STATISTICS).against_bots().rounds == 1
    assert player.back().places == []


def test_forward_to_a_review_shows_nothing_of_the_round_that_has_begun_since():
    player = Visitor(players=2, seed="walk", target=20).start().play_round().press("review")
    history = player.page.history
    player.back().press("continue").do(player.visit.on_history, history)
    assert len(player.top.seated.match.rounds) == 1


def test_a_links_review_calls_nobody_you():
    reader = reviewing(LINK, 0)
    told = [spoken(reader.enter("step", str(at)).drawn.text) for at in range(len(MATCH.rounds[0].moves) + 1)]
    assert any("The sender declines the exchange." in text for text in told)
    assert not [text for text in told if "You" in text]
