"""The daily challenge, as a player meets it."""

import pytest

from alkort import bots
from alkort.app.daily import attempt
from alkort.app.daily.attempt import taken_up
from alkort.storage.daily import ATTEMPT, ATTEMPTS_KEPT, DAILY, DEALS, attempt_on, awaiting_par
from alkort.storage.store import PREFIX
from alkort.words.dates import DAY_MS, date_in_words, day_at
from tests.app.visitor import Visitor
from tests.fakes import FakeClock, FakeStorage, store_on


@pytest.fixture
def any_par(monkeypatch):
    def par(_device, _day, deal):
        yield
        return deal

    monkeypatch.setattr(attempt, "par", par)


def at_the_table(storage=None, clock=None):
    return Visitor(storage, clock=clock, pace="instant").open("daily").press("play-daily")


def today(player):
    return day_at(player.clock.now())


def store_of(player):
    return player.visit.store


def play_all(player):
    for _ in range(DEALS - 1):
        player.play_round().press("continue")
    return player.play_round().press("result")


def test_following_the_judge_is_level_with_par_and_the_result_is_shared_with_one_press():
    player = at_the_table()
    assert player.activity.tools() == ()
    for deal in range(DEALS):
        assert player.play_as_the_judge().activity.sheet().lines[0].startswith("Level with par")
        player.press("continue" if deal < DEALS - 1 else "result")
    assert store_of(player).held(DAILY)[today(player)].bots == (bots.VERSION,)
    assert ("Level with par" in player.drawn.text, "bots v" in player.drawn.text) == (True, False)
    assert player.press("share-daily").page.sent.splitlines()[1:] == [
        "⚪" * DEALS,
        "Level with par",
        "Streak 1",
        f"{player.page.address}?open=daily",
    ]
    assert player.press("review-2").places == ["daily", "review"]
    assert [day["played"] for day in player.page.progress["days"]] == [True, False, False]
    assert [day["streak"] for day in player.page.progress["days"]] == [1, 1, 0]


def test_a_card_left_open_over_midnight_offers_and_deals_the_new_day(any_par):
    player = at_the_table().move().back()
    player.clock.time += DAY_MS
    assert date_in_words(today(player)).replace("\u00a0", " ") in player.drawn.text
    assert "finish-yesterday" in player.drawn.buttons
    assert player.press("play-daily").top.place == ("daily-deals", today(player))


def test_deals_finished_after_midnight_count_and_lead_on_to_todays(any_par):
    player = at_the_table()
    day = today(player)
    player.clock.time += DAY_MS
    assert (play_all(player).top.day, player.top.values()["tiles"][0].figure) == (day, 1)
    assert "Today’s deals are ready." in player.drawn.text
    assert player.press("todays-deals").top.day == day + 1


@pytest.mark.parametrize("days_wrong", [30, -400])
def test_a_wrong_clock_deletes_no_attempt_that_is_under_way(days_wrong, any_par):
    storage, now = FakeStorage(), FakeClock().now()
    for days_ago in range(ATTEMPTS_KEPT + 2, -1, -1):
        taken_up(store_on(storage)[0], day_at(now) - days_ago, now)
    view = at_the_table(storage).move().scene.view
    assert len(store_on(storage)[0].keys(ATTEMPT.name)) == ATTEMPTS_KEPT
    at_the_table(storage, FakeClock(now + days_wrong * DAY_MS)).move()
    assert at_the_table(storage).scene.view == view


def test_an_attempt_and_its_pars_survive_a_reload_and_a_second_tab_cannot_take_a_move_back(any_par):
    first = at_the_table()
    second = at_the_table(first.storage)
    view = first.move(first.scene.view.legal_moves()[0]).scene.view
    assert (second.move().places, "another tab" in second.page.notices[0]) == (["daily"], True)
    assert first.reload().scene.view == view
    assert len(attempt_on(store_of(first), today(first)).pars) == DEALS


def test_five_deals_closed_before_par_count_at_once_and_get_their_result_later(any_par):
    played = play_all(at_the_table())
    day, points = today(played), store_of(played).held(DAILY)[today(played)].points
    text = ATTEMPT.dumps(attempt_on(store_of(played), day)._replace(pars=()))
    player = Visitor(FakeStorage({f"{PREFIX}{ATTEMPT.name}.{day}": text}))
    player.clock.time += DAY_MS
    assert (player.page.progress["days"][0]["streak"], store_of(player).held(DAILY)) == (1, {})
    player.open("daily")
    assert (store_of(player).held(DAILY)[day].points, awaiting_par(store_of(player))) == (points, [])
