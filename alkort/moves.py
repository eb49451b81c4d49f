"""What a move is called, which ones a hand may make, and why the others are refused."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from alkort.cards import KIND, Card, is_seven
from alkort.rules import Rules

Move: TypeAlias = str

PASS: Move = "pass"
_KEEP = "keep:"


def keep(card: Card) -> Move:
    return _KEEP + card


def card_of(move: Move) -> Card:
    """The card that a move plays or keeps."""
    return move.removeprefix(_KEEP)


def is_play(move: Move) -> bool:
    return move in KIND


class Exchange(NamedTuple):
    """A hand shown to everyone and swapped for the stock. `kept` is None in another seat's view."""

    seat: int
    hand: tuple[Card, ...]
    kept: Card | None


class Violation(Enum):
    """The rule that a move breaks."""

    UNKNOWN_MOVE = "a move is a card of the 44-card pack, 'keep:' and a card, or 'pass'"
    ROUND_OVER = "the round is over"
    EXCHANGE_PENDING = "the exchange must be settled first, with 'keep:' and a card, or 'pass'"
    NO_EXCHANGE = "no exchange is on offer, so a card must be played"
    NOT_IN_HAND = "that card is not in the hand of the player to move"
    OPENING_SEVEN = "a seven may not be led until a trick has been won"


class IllegalMove(ValueError):
    def __init__(self, move: object, violation: Violation) -> None:
        super().__init__(move, violation)
        self.move = move
        self.violation = violation

    def __str__(self) -> str:
        return f"{self.move!r} is illegal: {self.violation.value}"


def moves_of(hand: tuple[Card, ...], rules: Rules, *, exchanging: bool, opening: bool) -> tuple[Move, ...]:
    """The legal moves of the hand whose turn it is. `opening` means that no card has been played."""
    if exchanging:
        return (*map(keep, hand), PASS)
    if opening and not rules.opening_seven:
        return tuple(card for card in hand if not is_seven(card))
    return hand


def violation_by(move: object, hand: tuple[Card, ...], *, exchanging: bool) -> Violation:
    """Why a move that `moves_of` leaves out is refused."""
    if not isinstance(move, str) or not (move == PASS or card_of(move) in KIND):
        return Violation.UNKNOWN_MOVE
    if is_play(move) == exchanging:
        return Violation.EXCHANGE_PENDING if exchanging else Violation.NO_EXCHANGE
    return Violation.OPENING_SEVEN if card_of(move) in hand else Violation.NOT_IN_HAND
