"""The ladder, what a won match leads to, and what the menu remembers."""

from dataclasses import replace
from pathlib import Path

import pytest

from alkort.app.ladder.rungs import Rung, next_level, rungs
from alkort.coach.teaching_deals import opening_with_one
from alkort.match import Match
from alkort.rules import Rules
from alkort.storage.store import PREFIX
from alkort.table.seating import SeatedMatch, against_bots
from tests.app.visitor import Visitor
from tests.fakes import FakeStorage

FIXTURES = Path(__file__).parents[1] / "fixtures"


def having_won(level, assisted=False):
    """A teaching deal, played as the judge would."""
    match = opening_with_one(Match.start(Rules(2, opening_seven=True), 1, "ladder"))
    player = Visitor.at(replace(SeatedMatch("won", match, against_bots(2, level)), assisted=assisted))
    return player.play_as_the_judge()


def test_a_win_offers_the_next_opponent_first_on_the_same_terms():
    player = having_won("novice")
    sheet = player.activity.sheet()
    assert [action.name for action in sheet.actions][:2] == ["next-opponent", "rematch"]
    assert (sheet.actions[0].label, sheet.parts[-1].values["who"]) == ("Take on Bjarni", "Bjarni · Club")
    seated = player.press("next-opponent").activity.table.seated
    assert (seated.players[1].level, seated.match.target, seated.match.rules) == (
        "club",
        1,
        Rules(2, "table", True),
    )
    assert player.page.choices["level"] == "club"


def test_a_lost_match_offers_no_next_opponent():
    player = Visitor(players=2, level="expert", seed="lost", target=3).start().play_match()
    assert player.activity.table.seated.match.winner == 1
    assert [action.name for action in player.activity.sheet().actions][:3] == [
        "rematch",
        "review",
        "challenge",
    ]


def test_beating_the_last_is_an_occasion():
    player = having_won("master")
    assert player.activity.sheet().title == "You are champion of the table!"
    assert "Champion of the table" in player.press("ladder").enter("players", "2").drawn.text


@pytest.mark.parametrize(("assisted", "marks"), [(False, (True, True, True)), (True, (True, False))])
def test_marks_are_earned_on_one_rung_of_one_ladder_and_the_menu_remembers(assisted, marks):
    player = having_won("club", assisted)
    store = player.visit.store
    assert rungs(store, 2)[1].marks[: len(marks)] == marks
    assert not any(any(rung.marks) for rung in (*rungs(store, 4), rungs(store, 2)[0]))
    assert {players: table["next"] for players, table in player.page.progress["tables"].items()} == {
        "2": "expert",
        "4": "novice",
    }


def test_nothing_is_locked_and_a_newcomer_has_no_progress():
    player = Visitor().open("ladder")
    assert (player.page.progress, player.storage.items) == (None, {})
    assert player.press("rung-master").scene.players[1].level == "master"


def test_wins_from_an_earlier_release_count():
    stored = {f"{PREFIX}statistics": (FIXTURES / "statistics-1.json").read_text("utf-8")}
    tables = Visitor(FakeStorage(stored)).page.progress["tables"]
    assert sum(table["stars"] for table in tables.values()) > 0


def test_from_the_top_the_next_is_the_lowest_with_a_mark_to_earn():
    full = [Rung(level, True, True, True) for level in ("novice", "club", "expert", "master")]
    assert next_level(full) is None
    assert next_level([full[0], full[1]._replace(is_matched=False), *full[2:]]) == "club"
