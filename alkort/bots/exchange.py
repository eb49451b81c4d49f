"""The exchange, which every level settles at once: a pause would tell the others that it was on offer."""

from collections.abc import Iterable

from alkort.cards import Card, by_strength, is_seven
from alkort.moves import Move, keep


def best_to_keep(cards: Iterable[Card]) -> Card:
    """A seven, which is a sure trick once the new cards have won the lead; failing that, the best card."""
    ordered = by_strength(cards)
    return next(filter(is_seven, ordered), ordered[0])


def exchange_move(hand: tuple[Card, ...]) -> Move:
    return keep(best_to_keep(hand))
