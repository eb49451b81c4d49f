"""Each reason is checked against the real hands, which the hint never saw."""

from dataclasses import replace
from itertools import product

import pytest

from alkort import Round, Rules
from alkort.bots import choose
from alkort.cards import KIND, Kind, highest, is_rubbish, is_seven, may_exchange, strength
from alkort.coach.hints import hint
from alkort.coach.reasons import Ground, reason_for
from alkort.match import seeded_deck
from alkort.moves import PASS, card_of
from alkort.randomness import SeededRandom
from alkort.rules import REVEALS
from alkort.scoring import result_of
from alkort.steps import finish
from alkort.trick import beats
from alkort.words.cards import label
from tests.positions import HOPELESS, dealt


class Facts:
    def __init__(self, current, move, reason):
        self.current, self.move, self.card, self.other = current, move, reason.card, reason.other
        self.seat = seat = current.to_move
        self.hand = current.hands[seat]
        self.head = current.trick.head.card if current.trick.plays else None
        self.ours = bool(self.head) and (current.trick.head.seat - seat) % 2 == 0
        self.later = [
            (seat + step) % len(current.hands)
            for step in range(1, len(current.hands) - len(current.trick.plays))
        ]
        self.takers = [held for held in self.hand if self.head and beats(held, self.head)]
        self.takes = self.card in self.takers
        self.partners = current.hands[(seat + 2) % 4] if (seat + 2) % 4 in self.later[1:] else ()

    def safe(self, card):
        opponents = self.later[::2]
        return not any(beats(held, card) for seat in opponents for held in self.current.hands[seat])

    @property
    def holds_other_seven(self):
        return self.other in self.hand and is_seven(self.other) and self.other != self.card

    @property
    def saves_other(self):
        return self.other in self.hand and beats(self.other, self.card)

    @property
    def wins_round(self):
        result = result_of((*self.current.trick_winners, self.seat))
        return result and result.side == self.seat % 2


CLAIMS = {
    Ground.EXCHANGE_WITH_SEVEN: lambda f: f.move == f"keep:{f.card}" and is_seven(f.card),
    Ground.EXCHANGE: lambda f: f.move == f"keep:{f.card}" and may_exchange(f.hand),
    Ground.STAY_FOR_SEVENS: lambda f: f.move == PASS and is_seven(f.card) and f.holds_other_seven,
    Ground.STAY: lambda f: f.move == PASS and (is_seven(f.card) or f.card == highest(f.hand)),
    Ground.NO_CHOICE: lambda f: {KIND[card] for card in f.current.legal_moves()} == {KIND[f.card]},
    Ground.LEAD_SEVEN: lambda f: not f.head and is_seven(f.card),
    Ground.LEAD_SURE: lambda f: not f.head and f.safe(f.card),
    Ground.LEAD_TO_PARTNER: lambda f: not f.head and f.other in f.partners and f.safe(f.other),
    Ground.LEAD_TO_DRAW: lambda f: not f.head and f.other in f.current.shown and not f.safe(f.card),
    Ground.LEAD_RANKED: lambda f: not f.head and strength(f.card),
    Ground.LEAD_SAFE_RUBBISH: lambda f: (
        f.other in f.hand and beats("2S", f.other) and not beats("2S", f.card)
    ),
    Ground.LEAD_LOW: lambda f: not f.head and is_rubbish(f.card) and f.saves_other,
    Ground.LEAD_RUBBISH: lambda f: not f.head and is_rubbish(f.card) and not any(map(strength, f.hand)),
    Ground.TAKE_COURT: lambda f: f.takes and is_rubbish(f.card) and f.other == f.current.trick.cards[0],
    Ground.TAKE_ROUND: lambda f: f.takes and f.safe(f.card) and f.wins_round,
    Ground.TAKE_FOR_SEVEN: lambda f: f.takes and f.safe(f.card) and f.holds_other_seven,
    Ground.TAKE_TO_BREAK: lambda f: (
        f.takes and f.safe(f.card) and {seat % 2 for seat in f.current.trick_winners} == {1 - f.seat % 2}
    ),
    Ground.TAKE_CHEAPLY: lambda f: f.takes and f.safe(f.card) and f.saves_other,
    Ground.TAKE: lambda f: f.takes and f.safe(f.card) and f.other == f.head,
    Ground.CONTEST_CHEAPLY: lambda f: KIND[f.takers[-1]] is KIND[f.card] and f.other == f.head,
    Ground.CONTEST_HIGH: lambda f: f.takes and f.later and f.other in f.takers and beats(f.card, f.other),
    Ground.OVERTAKE_FOR_SEVEN: lambda f: f.ours and f.takes and f.holds_other_seven,
    Ground.OVERTAKE_TO_GUARD: lambda f: f.ours and f.takes and f.later and f.other == f.head,
    Ground.OVERTAKE_FOR_LEAD: lambda f: f.ours and f.takes and f.other == f.head,
    Ground.LEAVE_SURE: lambda f: f.ours and not f.takes and f.other == f.head and f.safe(f.head),
    Ground.LEAVE: lambda f: f.ours and not f.takes and f.other == f.head,
    Ground.LEAVE_TO_SHOWN: lambda f: not f.takes and f.other in f.partners and beats(f.other, f.head),
    Ground.DUCK: lambda f: not f.ours and not f.takes and f.other == f.takers[-1],
    Ground.THROW_SEVEN: lambda f: (
        not f.takers and is_seven(f.card) and f.other in f.hand and strength(f.other)
    ),
    Ground.THROW_AND_KEEP_SEVEN: lambda f: f.head and not f.takers and f.holds_other_seven,
    Ground.THROW_COURT: lambda f: (
        not f.takers and f.other == f.head and KIND[f.card] in (Kind.KING, Kind.QUEEN)
    ),
    Ground.THROW_WEAKEST: lambda f: not f.takers and f.other == f.head and beats(f.hand[0], f.card),
    Ground.THROW: lambda f: not f.takers and f.other == f.head,
}


def random_positions():
    random = SeededRandom(1)
    starts = [dealt({0: HOPELESS}), dealt({1: "7S 7H 2S 3S 4S 9S KS QS QH"}, players=2)] * 5
    for players, reveal, index in product((2, 4), REVEALS, range(25)):
        starts.append(Round.deal(Rules(players, reveal, index % 5 == 0), seeded_deck(reveal, index)))
    for current in starts:
        while moves := current.legal_moves():
            yield current
            current = current.after(moves[random.below(len(moves))])


def test_every_reason_for_every_legal_move_is_true_and_names_the_card():
    met = set()
    for current in random_positions():
        view = current.view(current.to_move)
        for move in current.legal_moves():
            reason = reason_for(view, move)
            met.add(reason.ground)
            assert CLAIMS[reason.ground](Facts(current, move, reason)), (reason, current)
            assert reason.card in view.hand
            assert move in (PASS, reason.card, f"keep:{reason.card}")
            assert label(reason.card) in reason.sentence
            assert ("{other}" in reason.ground.value) == (reason.other is not None)
    assert met == set(Ground)


def test_a_shown_card_limits_what_an_opponent_can_hold():
    hands = {0: "8S AS JS 6S 8H 2S 3S 4S QS", 1: "9H AH JH 6H 8D 2D 3H 4H QH"}
    assert reason_for(dealt(hands, players=2).view(0), "8S").ground is Ground.LEAD_SURE
    assert reason_for(dealt(hands, players=2, reveal="none").view(0), "8S").ground is Ground.LEAD_RANKED


@pytest.mark.parametrize("current", [dealt({}).after("KD"), dealt({0: HOPELESS})], ids=["play", "exchange"])
def test_a_hint_is_the_masters_move_with_a_sentence_that_names_it(current):
    view = replace(current.view(current.to_move), needs=(5, 5))
    given = finish(hint(view, 7))
    assert given.move == choose(view, "master", 7)
    assert given.move == PASS or label(card_of(given.move)) in given.advice.sentence
