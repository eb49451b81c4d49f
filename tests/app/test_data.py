"""What the player's data goes through: full storage, other devices, embeds, pasted text and midnight."""

from pathlib import Path

import pytest

from alkort import record
from alkort.app.shell.visit import Arrival
from alkort.storage import statistics
from tests.app.visitor import Visitor
from tests.fakes import FakeStorage, store_on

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


FIXTURES = Path(__file__).parents[1] / "fixtures"


MATCH = record.read((FIXTURES / "record-1.txt").read_bytes())


def test_a_record_says_who_takes_the_other_seats():
    player = Visitor().open("records")
    assert "Expert" in player.do(player.top.take, record.write(MATCH)).top.invitation()
