"""Who sat where."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alkort.record import read
from alkort.steps import finish
from alkort.table.own_bot import has_own_bot
from alkort.table.record import reading, record_of
from alkort.table.seating import MAX_NAME_LENGTH, Player, SeatedMatch, against_bots

FIXTURES = Path(__file__).parents[1] / "fixtures"
PLAIN = (FIXTURES / "record-1.txt").read_text(encoding="utf-8")
NAMED = (FIXTURES / "record-1-with-players.txt").read_text(encoding="utf-8")
PLAYERS = (Player("Anna María", remote=True), Player(), Player("Embla", "club"), Player("timid", "expert"))
SEATED = SeatedMatch("", read(PLAIN), PLAYERS)


def test_a_record_says_who_sat_where():
    assert record_of(SEATED) == NAMED
    assert read(NAMED) == read(PLAIN)
    assert has_own_bot(finish(reading(NAMED)))


@pytest.mark.parametrize(
    "sent",
    [
        NAMED.encode("utf-8-sig"),
        NAMED.replace("\n", " "),
        NAMED.replace("\n", "\r\n> "),
        NAMED.replace("\n", "\n[15:01] Þóra: "),
        NAMED.replace("Round 1", "Player 1: was lucky\nRound 1"),
    ],
    ids=["a file", "on one line", "quoted", "from a chat", "with a remark"],
)
def test_the_players_survive_the_post(sent):
    assert finish(reading(sent)) == SEATED


def test_ones_own_match_comes_back_against_the_level_that_was_played():
    seated = replace(SEATED, players=against_bots(4, "novice", partner="master"))
    assert finish(reading(record_of(seated))) == seated
    assert not has_own_bot(seated)


@given(
    st.text(max_size=MAX_NAME_LENGTH) | st.sampled_from(["Alkort record 1", "KD 2H 4C", "Seat 0: #", "İ_"])
)
def test_any_name_comes_back_and_changes_nothing_else(name):
    seated = replace(SEATED, players=(Player(name),) * 4)
    assert finish(reading(record_of(seated))) == seated


def test_a_series_of_deals_has_no_target():
    series = replace(SEATED, match=replace(SEATED.match, target=99))
    assert "\nTarget: none\n" in (text := record_of(series, has_target=False))
    assert finish(reading(text)) == series


def test_a_record_that_names_nobody_has_a_stranger_in_each_seat():
    assert finish(reading(PLAIN)).players == (Player(remote=True),) * 4


def test_a_record_of_bots_alone_can_be_watched():
    bots = NAMED.replace("remote Anna%20María", "bot timid").replace("person", "club")
    assert [player.name for player in finish(reading(bots)).players] == ["timid", "Bjarni", "Embla", "timid"]
