"""Somebody's own bot at the table, with the worker's Python run in place."""

import pytest

from alkort.app.own_bot.answers import answer
from alkort.storage import question
from alkort.table.own_bot import has_own_bot, name_for
from alkort.table.scene import Phase
from alkort.table.seating import Player
from tests.app.visitor import FakePage, Visitor
from tests.positions import HOPELESS, SURE_OF_ONE, seated_with

TIMID = "def choose(view):\n    return view.legal_moves()[-1]"
BROKEN = "def choose(view):\n    return view.hand[17]"
SEATS = (Player(), Player("timid", "expert"))


class Worker:
    def __init__(self):
        self.source, self.waiting = TIMID, []

    def answer_all(self, visitor):
        while self.waiting:
            fragment, seed, on_answer = self.waiting.pop(0)
            visitor.do(on_answer, answer("timid.py", self.source, fragment, seed))
        return visitor


@pytest.fixture
def worker(monkeypatch):
    worker = Worker()
    monkeypatch.setattr(FakePage, "ask_own_bot", lambda _, *job: worker.waiting.append(job), raising=False)
    return worker


@pytest.fixture
def broken(worker):
    """A visitor who has led, and whose opponent has failed to answer."""
    worker.source = BROKEN
    return worker.answer_all(at_table(SURE_OF_ONE).move("KD"))


def at_table(hands, name="timid", **terms):
    return Visitor.at(seated_with(hands, seats=SEATS, players=2, **terms), bot_name=name)


def names(visitor):
    return [player.name for player in visitor.scene.players]


@pytest.mark.parametrize(
    ("role", "seated"),
    [
        ("opponents", ["", "timid", "Embla", "timid"]),
        ("partner", ["", "Hrafn", "timid", "Sóley"]),
        ("none", ["", "Hrafn", "Embla", "Sóley"]),
    ],
)
def test_the_menu_seats_it_under_its_own_name(worker, role, seated):
    assert names(Visitor(bot=role, bot_name="timid").start()) == seated


def test_a_file_with_a_house_bots_name_is_still_told_from_it():
    assert (name_for("Jón"), name_for("x" * 30)) == ("Jón.py", "x" * 20)


def test_it_gets_its_own_view_and_its_move_is_made(worker):
    visitor = at_table(SURE_OF_ONE).move("KD")
    assert question.read(worker.waiting[0][0]) == visitor.activity.table.seated.match.view(1)
    assert worker.answer_all(visitor).scene.view.tricks[0].cards == ("KD", "QH")


def test_nobody_sees_that_it_was_offered_the_exchange(worker):
    visitor = at_table({1: HOPELESS})
    assert (visitor.scene.phase, len(worker.waiting)) == (Phase.DEALING, 1)
    assert worker.answer_all(visitor).activity.table.seated.match.round.moves == ("pass",)
    assert visitor.scene.phase is Phase.YOUR_TURN


@pytest.mark.parametrize("source", [TIMID, BROKEN])
def test_an_answer_that_comes_after_an_undo_is_dropped(worker, source):
    worker.source = source
    visitor = worker.answer_all(at_table(SURE_OF_ONE).move("KD").press("undo"))
    assert (visitor.top, visitor.scene.view.plays) == (visitor.activity, ())


def test_a_fault_names_the_line_and_links_to_the_position(broken):
    shown = broken.top.values()
    assert broken.top.title() == "timid went wrong"
    assert shown["fault"] == "timid.py, line 2: It raised IndexError: tuple index out of range"
    assert shown["quote"] == "return view.hand[17]"
    assert question.read(shown["link"].partition("#")[2]) == broken.activity.table.seated.match.view(1)


def test_a_mended_bot_goes_on_from_the_same_position_after_a_reload(broken, worker):
    worker.source = TIMID
    assert worker.answer_all(broken.reload()).scene.view.tricks[0].cards == ("KD", "QH")


def test_closing_the_message_lets_a_house_bot_make_one_move(broken, worker):
    broken.back().move("2H")
    assert (len(broken.scene.view.tricks), len(worker.waiting), names(broken)) == (1, 1, ["", "timid"])


def test_a_house_bot_takes_over_for_good_and_the_match_still_does_not_count(broken, worker):
    visitor = broken.press("take-over").reload().play_round()
    assert (names(visitor), worker.waiting, visitor.page.notices) == (["", "Jón (timid)"], [], [])
    assert has_own_bot(visitor.activity.table.seated)


@pytest.mark.parametrize("other", ["", "bold"])
def test_its_save_opens_on_a_site_without_it(worker, other):
    visitor = at_table(SURE_OF_ONE, name=other)
    assert visitor.page.notices == ["timid is not on this site, so a house bot takes over."]
    assert (names(visitor.play_round()), worker.waiting) == (["", "Jón (timid)"], [])
