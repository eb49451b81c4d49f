"""One round, from the deal to the score, with every card known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from alkort.cards import KIND, PACK, Card, by_strength, highest, may_exchange
from alkort.moves import PASS, Exchange, IllegalMove, Move, Violation, card_of, moves_of, violation_by
from alkort.rules import DRAW_SIZE, HAND_SIZE, Rules, check_rules
from alkort.scoring import Result, result_of
from alkort.trick import Trick
from alkort.view import View

PACKET_SIZE = 3


@dataclass(frozen=True, slots=True)
class Round:
    """Make one with `Round.deal`. The first four fields decide all the others."""

    rules: Rules
    dealer: int
    deck: tuple[Card, ...]
    moves: tuple[Move, ...]
    hands: tuple[tuple[Card, ...], ...] = field(repr=False)
    stock: tuple[Card, ...] = field(repr=False)
    to_ask: tuple[int, ...] = field(repr=False)
    """The seats still to be offered the exchange, the next one first."""
    exchanges: tuple[Exchange, ...] = field(default=(), repr=False)
    shown: tuple[Card, ...] = field(default=(), repr=False)
    tricks: tuple[Trick, ...] = field(default=(), repr=False)
    trick: Trick = field(default=Trick(), repr=False)
    trick_winners: tuple[int, ...] = field(default=(), repr=False)
    result: Result | None = field(default=None, repr=False)

    @classmethod
    def deal(cls, rules: Rules, deck: Iterable[Card], dealer: int = 0) -> "Round":
        """Deal from the 44 card names, top first and already cut."""
        check_rules(rules)
        rules.check_seat(dealer, "dealer")
        cards = checked_deck(deck)
        order = rules.clockwise_from(rules.left_of(dealer))
        hands = tuple(
            by_strength(cards[place] for place in places_dealt_to(seat, rules, dealer))
            for seat in range(rules.players)
        )
        to_ask = tuple(seat for seat in order if may_exchange(hands[seat]))
        stock = cards[HAND_SIZE * rules.players :]
        return cls(rules, dealer, cards, (), hands, stock, to_ask)._shown_if_settled()

    @property
    def exchanging(self) -> bool:
        return bool(self.to_ask)

    @property
    def to_move(self) -> int | None:
        if self.result:
            return None
        if self.to_ask:
            return self.to_ask[0]
        if self.trick.plays:
            return self.rules.left_of(self.trick.plays[-1].seat)
        return self.trick_winners[-1] if self.tricks else self.rules.left_of(self.dealer)

    @property
    def points(self) -> tuple[int, int] | None:
        return self.result.by_side if self.result else None

    def legal_moves(self) -> tuple[Move, ...]:
        if (seat := self.to_move) is None:
            return ()
        opening = not (self.tricks or self.trick.plays)
        return moves_of(self.hands[seat], self.rules, exchanging=self.exchanging, opening=opening)

    def after(self, move: Move) -> "Round":
        """The round once the seat to move has made `move`. Raises `IllegalMove` with the rule broken."""
        if (seat := self.to_move) is None:
            raise IllegalMove(move, Violation.ROUND_OVER)
        if move not in self.legal_moves():
            raise IllegalMove(move, violation_by(move, self.hands[seat], exchanging=self.exchanging))
        return self._after_answer(seat, move) if self.exchanging else self._after_play(seat, move)

    def after_all(self, moves: Iterable[Move]) -> "Round":
        current = self
        for move in moves:
            current = current.after(move)
        return current

    def rewound(self, move_count: int) -> "Round":
        """This round as it stood after its first `move_count` moves."""
        return Round.deal(self.rules, self.deck, self.dealer).after_all(self.moves[:move_count])

    def view(self, seat: int) -> View:
        """All that `seat` may know, and nothing more."""
        rules = self.rules
        rules.check_seat(seat)
        shown: tuple[Card | None, ...] = self.shown
        if rules.reveal != "table":
            shown = tuple(card if rules.shows(owner, seat) else None for owner, card in enumerate(shown))
        asked_in_secret = self.exchanging and self.to_move != seat
        return View(
            rules=rules,
            seat=seat,
            dealer=self.dealer,
            hand=self.hands[seat],
            to_move=None if asked_in_secret else self.to_move,
            exchanges=tuple(e if e.seat == seat else e._replace(kept=None) for e in self.exchanges),
            shown=shown,
            tricks=self.tricks,
            trick=self.trick,
        )

    def _after_answer(self, seat: int, move: Move) -> "Round":
        answered = replace(self, moves=(*self.moves, move), to_ask=self.to_ask[1:])
        if move != PASS:
            drawn, stock = self.stock[:DRAW_SIZE], self.stock[DRAW_SIZE:]
            answered = replace(
                answered,
                hands=self._hands_with(seat, by_strength((card_of(move), *drawn))),
                stock=stock,
                to_ask=answered.to_ask if len(stock) >= DRAW_SIZE else (),
                exchanges=(*self.exchanges, Exchange(seat, self.hands[seat], card_of(move))),
            )
        return answered._shown_if_settled()

    def _shown_if_settled(self) -> "Round":
        return self if self.exchanging else replace(self, shown=tuple(map(highest, self.hands)))

    def _after_play(self, seat: int, card: Card) -> "Round":
        moves = (*self.moves, card)
        hands = self._hands_with(seat, tuple(held for held in self.hands[seat] if held != card))
        trick = self.trick.after(seat, card)
        if len(trick.plays) < self.rules.players:
            return replace(self, moves=moves, hands=hands, trick=trick)
        winners = (*self.trick_winners, trick.head.seat)
        return replace(
            self,
            moves=moves,
            hands=hands,
            tricks=(*self.tricks, trick),
            trick=Trick(),
            trick_winners=winners,
            result=result_of(winners),
        )

    def _hands_with(self, seat: int, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])


def places_dealt_to(seat: int, rules: Rules, dealer: int) -> list[int]:
    """Where in the deck the seat's nine cards lie."""
    turn = (seat - rules.left_of(dealer)) % rules.players
    dealt = range(HAND_SIZE * rules.players)
    return [place for place in dealt if place // PACKET_SIZE % rules.players == turn]


def deck_dealing(hands: Sequence[Sequence[Card]], dealer: int, stock: Sequence[Card] = ()) -> list[Card]:
    """The deck that deals each seat its nine cards, with those cards on top of the stock."""
    places = (
        place for seat in range(len(hands)) for place in places_dealt_to(seat, Rules(len(hands)), dealer)
    )
    deck = [card for _place, card in sorted(zip(places, chain(*hands), strict=True))] + list(stock)
    return deck + [card for card in PACK if card not in deck]


def checked_deck(deck: Iterable[Card]) -> tuple[Card, ...]:
    """The deck as a tuple, if it holds each of the 44 cards once. Else a `ValueError` says what is wrong."""
    if isinstance(deck, str | bytes | set | frozenset) or not isinstance(deck, Iterable):
        raise ValueError(f"a deck is a sequence of 44 card names, not a value of type {type(deck).__name__}")
    cards = tuple(deck)
    seen: set[Card] = set()
    for card in cards:
        if not isinstance(card, str) or card not in KIND:
            raise ValueError(f"the deck holds {card!r}, which is not a card of the 44-card pack")
        if card in seen:
            raise ValueError(f"the deck holds {card} twice")
        seen.add(card)
    if missing := [card for card in PACK if card not in seen]:
        raise ValueError(f"the deck has {len(cards)} cards, not 44: it lacks {' '.join(missing)}")
    return cards
