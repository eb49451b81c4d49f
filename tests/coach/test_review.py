from dataclasses import replace

import pytest

from alkort import Round
from alkort.bots import master
from alkort.bots.master import Appraisal
from alkort.coach.review import commentary
from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.verdict import Grade, Verdict, judge
from alkort.coach.scripts import seated_at
from alkort.steps import finish
from alkort.table.seating import Player, bot
from alkort.words.cards import spoken
from tests.positions import HOPELESS, dealt
from tools.coach.false_flags import upper_bound

# Seat 1 takes four tricks and leads an ace. Seat 0 can break the run with 9H, or give múkur away.
HANDS = {0: "9H JC 6D 3C 4S 4H KC QS QC", 1: "KD 2H 4C 8S AD 6H 2D 9C KH"}
BRINK = "QS KD 2H QC 4C KC 8S 4S AD"
BLUNDER = 10


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(master, "EFFORT", 600)


def round_with(moves):
    return dealt(HANDS, players=2).after_all(moves.split())


def judged(current, players=None):
    review = RoundReview(seated_at(current, players), 0)
    finish(review.judge_all(lambda: None))
    return review


def verdict_with(loss, gap_error, **more):
    return Verdict((Appraisal("KD", 500, 0, 0), Appraisal("QS", 500 - loss, 0, gap_error)), "QS", **more)


@pytest.mark.parametrize(
    ("loss", "gap_error", "grade"),
    [
        (0, 50, Grade.BEST),
        (100, 1, Grade.CLOSE),
        (900, 301, Grade.CLOSE),
        (399, 10, Grade.SLIP),
        (900, 300, Grade.MISTAKE),
        (1200, 10, Grade.BLUNDER),
    ],
)
def test_a_mistake_is_both_large_and_far_above_the_noise(loss, gap_error, grade):
    assert verdict_with(loss, gap_error).grade("QS") is grade


def test_a_move_that_the_master_makes_for_the_match_is_no_mistake():
    assert verdict_with(900, 10, masters_choice=True).grade("QS") is Grade.MASTERS_CHOICE


def test_a_loss_that_fresh_deals_do_not_confirm_is_not_flagged(monkeypatch):
    looks, seeds = iter([verdict_with(900, 10), verdict_with(20, 10)]), []

    def appraise(_view, seed, _effort):
        seeds.append(seed)
        yield
        return next(looks).options

    monkeypatch.setattr(master, "appraise", appraise)
    assert not finish(judge(dealt({}).view(0), "QS")).is_mistake
    assert len(set(seeds)) == 2


def test_giving_mukur_away_is_flagged_and_breaking_the_run_is_not():
    review = judged(round_with(f"{BRINK} 3C 6H 9H"))
    verdict = review.verdicts[BLUNDER]
    assert BLUNDER in review.mistakes
    assert (verdict.best, verdict.grade("9H")) == ("9H", Grade.BEST)
    assert review.thousandths_lost >= verdict.loss("3C") > 3000
    assert sorted(option.move for option in verdict.options) == sorted(review.view(BLUNDER).hand)
    assert spoken(commentary.margin(verdict, "3C")).startswith("nine of hearts was better than three of")
    assert "9♥" not in commentary.assessment(verdict, "3C")
    swing = review.swing()
    assert swing[BLUNDER - 1] - swing[BLUNDER] == verdict.loss("3C")
    assert swing[review.steps[-1]] == -5000


def test_verdicts_owe_nothing_to_hindsight():
    current = round_with(f"{BRINK} 3C")
    swap = {"6H": "7S", "7S": "6H"}
    redealt = Round.deal(
        current.rules, [swap.get(card, card) for card in current.deck], current.dealer
    ).after_all(current.moves)
    assert redealt.hands[1] != current.hands[1]
    assert judged(redealt).verdicts == judged(current).verdicts


def test_judging_goes_on_from_where_it_was_cancelled():
    current = round_with("QS KD 2H QC")
    review = RoundReview(seated_at(current), 0)
    steps = review.judge_all(lambda: None)
    while not review.verdicts:
        next(steps)
    assert commentary.summary(review) == "Judged 1 of 2"
    finish(review.judge_all(lambda: None))
    assert review.verdicts == judged(current).verdicts


@pytest.mark.parametrize(
    ("players", "decisions"),
    [
        ((Player(), bot(1, "club")), [1, 4]),
        ((bot(0, "club"), Player("Sender")), [2, 3]),
        ((Player("A"), Player("B")), [1, 2, 3, 4]),
        ((bot(0, "club"), bot(1, "club")), [1, 4]),
    ],
)
def test_peoples_decisions_are_judged_or_else_the_first_seats(players, decisions):
    seated = replace(seated_at(round_with("QS KD 2H QC")), players=players)
    assert RoundReview(seated, 0).decisions == decisions


def test_a_round_with_no_moves_has_nothing_to_judge():
    review = judged(round_with(""))
    assert (list(review.steps), review.swing()) == ([0], {})
    assert commentary.summary(review) == "No decisions to judge"


@pytest.mark.parametrize(
    ("move", "words"), [("pass", "You decline"), ("keep:7S", "You exchange, and keep 7♠")]
)
def test_the_exchange_is_a_decision_too(move, words):
    review = judged(dealt({0: HOPELESS}, players=2).after(move))
    assert len(review.verdicts[1].options) == 10
    assert commentary.what_happened(review, 1).startswith(words)


def test_the_false_flag_rate_comes_with_wilsons_bound():
    assert upper_bound(0, 300) == pytest.approx(1.26, abs=0.01)
    assert upper_bound(10, 100) == pytest.approx(17.44, abs=0.01)
