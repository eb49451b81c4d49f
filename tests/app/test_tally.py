"""The score keeper."""

import pytest

from alkort.scoring import Result
from alkort.storage import tally
from tests.app.visitor import Visitor
from tests.fakes import FakeClock


def test_opening_an_earlier_tally_changes_nothing_and_scoring_goes_on_in_it():
    keeper = (player := Visitor(clock=FakeClock(tick_ms=1)).open("tally")).top
    keeper.score(Result(0, 5))
    keeper.start_anew()
    keeper.score(Result(1, 1))
    stored = dict(player.storage.items)
    keeper.earlier()[0].action.run()
    assert (keeper.current.score, player.storage.items) == ((5, 0), stored)
    keeper.score(Result(0, 1))
    assert [kept.score for kept in tally.load(player.visit.device.store)] == [(6, 0), (0, 1)]


@pytest.mark.parametrize(
    ("typed", "target", "is_wrong"), [("", 10, False), ("150", 10, True), ("0", 10, True), ("07", 7, False)]
)
def test_only_a_whole_target_is_taken(typed, target, is_wrong):
    keeper = Visitor().open("tally").top
    keeper.score(Result(0, 5))
    keeper.set_target(typed)
    assert (keeper.current.target, keeper.is_target_wrong, keeper.current.winner) == (target, is_wrong, None)


def test_two_sides_of_one_name_are_told_apart():
    keeper = Visitor().open("tally").top
    keeper.rename("Anna", "anna ")
    keeper.score(Result(1, 1))
    assert keeper.verdict().startswith("anna 2:")
