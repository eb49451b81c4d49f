"""Who takes a trick, and why."""

from enum import Enum
from typing import NamedTuple

from alkort.cards import KIND, Card, Kind

_RUBBISH_TAKERS = {(Kind.TWO, Kind.KING), (Kind.TWO, Kind.QUEEN), (Kind.THREE, Kind.QUEEN)}


class Reason(Enum):
    """Why a card heads a trick."""

    LED_SEVEN = "a led seven can't be beaten"
    STRONGEST = "the strongest ranked card"
    FIRST_OF_EQUALS = "the earliest of equally strong cards"
    TAKES_KING = "the first 2 on a led king"
    TAKES_QUEEN = "the first 2 or 3 on a led queen"
    LED_UNBEATEN = "nothing beat the card that was led"


def beats(card: Card, head: Card) -> bool:
    """Whether `card` takes over a trick that `head` is winning.

    A seven, king or queen heads a trick only by being led, so the head alone settles it.

    >>> beats("4C", "AS"), beats("2S", "KS"), beats("7S", "QS"), beats("KD", "7S")
    (True, True, False, False)
    """
    mine, theirs = KIND[card], KIND[head]
    if theirs is Kind.SEVEN:
        return False
    if mine <= Kind.LOW_EIGHT:
        return mine < theirs
    return (mine, theirs) in _RUBBISH_TAKERS


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    """The plays to one trick so far, in order."""

    plays: tuple[Play, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.plays)

    @property
    def head(self) -> Play:
        """The play that is winning. The trick must have been led."""
        head = self.plays[0]
        for play in self.plays[1:]:
            if beats(play.card, head.card):
                head = play
        return head

    @property
    def reason(self) -> Reason:
        head = self.head
        kind = KIND[head.card]
        if kind is Kind.SEVEN:
            return Reason.LED_SEVEN
        if kind <= Kind.LOW_EIGHT:
            tied = any(KIND[play.card] is kind for play in self.plays if play != head)
            return Reason.FIRST_OF_EQUALS if tied else Reason.STRONGEST
        if head == self.plays[0]:
            return Reason.LED_UNBEATEN
        return Reason.TAKES_KING if KIND[self.plays[0].card] is Kind.KING else Reason.TAKES_QUEEN

    def after(self, seat: int, card: Card) -> "Trick":
        return Trick((*self.plays, Play(seat, card)))
