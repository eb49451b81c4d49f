from collections import Counter

import pytest

from alkort import PACK, Match, Rules
from alkort.match import seeded_deck
from alkort.randomness import SeededRandom


def finish_round(match):
    while moves := match.round.legal_moves():
        match = match.after(moves[-1])
    return match


def test_the_generator_gives_the_published_splitmix64_sequence():
    random = SeededRandom(1234567)
    assert [random.bits(), random.bits()] == [6457827717110365317, 3203168211198807973]


def test_a_seed_gives_the_same_deals_in_every_release():
    assert " ".join(seeded_deck("þorri", 0)[:12]) == "JH JD 2S 6H 7D 8C KS 9D QD KD QH AD"
    assert " ".join(seeded_deck("þorri", 1)[:12]) == "KH QS JC 3C 9H 4S 2S 3S 2D 2C 7S 3D"
    assert [Match.start(Rules(), seed=seed).round.dealer for seed in "abcdefgh"] == [3, 0, 3, 2, 3, 0, 3, 0]


def test_every_order_of_a_shuffle_is_about_as_likely():
    random = SeededRandom(1)
    counts = Counter(random.shuffled("abc") for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_unseeded_matches_differ():
    assert Match.start(Rules()).round.deck != Match.start(Rules()).round.deck


def test_the_deal_passes_left_until_a_side_reaches_the_target():
    match = finish_round(Match.start(Rules(), target=20, seed="long"))
    while match.winner is None:
        assert max(match.score) < 20
        dealer = match.round.dealer
        match = finish_round(match.next_round())
        assert match.round.dealer == (dealer + 1) % 4
    assert match.score[match.winner] == sum(played.points[match.winner] for played in match.rounds) >= 20
    with pytest.raises(ValueError, match="match is over"):
        match.next_round()


def test_the_next_deal_waits_for_the_round_to_end():
    with pytest.raises(ValueError, match="not over"):
        Match.start(Rules()).next_round()


def test_fixed_decks_are_dealt_before_the_seed_takes_over():
    match = finish_round(Match.start(Rules(), 99, "s", decks=[PACK])).next_round()
    assert [played.deck for played in match.rounds] == [PACK, seeded_deck("s", 1)]


def test_a_view_of_a_match_tells_what_each_side_needs():
    match = finish_round(Match.start(Rules(), 30, "s")).next_round()
    assert match.view(0).needs == (30 - match.score[0], 30 - match.score[1]) != (30, 30)


@pytest.mark.parametrize(
    "bad", [{"rules": 4}, {"target": 0}, {"target": 100}, {"target": "5"}, {"seed": "x" * 65}]
)
def test_a_bad_argument_is_refused_by_name(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        Match.start(**{"rules": Rules()} | bad)
