import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alkort import Match, Rules, record
from alkort.app.shell.routes import place_of_link
from alkort.steps import finish
from alkort.storage.fragment import BadLink, Flaw, Purpose, link_in
from alkort.storage.link import Link, fragment_of, reading
from alkort.table.seating import Player
from tests.record.matches import matches, played, seated_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
FRAGMENT = (FIXTURES / "link-1.txt").read_text().strip()


def read(fragment):
    return finish(reading(fragment))


def flaw_of(fragment):
    with pytest.raises(BadLink) as raised:
        read(fragment)
    return raised.value.flaw


def test_a_link_of_version_1_opens_and_is_written_the_same():
    link = read("#" + FRAGMENT)
    assert link.seated.match == record.read((FIXTURES / "record-1.txt").read_bytes())
    assert [player.level for player in link.seated.players] == [None, "club", "expert", "club"]
    assert (link.seated.players[0].name, link.seated.assisted, link.bots_version) == ("Þóra", True, "1")
    assert fragment_of(link) == FRAGMENT


@given(matches(), st.sampled_from(Purpose), st.text(st.characters(), max_size=20), st.text(max_size=9))
def test_every_link_round_trips_and_is_only_letters_digits_and_hyphens(match, purpose, name, text):
    seated = seated_of(match, id=text)
    seated = replace(seated, players=(Player(name), *seated.players[1:]))
    fragment = fragment_of(Link(purpose, seated, text))
    assert re.fullmatch("[A-Za-z0-9]+(-[A-Za-z0-9]+)+", fragment)
    again = read(fragment)
    assert (again.purpose, again.bots_version, again.seated.match.rounds) == (purpose, text, match.rounds)
    assert replace(again.seated, match=match) == seated
    assert again.seated.match.seed == match.seed


def test_the_longest_full_match_leaves_room_for_an_address_in_2000_characters():
    match = Match.start(Rules(), 99, "0" * 24)
    nine_tricks = next(
        current
        for seed in range(99)
        for current in played(match, 36, seed).rounds
        if len(current.tricks) == 9
    )
    longest = replace(match, target=10, rounds=(nine_tricks,) * 19)
    assert len(fragment_of(Link(Purpose.MATCH, seated_of(longest, id="0" * 24), "1"))) < 1800


@pytest.mark.parametrize(
    "tail", [".", ")", "),", "!?", "%29.", "%E2%80%9D", "…", "-", "_", "and", "?fbclid=1"]
)
def test_whatever_follows_a_link_is_ignored(tail):
    assert read(FRAGMENT + tail) == read(FRAGMENT)


@pytest.mark.parametrize("gap", [" ", "%20", "%0D%0A"])
def test_a_link_that_mail_has_wrapped_opens(gap):
    assert read(FRAGMENT[:70] + gap + FRAGMENT[70:]) == read(FRAGMENT)


@pytest.mark.parametrize("tail", ["", "...", "…", "%E2%80%A6"])
def test_a_link_cut_anywhere_is_known_as_cut_short(tail):
    for end in range(1, len(FRAGMENT)):
        assert place_of_link(FRAGMENT[:end] + tail)
        assert flaw_of(FRAGMENT[:end] + tail) is Flaw.CUT_SHORT


def test_a_link_with_any_one_letter_changed_is_refused():
    for place, letter in enumerate(FRAGMENT):
        assert flaw_of(FRAGMENT[:place] + ("B" if letter == "A" else "A") + FRAGMENT[place + 1 :])
    assert flaw_of(FRAGMENT.lower()) is Flaw.ALTERED


def test_a_link_that_was_escaped_twice_is_called_changed_and_not_cut_short():
    assert flaw_of(FRAGMENT.replace("-", "%252D")) is Flaw.ALTERED


def test_a_link_from_a_newer_release_says_so():
    assert flaw_of("match-2-whatever") is Flaw.NEWER


@given(st.integers(0, 220), st.integers(0, 9), st.text("01249ApXZz-", max_size=3))
def test_a_true_checksum_over_nonsense_either_opens_or_is_refused(start, dropped, filling):
    body = FRAGMENT.split("-", 4)[-1]
    body = body[:start] + filling + body[start + dropped :]
    try:
        link = read(f"match-1-{len(body)}-{crc32(f'match{body}'.encode()):08x}-{body}")
    except BadLink as refused:
        outcome = refused.flaw is Flaw.ALTERED
    else:
        outcome = read(fragment_of(link)) == link
    assert outcome


@pytest.mark.parametrize("fragment", ["", "#", "#rules", "#main", "#_=_", "#.", "#:~:text=match"])
def test_other_fragments_are_not_links(fragment):
    assert not place_of_link(fragment)


ADDRESS = f"https://example.org/alkort/#{FRAGMENT}"
AS_SENT = (FIXTURES / "as-sent" / "links.txt").read_text("utf-8").split("\n\n")


@pytest.mark.parametrize(
    "message",
    [
        *AS_SENT,
        FRAGMENT,
        f"<{ADDRESS}>",
        f"[our match]({ADDRESS}), #2",
        f"https://example.net/redirect?url={quote(ADDRESS, safe='')}&data=05",
        ADDRESS.replace("-", "\u2011"),
        f"{ADDRESS[:75]}=\r\n{ADDRESS[75:]}",
    ],
    ids=range(10),
)
def test_a_link_is_found_in_the_message_that_it_came_in(message):
    assert read(link_in(message)) == read(FRAGMENT)


@pytest.mark.parametrize("address", AS_SENT[:2], ids=["escaped hyphens", "a zero-width space"])
def test_a_link_opens_as_the_address_bar_gives_it(address):
    fragment = quote(address.partition("#")[2], safe="%")
    assert place_of_link(fragment)
    assert read(fragment) == read(FRAGMENT)


def test_a_message_holds_no_link_unless_one_begins_in_it():
    assert link_in("Round #3 was the match-winner: https://example.org/#rules") is None
    assert flaw_of(link_in(f"Round #3: {ADDRESS[:40]}…")) is Flaw.CUT_SHORT
