import pytest

from alkort import bots
from alkort.coach.daily import deals
from alkort.coach.daily.attempt import Challenge
from alkort.coach.daily.deals import DAY_MS, day_at, par, think
from alkort.coach.daily.results import best_streak, share_text, streak
from alkort.match import Match
from alkort.steps import finish
from alkort.storage.daily import (
    ATTEMPT,
    DEALS,
    Attempt,
    DayResult,
    attempt_on,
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


def test_the_day_turns_at_midnight_utc():
    assert (day_at(DAY * DAY_MS - 1), day_at(DAY * DAY_MS)) == (DAY - 1, DAY)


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


def test_a_streak_lasts_until_a_whole_day_is_missed():
    results = dict.fromkeys([1, 2, 3, 5, 6], RESULT)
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
