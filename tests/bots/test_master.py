from dataclasses import replace
from statistics import fmean, stdev

import pytest

from alkort import Rules
from alkort.bots import choose
from alkort.bots.master import appraise
from alkort.bots.stakes import stakes
from alkort.steps import finish
from tests.bots.games import HOUSES, deal, name, turns, view_of
from tests.positions import ALSO_HOPELESS, HOPELESS, dealt


def appraisals(current, seed=1, effort=1000):
    return {found.move: found for found in finish(appraise(view_of(current), seed, effort))}


@pytest.mark.parametrize("rules", HOUSES, ids=name)
def test_every_legal_move_is_appraised(rules):
    for current in list(turns(rules, 2, exchange=True))[::6]:
        found = appraisals(current, effort=1)
        assert tuple(found) == current.legal_moves()
        assert all(-9000 <= each.points <= 9000 and each.error >= 0 for each in found.values())
        assert max(found.values(), key=lambda each: (each.points, -each.gap_error)).gap_error == 0


def test_a_hand_that_must_win_every_trick_is_worth_exactly_nine():
    found = appraisals(dealt({0: "KD 2H 4C 8S 9H 7S 7H 7D 7C"}))
    assert {each[1:] for each in found.values()} == {(9000, 0, 0)}


def test_giving_away_a_run_is_appraised_as_a_loss_and_the_master_does_not():
    current = dealt({0: "KD 2H 4C 8S 9H 7S 7H QS QH", 1: "AS 2S"}, players=2)
    found = appraisals(current)
    assert found["KD"].points >= 7000 > found["QS"].points + 2 * found["QS"].gap_error
    assert found["QS"][1:] == found["QH"][1:]
    assert choose(view_of(current), "master") in "KD 2H 4C 8S 9H".split()


@pytest.mark.parametrize("players", [2, 4])
def test_exchanging_a_hopeless_hand_is_appraised_above_passing(players):
    found = appraisals(dealt({0: HOPELESS}, players=players), effort=8000)
    assert found["keep:7S"].points - found["pass"].points > 2 * found["pass"].gap_error


def test_an_exchange_is_appraised_after_the_opponent_s():
    current = dealt({0: HOPELESS, 1: ALSO_HOPELESS}, players=2).after("keep:7S")
    assert tuple(appraisals(current)) == current.legal_moves()


def test_the_stated_error_is_about_the_spread_between_seeds():
    current = list(turns(Rules(players=2), 4))[2]
    runs = [appraisals(current, seed, effort=2500)[current.legal_moves()[0]] for seed in range(20)]
    assert 0.6 < stdev(run.points for run in runs) / fmean(run.error for run in runs) < 1.6


def test_a_bad_effort_is_refused():
    with pytest.raises(ValueError, match="effort must be a positive integer"):
        appraise(view_of(deal(Rules(), 1)), effort=0)


def worth(needs, seat=0):
    return finish(stakes(replace(dealt({}).view(seat), needs=needs)))


@pytest.mark.parametrize("needs", [None, (10, 10), (99, 40)])
def test_points_are_worth_points_while_no_round_can_end_the_match(needs):
    assert all(value == 1000 * result for result, value in worth(needs).items())


def test_points_beyond_the_target_are_worth_nothing():
    assert {worth((1, 5))[result] for result in range(1, 10)} == {1000}
    assert worth((1, 5), seat=1)[5] == worth((1, 5), seat=1)[9] > 1000


@pytest.mark.parametrize("needs", [(1, 1), (5, 5), (9, 99), (99, 1)])
def test_a_better_result_is_never_worth_less(needs):
    values = list(worth(needs).values())
    assert values == sorted(values)
    assert (worth(needs)[-1], worth(needs)[1]) == (-1000, 1000)


def test_the_score_changes_the_master_s_play():
    view = view_of(list(turns(Rules(), 4))[8])
    assert choose(replace(view, needs=(1, 1)), "master") != choose(replace(view, needs=(50, 50)), "master")
