from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alkort import PACK, Round, Rules
from alkort.cards import may_exchange
from alkort.moves import PASS, is_play
from alkort.rules import REVEALS
from tests.positions import ALSO_HOPELESS, HOPELESS, dealt, deck_for

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
any_rules = st.builds(Rules, st.sampled_from([2, 4]), st.sampled_from(REVEALS), st.booleans())


@st.composite
def histories(draw):
    """Every state of one round. Half of them start with an exchange, which a fair deal rarely does."""
    rules = draw(any_rules)
    seats = st.integers(0, rules.players - 1)
    dealer = draw(seats)
    deck = draw(st.permutations(PACK))
    if draw(st.booleans()):
        deck = deck_for({draw(seats): HOPELESS}, rules.players, dealer)
    history = [Round.deal(rules, deck, dealer)]
    while moves := history[-1].legal_moves():
        history.append(history[-1].after(draw(st.sampled_from(moves))))
        assert len(history) <= 1 + 10 * rules.players
    return history


@quick
@given(histories())
def test_every_round_ends_with_points_for_one_side(history):
    assert sorted(history[-1].points) in ([0, 1], [0, 5], [0, 6], [0, 7], [0, 8], [0, 9])


@quick
@given(histories())
def test_cards_are_conserved(history):
    for current in history:
        held = [card for hand in current.hands for card in hand]
        laid_aside = [card for e in current.exchanges for card in e.hand if card != e.kept]
        assert sorted([*held, *current.stock, *laid_aside, *filter(is_play, current.moves)]) == sorted(PACK)


@quick
@given(histories())
def test_a_view_agrees_with_the_round_on_what_is_public(history):
    for current in history[:-1]:
        view = current.view(current.to_move)
        assert view.legal_moves() == current.legal_moves()
        assert (view.trick_winners, view.stock_size) == (current.trick_winners, len(current.stock))
        assert [view.hand_size(seat) for seat in range(current.rules.players)] == list(
            map(len, current.hands)
        )


@quick
@given(histories(), st.data())
def test_redealing_hidden_cards_leaves_a_view_unchanged(history, data):
    current = data.draw(st.sampled_from([state for state in history if not state.exchanging]))
    seat = data.draw(st.integers(0, current.rules.players - 1))
    view = current.view(seat)
    seen = {*view.hand, *view.shown, *current.moves, *(card for e in view.exchanges for card in e.hand)}
    pairs = list(combinations([card for card in PACK if card not in seen], 2))
    swaps = data.draw(st.lists(st.sampled_from(pairs), min_size=8, max_size=8)) if pairs else []
    for one, other in swaps:
        deck = [{one: other, other: one}.get(card, card) for card in current.deck]
        redealt = Round.deal(current.rules, deck, current.dealer)
        if redealt.to_ask != current.rewound(0).to_ask:
            continue
        redealt = redealt.after_all(current.moves)
        if all(card in (None, redealt.shown[owner]) for owner, card in enumerate(view.shown)):
            assert redealt.view(seat) == view
            current = redealt


@pytest.mark.parametrize(
    ("players", "reveal", "seen"),
    [(4, "table", [0, 1, 2, 3]), (4, "partner", [0, 2]), (4, "none", []), (2, "partner", [])],
)
def test_the_reveal_rule_decides_whose_highest_card_is_seen(players, reveal, seen):
    current = dealt({}, players=players, reveal=reveal)
    assert current.view(0).shown == tuple(
        current.shown[seat] if seat in seen else None for seat in range(players)
    )


def test_the_kept_card_is_known_only_to_its_keeper():
    current = dealt({1: HOPELESS}, stock="KD")
    assert current.after("keep:7S").view(0) == current.after("keep:QS").view(0)
    assert current.after("keep:7S").view(0).exchanges[0].hand == current.hands[1]
    assert current.after("keep:7S").view(1).exchanges[0].kept == "7S"


def test_a_declined_exchange_looks_like_none_at_all():
    declined = dealt({1: HOPELESS}, reveal="none", stock="KD").after(PASS)
    deck = [{"KD": "8H", "8H": "KD"}.get(card, card) for card in declined.deck]
    never_asked = Round.deal(declined.rules, deck, declined.dealer)
    assert not may_exchange(never_asked.hands[1])
    assert declined.view(0) == never_asked.view(0)


def test_a_view_does_not_say_who_is_being_asked():
    current = dealt({1: HOPELESS, 3: ALSO_HOPELESS})
    assert current.view(0).to_move is None
    assert current.view(0) == current.after(PASS).view(0)


@quick
@given(histories())
def test_what_is_still_out_is_the_other_hands_and_the_stock(history):
    for now in history:
        view = now.view(0)
        hidden = {*now.stock, *(card for hand in now.hands[1:] for card in hand)}
        # Until another seat plays the card that it kept, that may be any which it laid down.
        maybe = {card for swap in now.exchanges if swap.seat and swap.kept in hidden for card in swap.hand}
        assert set(view.still_out) == hidden | maybe


@quick
@given(histories())
def test_a_card_that_would_head_the_trick_does(history):
    for before, after in pairwise(history):
        if is_play(card := after.moves[-1]):
            trick = after.trick if after.trick.plays else after.tricks[-1]
            assert before.view(before.to_move).would_head(card) == (trick.head.card == card)
