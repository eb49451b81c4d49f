"""Where a visit starts, and Back, Forward and reloads."""

from importlib import import_module
from pathlib import Path

import pytest

from alkort.app.shell.routes import ROUTES, place_of_link
from alkort.app.shell.visit import Arrival
from alkort.storage.statistics import STATISTICS
from alkort.storage.store import PREFIX
from alkort.storage.tab import TAB
from alkort.table.scene import Phase
from alkort.table.seating import Player
from tests.app.visitor import Visitor
from tests.fakes import FakeStorage
from tests.positions import seated_with

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_forward_and_a_reload_bring_back_the_whole_stack():
    player = Visitor(players=2, seed="walk", target=20).start().play_round().press("review")
    history = player.page.history
    player.back().back().do(player.visit.on_history, history)
    assert player.places == player.reload().places == ["match", "review"]


def test_a_reload_keeps_the_result_of_a_finished_match_and_counts_it_once():
    player = Visitor(players=2, seed="end", target=1).start().play_match()
    result, player = player.activity.sheet()[:2], player.reload()
    assert player.activity.sheet()[:2] == result
    assert player.visit.store.held(STATISTICS).against_bots().matches == 1
    assert player.visit.unfinished() is None
    assert player.press("rematch").scene.score == (0, 0)


@pytest.mark.parametrize("name", ["tally", "games", "about", "ladder", "embed", "puzzles", "daily"])
def test_a_reload_keeps_a_screen_open_though_a_match_is_saved(name):
    assert Visitor.at(seated_with({})).back().open(name).reload().places == [name]


def test_a_question_is_not_asked_again_by_a_reload():
    assert Visitor.at(seated_with({})).press("menu").reload().places == ["match"]


def test_a_reload_does_not_repeat_the_friends_first_look():
    friends = tuple(map(Player, "ABCD"))
    player = Visitor.at(seated_with({}, seats=friends, reveal="none")).press("reveal").move().reload()
    assert (player.scene.phase, player.scene.view.seat) == (Phase.CURTAIN, 1)


@pytest.mark.parametrize(
    "screen", [["gone"], ["daily", "x"], ["review"], ["review", "match:none", 0], [7], []]
)
def test_a_stored_place_that_does_not_exist_gives_the_menu(screen):
    session = FakeStorage({PREFIX + TAB.name: TAB.dumps(TAB.loads(_fixture(2))._replace(screen=screen))})
    assert Visitor(session=session, arrival=Arrival(is_revisit=True)).places == []
    assert Visitor(arrival=Arrival([screen] if screen else [])).places == []


def _fixture(version):
    return (FIXTURES / f"tab-{version}.json").read_text()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_version_of_the_tabs_document_leads_back_to_its_screen(version):
    session = FakeStorage({PREFIX + TAB.name: _fixture(version)})
    assert Visitor(session=session, arrival=Arrival(is_revisit=True)).places == ["daily"]


def test_no_address_discards_a_match_and_starting_anew_asks_first():
    player = Visitor(seed="kept", target=20).start().move()
    view = player.scene.view
    assert Visitor(player.storage, seed="kept").scene.view == view

    other = Visitor(player.storage, players=2)
    assert other.start().press("cancel").places == []
    assert other.do(other.visit.resume).scene.view == view
    assert other.back().start().press("confirm").scene.view.rules.players == 2
    assert len(other.visit.store.keys("match.")) == 1


def test_a_tab_gives_way_when_another_carries_its_match_on():
    player = Visitor(seed="tabs").start()
    other = Visitor(player.storage).move()
    player.do(player.visit.on_storage, f"{PREFIX}match.{player.activity.table.seated.id}")
    assert (player.places, "another tab" in player.page.notices[0]) == ([], True)
    assert player.do(player.visit.resume).scene.view == other.scene.view


def test_a_second_press_while_a_screen_is_on_its_way_opens_it_once():
    player = Visitor()
    player.visit.open_named("puzzles")
    assert player.open("puzzles").places == ["puzzles"]


def test_a_second_press_on_play_or_rematch_deals_one_match():
    player = Visitor(players=2, target=1)
    player.visit.start()
    player.start().play_match().drawn.buttons["rematch"][0]()
    assert player.press("rematch").visit.store.keys("match.") == [f"match.{player.top.place[1]}"]


def test_a_match_that_another_tab_has_finished_is_not_saved_again_on_the_way_back_to_it():
    player = Visitor(players=2, seed="end", target=10).start().play_round().press("review")
    player.do(player.visit.nav.open, ("practice", player.top.place[1], 0, 0, ""))
    Visitor(player.storage).play_match()
    assert player.back().scene.phase is Phase.MATCH_OVER
    assert player.back().visit.unfinished() is None


def test_leaving_during_the_last_trick_of_a_match_leaves_nothing_to_resume():
    player = Visitor(players=2, seed="end", target=1).start()
    while player.activity.table.seated.match.winner is None:
        player.activity.press(player.scene.view.legal_moves()[-1], player.scene.turn)
        player.clock.run_until(lambda: player.scene.phase is Phase.YOUR_TURN or player.scene.view.result)
    assert player.scene.phase is Phase.TRICK_SHOWN
    player.visit.on_history([])
    assert player.visit.unfinished() is None
    assert player.visit.store.held(STATISTICS).against_bots().matches == 1


@pytest.mark.parametrize("digit", "0123456789abcdef")
def test_every_invitation_is_known_for_one(digit):
    assert place_of_link(f"table-{digit * 32}")[0] == "invitation"


@pytest.mark.parametrize("name", ROUTES)
def test_every_route_has_its_opener(name):
    module, opener = ROUTES[name].opener.split(":")
    assert callable(getattr(import_module(f"alkort.app.{module}"), opener))
