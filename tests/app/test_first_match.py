"""A newcomer's first match."""

import pytest

from alkort import Match, Rules
from alkort.coach.teaching_deals import is_teaching, welcomed
from alkort.coach.tutorial.lessons import LESSONS
from alkort.table.scene import Phase
from alkort.table.seating import Player
from tests.app.visitor import Visitor
from tests.positions import SURE_OF_ONE, seated_with

OUTGUNNED = {0: "JS 2S 3S 4S 9S KS QS QH QD", 1: "KD 2H 4C 8S 9H 9D AS AH AD"}


def dealt_to(player):
    return player.activity.table.seated.match.round


@pytest.mark.parametrize("players", [2, 4])
def test_only_the_first_round_of_a_first_visit_is_a_teaching_deal_and_it_says_so(players):
    player = Visitor(players=players, target=20).start().reload()
    assert is_teaching(dealt_to(player))
    assert "teaching deal" in player.activity.tip()
    assert "teaching deal" in player.play_round().activity.sheet().lines[-1]
    assert not is_teaching(dealt_to(player.press("continue")))
    assert "teaching deal" not in player.activity.tip()
    assert not is_teaching(dealt_to(player.back().start().press("confirm")))


def test_a_seed_deals_as_ever_and_friends_get_a_fair_deal():
    assert dealt_to(Visitor(seed="þorri").start()).deck == Match.start(Rules(), seed="þorri").round.deck
    friends = seated_with({}, seats=(Player(), Player()), players=2)
    assert welcomed(Visitor().visit.store, friends) == friends


def test_each_rule_is_pointed_out_at_one_turn_only_even_across_reloads():
    player, told = Visitor(seed="rules", players=2, target=40).start(), []
    while (phase := player.scene.phase) is not Phase.MATCH_OVER and len(told) < 60:
        if phase is Phase.ROUND_OVER:
            player = player.press("continue").reload()
        else:
            told.append(player.activity.tip())
            player.move(player.scene.view.legal_moves()[len(told) % 2 - 1])
    told = list(filter(None, told))
    assert len(told) == len(set(told)) >= 5
    assert told[0].startswith("A trick is")


def test_a_captured_king_and_a_run_at_stake_are_pointed_out_when_they_happen():
    captured = Visitor.at(seated_with({0: "KD 2S", 1: "KS"}, "KS", dealer=0, players=2)).move("2S")
    assert "captured king" in captured.activity.tip()
    at_stake = Visitor.at(seated_with(OUTGUNNED, "QS KD 2H QH 4C QD 8S KS", players=2))
    assert at_stake.activity.tip().startswith("One more and they score 5")
    assert Visitor.at(seated_with({}), aids=0).activity.tip() == ""


def test_a_heavy_loss_offers_its_lesson_until_that_is_done():
    player = Visitor.at(seated_with(OUTGUNNED, players=2), level="club").play_round()
    player.press("lesson")
    (lesson,) = (lesson for lesson in LESSONS if ("lesson", lesson.id) == player.top.place)
    for question in lesson.questions:
        player.move(question.right.split()[0])
    assert player.press("play").scene.phase is Phase.MATCH_OVER
    assert "lesson" not in [action.name for action in player.activity.sheet().actions]


def test_a_settled_round_can_be_finished_at_a_press_and_an_open_one_cannot():
    moves = "QS AS 2S 9D 7S 3S 7H 4S 9H 9S"
    player = Visitor.at(seated_with(SURE_OF_ONE, moves, players=2)).press("finish")
    assert (player.scene.phase, player.scene.score, player.scene.assisted) == (
        Phase.ROUND_OVER,
        (1, 0),
        False,
    )
    assert Visitor.at(seated_with(SURE_OF_ONE, players=2)).press("finish").scene.view.plays == ()
