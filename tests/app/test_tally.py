"""The score keeper."""

import pytest

from alkort.storage import tally
from tests.app.visitor import Visitor
from tests.fakes import FakeClock, FakeStorage

YEAR_MS = 365 * 24 * 60 * 60 * 1000


def kept(player):
    return tally.load(player.visit.store)


def test_an_earlier_match_stays_open_through_a_reload_and_scoring_goes_on_in_it():
    player = Visitor(clock=FakeClock(tick_ms=1)).open("tally").press("score-0-5").press("new-tally")
    before = kept(player.press("score-1-1"))
    player = player.press("earlier").press("reopen").reload()
    assert (player.top.current.score, kept(player)) == ((5, 0), before)
    assert [each.score for each in kept(player.press("score-0-1"))] == [(6, 0), (0, 1)]


@pytest.mark.parametrize(("target", "winner"), [(7, None), (5, 0)])
def test_the_target_can_be_changed_in_the_middle_of_a_match(target, winner):
    player = Visitor().open("tally").press("score-0-5").enter("target", str(target))
    assert (player.top.current.target, player.top.current.winner) == (target, winner)


def test_two_sides_of_one_name_are_told_apart():
    player = Visitor().open("tally").enter("names0", "Anna").enter("names1", "anna ").press("score-1-1")
    assert "anna 2: Five tricks, 1 point." in player.drawn.text


def test_the_deal_goes_round_the_table_back_with_an_undo_and_on_into_the_next_match():
    player = Visitor().open("tally").enter("names0", "Amma og Ari").enter("names1", "Afi & Sól")
    presses = ["next-dealer", "score-0-1", "score-0-1", "undo-round", "new-tally", "score-1-1", "score-1-1"]
    dealers = [player.press(name).top.values()["dealer"]["name"] for name in presses]
    assert dealers == ["Afi", "Ari", "Sól", "Ari", "Ari", "Sól", "Amma"]


def test_with_storage_full_the_page_says_so_and_a_reload_keeps_the_score():
    (storage := FakeStorage()).full = True
    player = Visitor(storage).open("tally").press("score-0-5").reload()
    assert (player.top.current.score, player.page.warning.startswith("Storage is full")) == ((5, 0), True)


def test_a_clock_that_was_a_year_ahead_neither_misdates_nor_hides_the_next_match():
    player = Visitor(clock=(clock := FakeClock(2 * YEAR_MS))).open("tally").press("score-0-5")
    clock.time = YEAR_MS
    current = player.press("new-tally").press("score-1-1").reload().top.current
    assert (current.score, current.changed_at, len(kept(player))) == ((0, 1), YEAR_MS, 2)


def test_a_letter_or_a_round_never_touches_the_earlier_matches(monkeypatch):
    player = Visitor().open("tally").press("score-0-5").press("new-tally")
    read, get = set(), player.storage.get
    monkeypatch.setattr(player.storage, "get", lambda key: read.add(key) or get(key))
    player.enter("names0", "A").press("score-0-1").press("undo-round")
    assert read == {"alkort.tallies.open"}
