import json
import pickle
from pathlib import Path

import pytest

from alkort import PACK, IllegalMove, Round, Rules
from alkort.moves import Violation
from tests.positions import ALSO_HOPELESS, HOPELESS, dealt

CASES = (Path(__file__).parent.parent / "fixtures" / "rounds.jsonl").read_text().splitlines()
STOCK = "KD 2H 4C 8S 9H 9D AS AH"


def test_whole_rounds_agree_with_a_separate_implementation():
    assert len(CASES) == 159
    for case in map(json.loads, CASES):
        rules = Rules(players=case["players"], opening_seven=case["opening_seven"])
        current = Round.deal(rules, case["deck"], case["dealer"])
        for move, mover in zip(case["moves"], case["movers"], strict=True):
            assert (current.to_move, current.points) == (mover, None)
            current = current.after(move)
        assert (current.to_move, current.legal_moves()) == (None, ())
        for name in ("shown", "trick_winners", "points"):
            assert getattr(current, name) == tuple(case[name])


def test_cards_are_dealt_in_threes_from_the_dealers_left():
    current = Round.deal(Rules(), PACK, dealer=1)
    assert current.hands[2] == PACK[0:3] + PACK[12:15] + PACK[24:27]
    assert current.stock == PACK[36:]
    assert current.to_move == 2


def test_two_players_leave_a_stock_of_26():
    assert len(dealt({}, players=2).stock) == 26


def test_a_move_leaves_the_old_round_unchanged():
    current = dealt({0: "KD"})
    current.after("KD")
    assert current == dealt({0: "KD"})


def test_the_winner_of_a_trick_leads_the_next_and_may_lead_a_seven():
    current = dealt({0: "QS", 1: "AS 7S"}, players=2).after_all(["QS", "AS"])
    assert current.to_move == 1
    assert "7S" in current.legal_moves()


def test_a_seven_opens_only_under_the_house_rule():
    assert "7S" not in dealt({0: "7S"}).legal_moves()
    assert "7S" in dealt({0: "7S"}, opening_seven=True).legal_moves()


def test_a_seven_may_follow_in_the_first_trick():
    assert "7S" in dealt({0: "QS", 1: "7S"}).after("QS").legal_moves()


def test_a_hand_that_beats_no_low_eight_is_offered_the_exchange_before_any_card_is_shown():
    current = dealt({2: HOPELESS})
    assert (current.to_move, current.shown) == (2, ())
    assert set(current.legal_moves()) == {"pass", *(f"keep:{card}" for card in HOPELESS.split())}


def test_a_six_is_enough_to_bar_the_exchange():
    assert "pass" not in dealt({0: HOPELESS.replace("8H", "6H")}).legal_moves()


def test_an_exchanger_keeps_one_card_takes_eight_and_shows_from_the_new_hand():
    current = dealt({2: HOPELESS}, stock=STOCK).after("keep:7S")
    assert current.hands[2] == (*STOCK.split(), "7S")
    assert (current.shown[2], current.to_move, current.stock) == ("KD", 0, ())


def test_with_four_players_the_stock_serves_one_exchange():
    current = dealt({1: HOPELESS, 3: ALSO_HOPELESS})
    assert current.after("pass").to_move == 3
    assert not current.after("keep:7S").exchanging


def test_with_two_players_both_may_exchange():
    current = dealt({0: HOPELESS, 1: ALSO_HOPELESS}, players=2).after_all(["keep:7S", "keep:7H"])
    assert (len(current.exchanges), len(current.stock)) == (2, 10)


@pytest.mark.parametrize(
    ("hand", "move", "violation"),
    [
        ("7S", "7S", Violation.OPENING_SEVEN),
        ("KD", "2H", Violation.NOT_IN_HAND),
        ("KD", "pass", Violation.NO_EXCHANGE),
        ("KD", "keep:KD", Violation.NO_EXCHANGE),
        ("KD", "5H", Violation.UNKNOWN_MOVE),
        ("KD", None, Violation.UNKNOWN_MOVE),
        ("KD", ["KD"], Violation.UNKNOWN_MOVE),
        (HOPELESS, "8H", Violation.EXCHANGE_PENDING),
        (HOPELESS, "keep:KD", Violation.NOT_IN_HAND),
    ],
)
def test_an_illegal_move_names_the_rule_it_breaks(hand, move, violation):
    with pytest.raises(IllegalMove, match=violation.value) as refusal:
        dealt({0: hand, 1: "2H"}).after(move)
    assert pickle.loads(pickle.dumps(refusal.value)).violation is violation


def test_no_move_follows_the_end_of_a_round():
    current = dealt({})
    while current.to_move is not None:
        current = current.after(current.legal_moves()[0])
    with pytest.raises(IllegalMove, match="over"):
        current.after("KD")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Rules(players=3), "players"),
        (lambda: Rules(players=4.0), "players"),
        (lambda: Rules(reveal="all"), "reveal"),
        (lambda: Rules(opening_seven="no"), "opening_seven"),
        (lambda: Round.deal(None, PACK), "rules"),
        (lambda: Round.deal(Rules(), PACK[1:]), "lacks KD"),
        (lambda: Round.deal(Rules(), (*PACK[1:], "2H")), "2H twice"),
        (lambda: Round.deal(Rules(), (*PACK[1:], "10H")), "10H"),
        (lambda: Round.deal(Rules(), " ".join(PACK)), "sequence"),
        (lambda: Round.deal(Rules(), None), "sequence"),
        (lambda: Round.deal(Rules(players=2), PACK, dealer=2), "dealer"),
        (lambda: dealt({}).view(-1), "seat"),
        (lambda: dealt({}).view(True), "seat"),
    ],
)
def test_bad_arguments_raise_a_value_error_with_the_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
