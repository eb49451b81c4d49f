import time
from datetime import datetime

import pytest

from alkort import bots
from alkort.app.daily.attempt import taken_up
from alkort.app.daily.daily import share_text
from alkort.app.daily.days import Calendar
from alkort.match import Match
from alkort.storage.daily import ATTEMPT, DAILY, DEALS, Attempt, DayResult, match_of, note_attempt
from alkort.words.dates import DAY_MS, day_at, iso_date, ms_until_tomorrow
from tests.fakes import FakeStorage, store_on

DAY = 20812
RESULT = DayResult(1, (1,), (1, -1, 5, 1, -1), (1, 1, 1, -1, -1))


def played(match, moves, choice=0):
    for _ in range(moves):
        match = match.after(match.round.legal_moves()[choice])
    return match


@pytest.fixture
def zone(monkeypatch):
    """Sets the time zone, and returns what reads a time on its clocks."""

    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()
        return lambda written: int(datetime.fromisoformat(written).timestamp() * 1000)

    yield move_to
    monkeypatch.undo()
    time.tzset()


LOS_ANGELES, AUCKLAND = "PST8PDT,M3.2.0,M11.1.0", "NZST-12"


@pytest.mark.parametrize("name", ["UTC", LOS_ANGELES, AUCKLAND])
def test_the_day_turns_at_the_players_midnight(zone, name):
    midnight = zone(name)("2026-12-25 00:00")
    assert (day_at(midnight - 1), day_at(midnight), iso_date(DAY)) == (DAY - 1, DAY, "2026-12-25")
    assert ms_until_tomorrow(midnight - 60_000) == 60_000


def test_the_wait_for_new_deals_allows_for_summer_time(zone):
    assert ms_until_tomorrow(zone(LOS_ANGELES)("2026-03-08 00:00")) == DAY_MS - 3_600_000


@pytest.mark.parametrize("name", [LOS_ANGELES, AUCKLAND])
@pytest.mark.parametrize("days_in_utc", [0, 1, 2, 3])
@pytest.mark.parametrize("hours", [("09", "18", "20"), ("08", "08", "09"), ("19", "19", "19")])
def test_playing_every_day_makes_a_streak_also_from_the_first_releases_days(zone, name, days_in_utc, hours):
    at, played_on = zone(name), {}
    for index, hour in enumerate(hours):
        began = at(f"2026-12-{21 + index} {hour}:00")
        played_on.setdefault(began // DAY_MS if index < days_in_utc else day_at(began), began)
    assert len(played_on) >= 2
    assert (
        Calendar(played_on).streak(day_at(at("2026-12-24 22:00")))
        == Calendar(played_on).best_streak
        == len(played_on)
    )
    assert Calendar(played_on).streak(day_at(at("2026-12-26 08:00"))) == 0


def test_a_days_deals_are_fixed_and_no_address_can_rehearse_them():
    match = match_of(DAY)
    assert match.round.hands[0] == tuple("9H AH JC 7H 2C 3S 3D 3C QD".split())
    assert len({*match.decks, *match_of(DAY + 1).decks}) == 2 * DEALS
    for seed in (match.seed, str(DAY), f"daily deck {DAY}", f"daily deals {DAY}"):
        assert Match.start(match.rules, seed=seed).round.deck != match.round.deck


def test_new_bots_in_the_middle_of_an_attempt_are_recorded_and_reset_the_pars_to_come(monkeypatch):
    (store, _), old = store_on(FakeStorage()), bots.VERSION
    note_attempt(store, taken_up(store, DAY, 1)._replace(pars=(1,) * DEALS))
    monkeypatch.setattr(bots, "VERSION", old + 1)
    attempt = taken_up(store, DAY, 2)
    assert (attempt.began, attempt.bots, attempt.pars) == (1, (old, old + 1), ())


def test_the_first_attempt_stands_against_a_later_one():
    store, _ = store_on(FakeStorage())
    store.add(DAILY, {DAY: RESULT})
    store.add(DAILY, {DAY: RESULT._replace(began=2, points=(9,) * DEALS)})
    assert store.held(DAILY) == {DAY: RESULT}
    first = Attempt(DAY, 1, (1,), played(match_of(DAY), 1))
    further, later = (
        first._replace(match=played(first.match, 1)),
        Attempt(DAY, 2, (1,), played(match_of(DAY), 5)),
    )
    assert ATTEMPT.merge(first, later) == ATTEMPT.merge(later, first) == first
    assert ATTEMPT.merge(first, further) == ATTEMPT.merge(further, first) == further


def test_a_streak_lasts_until_a_whole_day_is_missed(zone):
    zone("UTC")
    results = {day: day * DAY_MS + DAY_MS // 2 for day in (1, 2, 3, 5, 6)}
    assert [Calendar(results).streak(today) for today in (6, 7, 8)] == [2, 2, 0]
    assert (Calendar(results).best_streak, Calendar({}).best_streak) == (3, 0)


def test_the_shared_text_tells_margins_and_nothing_of_the_deals():
    text = share_text(DAY, RESULT, 3)
    assert text.splitlines() == [
        "Alkort daily challenge 2026-12-25",
        "⚪🔻🟩🟩⚪",
        "4 points above par",
        "Streak 3",
    ]
    luckier = RESULT._replace(points=(6, 4, 10, 6, 4), pars=(6, 6, 6, 4, 4))
    assert share_text(DAY, luckier, 3) == text
