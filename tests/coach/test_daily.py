import time
from datetime import datetime

import pytest

from alkort import bots
from alkort.app.daily import deals
from alkort.app.daily.attempt import Challenge
from alkort.app.daily.days import (
    DAY_MS,
    best_streak,
    day_at,
    days_played,
    iso_date,
    ms_until_tomorrow,
    streak,
)
from alkort.app.daily.deals import par, think
from alkort.app.daily.results import share_text
from alkort.match import Match
from alkort.steps import finish
from alkort.storage.daily import (
    ATTEMPT,
    DEALS,
    Attempt,
    DayResult,
    attempt_on,
    awaiting_par,
    key_of,
    match_of,
    net_points,
    note_result,
    results_on,
)
from alkort.table.scene import Phase
from alkort.table.table import Table, bot_seed
from tests.fakes import FakeClock, FakeStorage, store_on

DAY = 20812
RESULT = DayResult(1, (1,), (1, -1, 5, 1, -1), (1, 1, 1, -1, -1))


@pytest.fixture(autouse=True)
def quick_par(monkeypatch):
    monkeypatch.setattr(deals, "PAR_LEVEL", "club")


def challenge_on(storage, day=DAY):
    clock = FakeClock(day * DAY_MS)
    return Challenge(store_on(storage)[0], clock, day, lambda: None), clock


def played(match, moves, choice=0):
    for _ in range(moves):
        match = match.after(match.round.legal_moves()[choice])
    return match


def play_all(challenge, clock):
    """The person plays as par's bot would, at a real table."""
    table = Table(challenge.attempt.seated, clock, think, lambda: "instant")
    table.watch(lambda: challenge.save(table.seated.match))
    table.start()
    while clock.run() or len(challenge.attempt.points) < DEALS:
        if table.scene(0).phase is Phase.ROUND_OVER:
            table.next_round()
        else:
            view = table.scene(0).view
            move = finish(think(view, deals.PAR_LEVEL, bot_seed(table.seated.match, view)))
            table.move(0, move, table.turn)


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
    assert streak(played_on, day_at(at("2026-12-24 22:00"))) == best_streak(played_on) == len(played_on)
    assert streak(played_on, day_at(at("2026-12-26 08:00"))) == 0


def test_five_deals_closed_before_par_count_at_once_and_get_their_result_later(zone):
    zone("UTC")
    challenge, _clock = challenge_on(storage := FakeStorage())
    match = challenge.attempt.match
    while len(match.rounds) < DEALS or not match.round.result:
        match = match.next_round() if match.round.result else played(match, 1)
    challenge.save(match)
    challenge_on(storage, DAY + 30)
    store, _ = store_on(storage)
    assert (streak(days_played(store), DAY + 1), results_on(store)) == (1, {})
    (waiting,) = awaiting_par(store)
    challenge_on(storage, waiting.day)[1].run()
    assert (results_on(store)[DAY].points, awaiting_par(store)) == (waiting.points, [])


def test_a_days_deals_are_fixed_and_no_address_can_rehearse_them():
    match = match_of(DAY)
    assert match.round.hands[0] == tuple("9H AH JC 7H 2C 3S 3D 3C QD".split())
    assert len({*match.decks, *match_of(DAY + 1).decks}) == 2 * DEALS
    for seed in (match.seed, str(DAY), f"daily deck {DAY}", f"daily deals {DAY}"):
        assert Match.start(match.rules, seed=seed).round.deck != match.round.deck


def test_playing_just_as_pars_bot_does_is_level_with_par_in_every_deal():
    storage = FakeStorage()
    challenge, clock = challenge_on(storage)
    play_all(challenge, clock)
    result = results_on(store_on(storage)[0])[DAY]
    assert result.points == tuple(map(net_points, challenge.attempt.match.rounds))
    assert result.margins == (0,) * DEALS
    assert result.bots == (bots.VERSION,)


def test_par_is_worked_out_in_many_short_steps():
    assert sum(1 for _ in par(DAY, 0)) > 20


def test_an_attempt_and_its_pars_survive_a_reload():
    storage = FakeStorage()
    before, clock = challenge_on(storage)
    assert before.save(played(before.attempt.match, 3))
    clock.run()
    after, clock = challenge_on(storage)
    assert after.attempt == before.attempt
    assert (len(after.attempt.moves), len(after.attempt.pars), clock.pending) == (3, DEALS, [])


def test_a_second_tab_cannot_take_a_move_back():
    storage = FakeStorage()
    (first, _), (second, clock) = challenge_on(storage), challenge_on(storage)
    start = first.attempt.match
    assert first.save(played(start, 2))
    clock.run()
    assert not second.save(played(start, 3, choice=-1))
    assert not first.save(start)
    assert attempt_on(store_on(storage)[0], DAY).match == played(start, 2)


def test_a_stopped_challenge_thinks_no_more():
    challenge, clock = challenge_on(FakeStorage())
    challenge.stop()
    clock.run()
    assert challenge.attempt.pars == ()


def test_new_bots_in_the_middle_of_an_attempt_are_recorded_and_reset_the_pars_to_come(monkeypatch):
    storage, old = FakeStorage(), bots.VERSION
    challenge_on(storage)[1].run()
    monkeypatch.setattr(bots, "VERSION", old + 1)
    attempt = challenge_on(storage)[0].attempt
    assert (attempt.bots, attempt.pars) == ((old, old + 1), ())


def test_old_attempts_are_dropped_but_their_results_stay():
    storage = FakeStorage()
    challenge_on(storage)
    note_result(store_on(storage)[0], DAY, RESULT)
    challenge_on(storage, DAY + 8)
    store, _ = store_on(storage)
    assert store.keys(ATTEMPT.name) == [key_of(DAY + 8)]
    assert results_on(store) == {DAY: RESULT}


def test_the_first_attempt_stands_against_a_later_one():
    store, _ = store_on(FakeStorage())
    note_result(store, DAY, RESULT)
    note_result(store, DAY, RESULT._replace(began=2, points=(9,) * DEALS))
    assert results_on(store) == {DAY: RESULT}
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
    assert [streak(results, today) for today in (6, 7, 8)] == [2, 2, 0]
    assert (best_streak(results), best_streak({})) == (3, 0)


def test_the_shared_text_tells_margins_and_nothing_of_the_deals():
    text = share_text(DAY, RESULT, 3)
    assert text.splitlines() == [
        "Alkort daily challenge 2026-12-25",
        "⚪🔻🟩🟩⚪",
        "4 points above par",
        "Streak 3 · bots v1",
    ]
    luckier = RESULT._replace(points=(6, 4, 10, 6, 4), pars=(6, 6, 6, 4, 4))
    assert share_text(DAY, luckier, 3) == text
