"""The 44 cards and their ranking."""

from collections.abc import Iterable
from enum import IntEnum
from typing import TypeAlias

Card: TypeAlias = str


class Kind(IntEnum):
    """Cards of one kind behave alike in every trick. Among the ranked kinds, a lower value is stronger."""

    OLD_MAN = 0
    TWO_OF_HEARTS = 1
    FOUR_OF_CLUBS = 2
    EIGHT_OF_SPADES = 3
    FAT_NINE = 4
    LEAN_NINE = 5
    ACE = 6
    JACK = 7
    SIX = 8
    LOW_EIGHT = 9
    SEVEN = 10
    TWO = 11
    THREE = 12
    PLAIN = 13
    KING = 14
    QUEEN = 15


CARDS_OF_KIND: dict[Kind, tuple[Card, ...]] = {
    Kind.OLD_MAN: ("KD",),
    Kind.TWO_OF_HEARTS: ("2H",),
    Kind.FOUR_OF_CLUBS: ("4C",),
    Kind.EIGHT_OF_SPADES: ("8S",),
    Kind.FAT_NINE: ("9H",),
    Kind.LEAN_NINE: ("9D",),
    Kind.ACE: ("AS", "AH", "AD", "AC"),
    Kind.JACK: ("JS", "JH", "JD", "JC"),
    Kind.SIX: ("6S", "6H", "6D", "6C"),
    Kind.LOW_EIGHT: ("8H", "8D", "8C"),
    Kind.SEVEN: ("7S", "7H", "7D", "7C"),
    Kind.TWO: ("2S", "2D", "2C"),
    Kind.THREE: ("3S", "3H", "3D", "3C"),
    Kind.PLAIN: ("4S", "4H", "4D", "9S", "9C"),
    Kind.KING: ("KS", "KH", "KC"),
    Kind.QUEEN: ("QS", "QH", "QD", "QC"),
}
KIND: dict[Card, Kind] = {card: kind for kind, cards in CARDS_OF_KIND.items() for card in cards}

# Highest first, in the order that decides which card is shown. Seeded deals shuffle it, so it never changes.
PACK: tuple[Card, ...] = tuple(KIND)
_PLACE = {card: place for place, card in enumerate(PACK)}


def strength(card: Card) -> int | None:
    """From 1, the king of diamonds, to 10, the low eights. Sevens and rubbish have none.

    >>> strength("KD"), strength("AS"), strength("KS")
    (1, 7, None)
    """
    return KIND[card] + 1 if KIND[card] <= Kind.LOW_EIGHT else None


def is_top(card: Card) -> bool:
    return KIND[card] <= Kind.LEAN_NINE


def is_seven(card: Card) -> bool:
    return KIND[card] is Kind.SEVEN


def is_rubbish(card: Card) -> bool:
    return KIND[card] > Kind.SEVEN


def by_strength(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Ranked cards from the strongest, then sevens, then rubbish."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def highest(hand: Iterable[Card]) -> Card:
    """The card that a hand shows, which is never a seven.

    >>> highest(["7S", "QH", "3C"])
    '3C'
    """
    return next(card for card in by_strength(hand) if not is_seven(card))


def may_exchange(hand: Iterable[Card]) -> bool:
    """Whether nothing in the hand beats a led low eight."""
    return all(KIND[card] >= Kind.LOW_EIGHT for card in hand)
