"""What the player's data goes through: full storage, other devices, embeds, pasted text and midnight."""

from pathlib import Path

import pytest

from alkort.app.visit import Arrival
from alkort.coach.daily import deals
from alkort.coach.daily.days import DAY_MS, streak
from alkort.scoring import Result
from alkort.storage import statistics, tally
from tests.app.visitor import Visitor
from tests.fakes import FakeClock, FakeStorage, store_on

AS_SENT = Path(__file__).parents[1] / "fixtures" / "as-sent"


def totals(player):
    """As they are saved, whatever waits in memory."""
    return statistics.load(store_on(player.storage)[0]).against_bots()


def test_the_warning_lasts_while_storage_is_full_and_every_round_counts_once_there_is_room():
    player = Visitor(storage := FakeStorage(), players=2, seed="full", target=30).start()
    storage.full = True
    player.play_round().press("continue").move()
    assert (player.page.warning, player.page.notices) == ("Storage is full: progress isn’t being saved.", [])
    storage.full = False
    assert (player.move().page.warning, totals(player).rounds) == ("", 1)
    assert totals(player.play_round()).rounds == 2


def test_a_match_finished_elsewhere_is_no_longer_offered_after_an_import():
    phone, laptop = Visitor(players=2, seed="two", target=1).start().move().back(), Visitor()

    def send(sender, receiver):
        receiver.open("data").do(receiver.top.take, sender.open("data").top.export()).back()
        sender.back()

    send(phone, laptop)
    laptop.do(laptop.visit.menu.resume).play_match().back()
    assert phone.visit.menu.standing()
    send(laptop, phone)
    assert (phone.visit.menu.standing(), totals(phone).matches) == ("", 1)


def test_a_carried_match_brings_its_rounds_and_its_link_does_not_revive_it():
    embed = Visitor(embed=1, players=2, seed="out", target=10).start().play_round().press("continue").move()
    assert embed.press("menu").press("statistics").top.figures.against_bots().rounds == 1
    arrival = Arrival(fragment=embed.back().press("menu").press("carry-on").top.address.partition("#")[2])
    tab = Visitor(arrival=arrival)
    assert (totals(tab).rounds, tab.scene.view) == (1, embed.scene.view)
    ending, counted = tab.play_match().activity.sheet()[:2], totals(tab)

    again = Visitor(tab.storage, arrival=arrival)
    assert (again.activity.sheet()[:2], again.page.notices) == (
        ending,
        ["This match has been played to its end."],
    )
    assert (totals(again), again.visit.menu.standing()) == (counted, "")


@pytest.mark.parametrize("message", (AS_SENT / "links.txt").read_bytes().split(b"\n\n"), ids=range(4))
def test_a_pasted_message_opens_the_link_in_it(message):
    player = Visitor().open("records")
    assert player.do(player.top.take, message).top.seated.match.score == (0, 6)


def test_an_import_that_is_nested_too_deep_is_refused_by_the_limit():
    screen = (player := Visitor().open("data")).top
    player.do(screen.take, "[" * 10_000)
    assert "more than 32 levels" in screen.outcome()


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


def test_deals_finished_after_midnight_count_and_lead_on_to_todays(monkeypatch):
    monkeypatch.setattr(deals, "PAR_LEVEL", "club")
    player = Visitor(pace="instant").open("daily")
    day = player.top.day
    player.do(player.top.play).clock.time += DAY_MS
    for _ in range(4):
        player.play_round().press("continue")
    card = player.play_round().press("daily-result").top
    assert (card.day, streak(card.played, card.today)) == (day, 1)
    assert card.banner()[1].endswith("Today’s deals are ready.")
    assert player.do(card.go_to_today).top.day == day + 1
