import json
from collections import Counter
from itertools import combinations_with_replacement, pairwise, permutations
from math import perm, prod
from pathlib import Path

import pytest

from alkort.cards import CARDS_OF_KIND, PACK, Kind, highest, is_rubbish
from alkort.scoring import Win, result_of
from alkort.trick import Reason
from tests.positions import trick

FIXTURES = Path(__file__).parent.parent / "fixtures"


def test_the_pack_is_a_standard_one_without_tens_and_fives():
    assert sorted(PACK) == sorted(rank + suit for rank in "AKQJ9876432" for suit in "SHDC")
    assert sum(map(is_rubbish, PACK)) == 19


@pytest.mark.parametrize(("higher", "lower"), list(pairwise("KD 2H 4C 8S 9H 9D AC JS 6D 8H KS".split())))
def test_each_step_of_the_ranking_beats_the_next_whichever_is_led(higher, lower):
    assert trick(f"{higher} {lower}").head.card == higher
    assert trick(f"{lower} {higher}").head.card == higher


@pytest.mark.parametrize(
    ("cards", "winner", "reason"),
    [
        pytest.param("7S KD 7H 2H", "7S", Reason.LED_SEVEN, id="a led seven can't be beaten"),
        pytest.param("QS 7H", "QS", Reason.LED_UNBEATEN, id="a seven that follows is worthless"),
        pytest.param("6S AH AS JS", "AH", Reason.FIRST_OF_EQUALS, id="the earliest of equals wins"),
        pytest.param("KS 3S 2S 2D", "2S", Reason.TAKES_KING, id="the first 2 takes a led king"),
        pytest.param("KS 3S", "KS", Reason.LED_UNBEATEN, id="a 3 does not take a king"),
        pytest.param("QS 3S 2S KS", "3S", Reason.TAKES_QUEEN, id="the first 2 or 3 takes a led queen"),
        pytest.param("4S KS 2S QS", "4S", Reason.LED_UNBEATEN, id="a king that follows can't be taken"),
        pytest.param("KS 2S 8H 3S", "8H", Reason.STRONGEST, id="a ranked card beats a king's taker"),
        pytest.param("KD 2S", "KD", Reason.STRONGEST, id="a 2 does not take the old man"),
    ],
)
def test_a_trick_says_who_won_and_why(cards, winner, reason):
    assert (trick(cards).head.card, trick(cards).reason) == (winner, reason)


@pytest.mark.parametrize("size", [2, 4])
def test_each_position_wins_as_many_of_all_tricks_as_in_the_reference_count(size):
    wins = [0] * size
    for kinds in combinations_with_replacement(Kind, size):
        counts = Counter(kinds)
        ways = prod(perm(len(CARDS_OF_KIND[kind]), count) for kind, count in counts.items())
        cards = [CARDS_OF_KIND[kind][0] for kind in kinds]
        for order in set(permutations(cards)):
            wins[trick(" ".join(order)).head.seat] += ways
    assert wins == json.loads((FIXTURES / "tricks.json").read_text())[str(size)]


@pytest.mark.parametrize(
    ("hand", "shown"),
    [("7S 8C 2S", "8C"), ("7S QS KC", "KC"), ("9S 4D KS", "4D"), ("3S 2C", "2C"), ("AC AD AH", "AH")],
)
def test_the_card_shown_goes_by_strength_then_rank_then_suit(hand, shown):
    assert highest(hand.split()) == shown


@pytest.mark.parametrize(
    ("sides", "points", "win"),
    [
        ("BAAAAA", (1, 0), Win.PLAIN),
        ("ABAAAA", (1, 0), Win.PLAIN),
        ("AAAABBBBB", (0, 1), Win.PLAIN),
        ("AAAAAB", (5, 0), Win.MUKUR),
        ("BBBBBBA", (0, 6), Win.STROKA),
        ("AAAAAAAAB", (8, 0), Win.STROKA),
        ("AAAAAAAAA", (9, 0), Win.STROKA),
    ],
)
def test_a_round_ends_with_its_last_trick_and_no_sooner(sides, points, win):
    winners = ["AB".index(side) for side in sides]
    assert (result_of(winners).by_side, result_of(winners).win) == (points, win)
    assert not any(result_of(winners[:count]) for count in range(len(winners)))
