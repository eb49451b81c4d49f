"""What a seat can tell for certain about the other hands, as the trick stands."""

from functools import lru_cache

from alkort.bots.knowledge import Knowledge
from alkort.cards import Card
from alkort.rules import HAND_SIZE, side_of
from alkort.trick import beats
from alkort.view import View


@lru_cache(maxsize=8)
def may_hold(view: View, seat: int) -> frozenset[Card]:
    """Another seat holds no card but these."""
    knowledge = Knowledge(view)
    cards = set(knowledge.known[seat])
    if len(cards) < HAND_SIZE:
        cards.update(knowledge.possible[seat], knowledge.keepable[seat])
    return frozenset(cards - {play.card for play in view.plays})


def still_to_play(view: View) -> tuple[int, ...]:
    """The seats that follow this one to the trick."""
    return view.rules.clockwise_from(view.seat)[1 : view.rules.players - len(view.trick.plays)]


def threats_to(view: View, head: Card) -> frozenset[Card]:
    """The cards that an opponent still to play might beat `head` with."""
    opponents = (seat for seat in still_to_play(view) if side_of(seat) != side_of(view.seat))
    return frozenset(card for seat in opponents for card in may_hold(view, seat) if beats(card, head))
