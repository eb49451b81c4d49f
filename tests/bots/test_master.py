from dataclasses import replace
from statistics import fmean, stdev

import pytest

from alkort import Rules
from alkort.bots import choose
from alkort.bots.request import choices
from alkort.bots.stakes import RESULTS, stakes
from alkort.bots.trial import Trial
from alkort.randomness import SeededRandom
from alkort.steps import finish
from tests.bots.games import turns, view_of
from tests.positions import dealt


def test_the_master_does_not_give_away_a_run():
    current = dealt({0: "KD 2H 4C 8S 9H 7S 7H QS QH", 1: "AS 2S"}, players=2)
    assert choose(view_of(current), "master") in "KD 2H 4C 8S 9H".split()


def test_the_master_keeps_to_the_expert_s_move_where_all_are_equal():
    view = view_of(dealt({0: "KD 2H 4C 8S 9H 7S 7H 7D 7C"}))
    assert choose(view, "master") == choose(view, "expert")


def measured(view, seed):
    trial, (one, *_, other) = Trial(view, SeededRandom(seed), effort=3000), choices(view)
    while not trial.is_spent:
        finish(trial.extend([one, other]))
    return trial.gap(one, other)


@pytest.mark.parametrize(("players", "turn"), [(2, 2), (2, 7), (4, 9), (4, 14)])
def test_the_stated_error_is_the_spread_between_fresh_samples(players, turn):
    """Some of the earlier cards were played at random, which few guesses explain."""
    view = view_of(list(turns(Rules(players), 4))[turn])
    means, errors = zip(*(measured(view, seed) for seed in range(25)), strict=True)
    assert 0.7 < stdev(means) / fmean(error**2 for error in errors) ** 0.5 < 1.4


def worth(needs, seat=0):
    return dict(zip(RESULTS, finish(stakes(replace(dealt({}).view(seat), needs=needs))), strict=True))


def test_points_are_worth_points_outside_a_match_and_nearly_so_early_in_a_long_one():
    assert worth(None) == {result: 1000 * result for result in RESULTS}
    assert worth((99, 99)) == pytest.approx(worth(None), abs=100)
    assert worth((6, 6))[9] == worth((6, 6))[6] > 9000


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
