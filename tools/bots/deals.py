"""Deals that fit a view, all equally likely. The bots weigh theirs by the play instead."""

from alkort.bots.knowledge import Knowledge
from alkort.cards import Card
from alkort.randomness import SeededRandom


def draw_hands(knowledge: Knowledge, random: SeededRandom) -> dict[int, tuple[Card, ...]]:
    """A hand for each hidden seat."""
    drawn: dict[int, tuple[Card, ...]] = {}
    for seat in knowledge.hidden_seats:
        drawn[seat] = knowledge.draw_hand(seat, drawn, random)
    return drawn
