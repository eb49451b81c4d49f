from itertools import combinations

import pytest

from alkort import Match, Round, Rules
from alkort.bots import choose
from alkort.coach.teaching_deals import DEALER, decks, is_teaching, opening_with_one
from alkort.match import seeded_deck
from alkort.trick import beats

DEALS = [Round.deal(Rules(players), deck, DEALER) for players in (2, 4) for deck in decks(players)]


def may_take(theirs, ours):
    """Whether their card can win a trick that ours is in, played before it or after."""
    return not beats(ours, theirs) or beats(theirs, ours)


def takers(dealt, cards):
    return {
        card for hand in dealt.hands[1::2] for card in hand if any(may_take(card, ours) for ours in cards)
    }


@pytest.mark.parametrize("dealt", DEALS)
def test_no_play_by_anyone_loses_a_teaching_deal_by_a_mukur(dealt):
    """Any five of the newcomer's cards include two that the opponents have only one card to take."""
    assert not dealt.exchanging
    for five in combinations(dealt.hands[0], 5):
        assert any(len(takers(dealt, two)) < 2 for two in combinations(five, 2))


@pytest.mark.parametrize("dealt", DEALS)
def test_playing_the_strongest_cards_wins_whatever_the_others_do(dealt):
    """The opponents can take one of those six tricks at most."""
    assert len(takers(dealt, dealt.hands[0][:6])) == 1


@pytest.mark.parametrize("dealt", DEALS)
@pytest.mark.parametrize("opponents", ["novice", "club", "expert"])
def test_playing_by_rules_of_thumb_wins(dealt, opponents):
    while (seat := dealt.to_move) is not None:
        dealt = dealt.after(choose(dealt.view(seat), ["club", opponents, "expert", opponents][seat]))
    assert dealt.result.side == 0


def test_seeds_draw_every_teaching_deal_and_shuffle_the_rounds_after_it():
    matches = [opening_with_one(Match.start(Rules(), 99, str(seed))) for seed in range(30)]
    assert len({match.round.deck for match in matches}) == len(decks(4)) > 2
    match = matches[0]
    while moves := match.round.legal_moves():
        match = match.after(moves[0])
    assert is_teaching(match.round)
    assert match.next_round().round.deck == seeded_deck("0", 1)
