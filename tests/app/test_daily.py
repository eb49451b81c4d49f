"""The daily challenge, and a friend's cards played again."""

from pathlib import Path

from alkort import record
from alkort.app.daily import deals
from alkort.app.daily.days import DAY_MS, streak
from alkort.app.shell.visit import Arrival
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link, fragment_of
from alkort.storage.store import PREFIX
from alkort.storage.tab import TAB
from tests.app.visitor import Visitor
from tests.fakes import FakeStorage
from tests.record.matches import seated_of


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


FIXTURES = Path(__file__).parents[1] / "fixtures"


MATCH = record.read((FIXTURES / "record-1.txt").read_bytes())


LINK = fragment_of(Link(Purpose.MATCH, seated_of(MATCH), "0"))


def test_an_attempt_at_the_same_cards_from_version_1_goes_on():
    text = f'{{"version":1,"match_id":"","screen":["same-cards","{LINK}","pass keep:7H QH"]}}'
    player = Visitor(session=FakeStorage({PREFIX + TAB.name: text}), arrival=Arrival(is_revisit=True))
    assert player.scene.view.plays[0].card == "QH"


def test_an_attempt_at_the_same_cards_outlasts_leaving_it():
    player = Visitor(arrival=Arrival(fragment=LINK))
    view = player.do(player.top.play_same_cards).move().move().scene.view
    player.press("menu").press("leave").do(player.visit.on_fragment, LINK)
    assert player.do(player.top.play_same_cards).scene.view == view
    assert player.storage.items == {}
