from dataclasses import replace

import pytest

from alkort import Rules
from alkort.bots.request import choices
from alkort.coach import judge as judging
from alkort.coach.judge import LEAST_MISTAKE, appraise, judge
from alkort.randomness import SeededRandom
from alkort.steps import finish
from tests.bots.games import HOUSES, deal, name, redealt, turns, view_of
from tests.positions import ALSO_HOPELESS, HOPELESS, dealt

RUN = dealt({0: "KD 2H 4C 8S 9H 7S 7H QS QH", 1: "AS 2S"}, players=2)


@pytest.mark.parametrize("rules", HOUSES, ids=name)
def test_every_legal_move_gets_a_verdict_and_the_hint_gives_away_nothing(rules, monkeypatch):
    monkeypatch.setattr(judging, "EFFORT", 400)
    for current in list(turns(rules, 2, exchange=True))[::3]:
        appraisal = finish(appraise(view_of(current)))
        assert sorted(option.move for option in appraisal.options) == sorted(choices(view_of(current)))
        assert appraisal.verdict(appraisal.best).thousandths == 0
        assert -9000 <= appraisal.worth <= 9000
        for verdict in map(appraisal.verdict, current.legal_moves()):
            assert verdict.best == appraisal.best
            assert verdict.thousandths >= 0 == verdict.thousandths % 10
            assert verdict.is_mistake == (verdict.loss >= LEAST_MISTAKE / 1000)


def test_a_hand_that_must_win_every_trick_is_worth_exactly_nine_and_is_judged_at_once():
    view = view_of(dealt({0: "KD 2H 4C 8S 9H 7S 7H 7D 7C"}))
    appraisal = finish(appraise(view))
    assert (appraisal.worth, {option[1:] for option in appraisal.options}) == (9000, {(0, 0)})
    assert 3 * len(list(appraise(view))) < len(list(appraise(view_of(deal(Rules(), 1)))))


def test_giving_away_a_run_is_a_mistake_and_the_same_one_with_either_queen():
    verdict = judge(view_of(RUN), "QS")
    assert verdict.is_mistake
    assert verdict.loss > 5
    assert verdict.best in "KD 2H 4C 8S 9H".split()
    assert judge(view_of(RUN), "QH") == verdict._replace(move="QH")


def test_it_is_no_mistake_when_one_point_wins_the_match():
    assert judge(replace(view_of(RUN), needs=(1, 5)), "QS").loss == 0
    assert judge(replace(view_of(RUN), needs=(5, 1)), "QS").is_mistake


@pytest.mark.parametrize("players", [2, 4])
def test_declining_to_exchange_a_hopeless_hand_is_a_mistake(players):
    verdict = judge(view_of(dealt({0: HOPELESS}, players=players)), "pass")
    assert (verdict.best, verdict.is_mistake) == ("keep:7S", True)


def test_an_exchange_is_judged_after_the_opponent_s():
    view = view_of(dealt({0: HOPELESS, 1: ALSO_HOPELESS}, players=2).after("keep:7S"))
    assert judge(view, "pass").best.startswith("keep:")


def test_nothing_hidden_counts():
    current = list(turns(Rules(), 7))[13]
    other = redealt(current, SeededRandom(1))
    assert other.hands != current.hands
    assert finish(appraise(view_of(other))) == finish(appraise(view_of(current)))


def test_noise_charges_nobody(monkeypatch):
    """On so few deals, the best of several moves would seem to lead the others by much."""
    views = [view_of(current) for seed in range(2) for current in turns(Rules(2), seed)]
    harmless = [(view, o.move) for view in views for o in finish(appraise(view)).options if not o.loss]
    monkeypatch.setattr(judging, "EFFORT", 300)
    hasty = {view: finish(appraise(view)) for view in views}
    assert sum(hasty[view].verdict(move).is_mistake for view, move in harmless) <= 0.03 * len(harmless)


def test_bad_input_is_refused_with_its_cause():
    for view, move, cause in [
        (RUN.view(0), "7S", "'7S' is not one of this seat's legal moves: KD 2H"),
        (RUN.view(0), None, "None is not one of"),
        (RUN.view(1), "AS", "not seat 1's turn"),
        (RUN, "KD", "needs a View"),
    ]:
        with pytest.raises(ValueError, match=cause):
            judge(view, move)
