from collections import Counter
from itertools import chain
from math import comb
from statistics import fmean

import pytest

from alkort import Rules
from alkort.bots import choose
from alkort.bots.belief import likely_deals
from alkort.bots.kinds import KIND_OF
from alkort.bots.knowledge import Knowledge
from alkort.bots.network import load_network
from alkort.bots.position import Position
from alkort.cards import highest, is_rubbish
from alkort.randomness import SeededRandom
from alkort.steps import finish
from tests.bots.games import HOUSES, deal, name, turns, view_of
from tests.positions import dealt
from tools.bots.deals import draw_hands


@pytest.mark.parametrize("rules", HOUSES, ids=name)
@pytest.mark.parametrize("exchange", [False, True])
def test_a_drawn_deal_fits_all_that_the_seat_knows(rules, exchange):
    random = SeededRandom(1)
    for view in (view_of(current) for seed in range(4) for current in turns(rules, seed, exchange)):
        if view.exchanging:
            continue
        knowledge = Knowledge(view)
        hands = draw_hands(knowledge, random) | {view.seat: knowledge.known[view.seat]}
        assert len(set(chain(*hands.values()))) == 9 * rules.players
        assert all(card in hands[seat] for seat, card in view.plays)
        assert all(card in (None, highest(hands[seat])) for seat, card in enumerate(view.shown))
        for swap in view.exchanges:
            assert [seat for seat, hand in hands.items() for card in hand if card in swap.hand] == [swap.seat]


def test_every_deal_that_fits_is_equally_likely():
    """Seat 3 can hold nothing above a jack, which leaves more of the aces for seats 1 and 2."""
    hands = {0: "KD 2H 4C 8S QS QH QD QC KS", 1: "9H AS AH", 2: "9D AD AC", 3: "JS JH JD JC 6S 6H 6D 6C 8H"}
    knowledge, random, draws = Knowledge(dealt(hands).view(0)), SeededRandom(1), 3000
    holders = Counter(
        (card, seat)
        for _ in range(draws)
        for seat, hand in draw_hands(knowledge, random).items()
        for card in hand
    )
    low_cards = len(knowledge.unseen) - 4
    with_seat_3 = comb(low_cards - 1, 7) / comb(low_cards, 8)
    assert holders["AS", 3] == 0
    assert holders["7S", 3] / draws == pytest.approx(with_seat_3, abs=0.03)
    for seat in (1, 2):
        assert holders["AS", seat] / draws == pytest.approx(1 / 3, abs=0.03)
        assert holders["7S", seat] / draws == pytest.approx((1 - with_seat_3) / 3, abs=0.03)


def test_a_player_who_wins_with_a_dear_card_is_thought_to_lack_a_cheaper_one():
    hands = {0: "2H 4C 8S 9H 9D AS AH AD 6S", 1: "KD 8H 8D 4S 4H 4D 9S 9C QC"}
    view = dealt(hands, players=2).after_all(["6S", "KD"]).view(0)
    knowledge, random = Knowledge(view), SeededRandom(1)
    guesses, _fit = finish(likely_deals(finish(load_network(2)), view, 200, 200, random))

    def with_jacks(deals):
        return sum(any(card[0] == "J" for card in hands[1]) for hands in deals)

    assert 2 * with_jacks(guesses) < with_jacks(draw_hands(knowledge, random) for _ in guesses)


@pytest.mark.parametrize("rules", HOUSES, ids=name)
def test_a_position_follows_the_engine_to_the_same_result(rules):
    for seed in range(15):
        states = list(turns(rules, seed))
        first = states[0]
        position = Position.opening(first.view(0)).supposing(dict(list(enumerate(first.hands))[1:]))
        for current in states:
            for move in current.moves[-1:]:
                position.play(KIND_OF[move])
            assert (position.result, position.mover) == (0, current.to_move)
            assert position.legal_kinds() == sorted({KIND_OF[card] for card in current.legal_moves()})
        for move in current.legal_moves():
            ended, (even, odd) = position.copy(), current.after(move).points or (0, 0)
            ended.play(KIND_OF[move])
            assert ended.result == even - odd


def test_likely_deals_hold_as_much_rubbish_as_the_real_ones():
    """Without sharing a kind's chance among its cards, each rubbish card played would suggest more."""
    network, excess = finish(load_network(2)), []
    for seed in range(80):
        current = deal(Rules(players=2), seed)
        while len(current.tricks) < 4:
            current = current.after(choose(view_of(current), "expert", seed))
        guesses, _fit = finish(likely_deals(network, current.view(0), 60, 60, SeededRandom(seed)))
        played = [play.card for play in current.view(0).plays if play.seat == 1]
        real = sum(map(is_rubbish, [*played, *current.hands[1]]))
        excess.append(fmean(sum(map(is_rubbish, guess[1])) for guess in guesses) - real)
    assert abs(fmean(excess)) < 0.15
