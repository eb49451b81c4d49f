"""The strategy page's examples, and the lapses that its figures are measured against."""

import json

import pytest

from alkort.bots import choose
from alkort.bots.trial import Trial
from alkort.randomness import SeededRandom
from alkort.steps import finish
from tools.bots.arena.habits import LAPSES, gain
from tools.site.strategy import HABITS, example_view


@pytest.mark.parametrize("name", LAPSES)
def test_an_example_shows_the_experts_card_and_the_lapse_which_is_clearly_worse(name):
    habit = json.loads(HABITS.read_text("utf-8"))[name]
    view, right, wrong = example_view(habit), habit["right"], habit["wrong"]
    assert (choose(view, "expert"), LAPSES[name](view, right)) == (right, wrong)
    trial = Trial(view, SeededRandom(1), effort=2500)
    while not trial.is_spent:
        finish(trial.extend([right, wrong]))
    gap, error = trial.gap(right, wrong)
    assert gap > 3 * error


def test_a_lapse_that_never_comes_up_costs_exactly_nothing():
    assert {gain("play-high", 2, deal) for deal in range(10)} == {0}
    assert sum(gain("lead-low", 2, deal) for deal in range(20)) > 0
