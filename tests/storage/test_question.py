from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alkort import Match, Rules, record
from alkort.round import Round
from alkort.storage.fragment import BadLink, Flaw, Purpose, link_in, sealed, unsealed
from alkort.storage.question import fragment_of, read, stand_in_for
from tests.record.matches import matches, played, with_two_exchanges

FIXTURES = Path(__file__).parents[1] / "fixtures"
FRAGMENT = (FIXTURES / "question-1.txt").read_text().strip()
RECORDED = record.read((FIXTURES / "record-1.txt").read_bytes())


def decisions(played_round):
    current = played_round.rewound(0)
    for move in played_round.moves:
        yield current.view(current.to_move)
        current = current.after(move)


def flaw_of(fragment):
    with pytest.raises(BadLink) as raised:
        read(fragment)
    return raised.value.flaw


def test_a_question_of_version_1_opens_and_is_written_the_same():
    view = read(FRAGMENT)
    assert view == replace(RECORDED.rounds[0].rewound(12).view(1), needs=(5, 5))
    assert fragment_of(view) == FRAGMENT == link_in(f"Well? https://example.org/#{FRAGMENT}.")


@given(matches())
def test_any_decision_round_trips(match):
    if match.round.to_move is not None:
        view = match.view(match.round.to_move)
        assert read(fragment_of(view)) == view


@pytest.mark.parametrize("reveal", ["table", "partner", "none"])
@pytest.mark.parametrize("players", [2, 4])
def test_every_decision_of_rounds_with_exchanges_round_trips(players, reveal):
    for seed in range(6):
        for view in decisions(played(with_two_exchanges(players, 1, reveal=reveal), seed=seed).round):
            assert read(fragment_of(view)) == view


def test_two_deals_that_look_alike_from_the_seat_give_the_same_link():
    real = RECORDED.rounds[1].rewound(9)
    other = stand_in_for(real.view(real.to_move))
    assert other.hands != real.hands
    assert fragment_of(other.view(other.to_move)) == fragment_of(real.view(real.to_move))


def test_only_the_seat_to_move_has_a_question():
    current = Match.start(Rules(), seed="a").round
    with pytest.raises(ValueError, match="whose turn"):
        fragment_of(current.view((current.to_move + 1) % 4))


def test_a_question_that_was_cut_changed_or_made_by_a_later_release_says_which():
    assert {flaw_of(FRAGMENT[:end]) for end in range(1, len(FRAGMENT))} == {Flaw.CUT_SHORT}
    assert flaw_of(FRAGMENT[:-1] + "A") is Flaw.ALTERED
    assert flaw_of(FRAGMENT.replace("question-1", "question-2")) is Flaw.NEWER


@given(st.integers(0, 70), st.integers(0, 4), st.text("01249ABpXZz-", max_size=3))
def test_a_true_checksum_over_nonsense_is_refused_unless_a_deal_gives_it(start, dropped, filling):
    body = unsealed(FRAGMENT)[1]
    try:
        view = read(sealed(Purpose.QUESTION, body[:start] + filling + body[start + dropped :]))
    except BadLink as refused:
        outcome = refused.flaw is Flaw.ALTERED
    else:
        made_up = stand_in_for(view)
        replayed = Round.deal(view.rules, made_up.deck, view.dealer).after_all(made_up.moves)
        outcome = replayed.view(view.seat) == replace(view, needs=None) and view.legal_moves()
    assert outcome
