"""What a view proves about the hidden hands, and fair draws among the deals that fit it.

>>> from alkort import Round, Rules
>>> from alkort.cards import PACK, highest
>>> view = Round.deal(Rules(players=2), PACK).view(0)
>>> highest(Knowledge(view).draw_hand(1, {}, SeededRandom(1))) == view.shown[1]
True
"""

from collections.abc import Mapping

from alkort.bots.exchange import best_to_keep
from alkort.cards import PACK, Card, is_seven
from alkort.randomness import SeededRandom
from alkort.rules import HAND_SIZE
from alkort.view import View


class Knowledge:
    """Hands here are the nine cards that a seat held at the opening lead, played or not, in no order."""

    def __init__(self, view: View) -> None:
        """The exchange must be settled."""
        seats = range(view.rules.players)
        laid_down = {exchange.seat: exchange.hand for exchange in view.exchanges}
        ceilings = [PACK.index(card) if card else -1 for card in view.shown]

        self.known = [_known_cards(view, seat) for seat in seats]
        """By seat, the cards that are certainly its own."""
        placed = set().union(*self.known, *laid_down.values())
        self.unseen = tuple(card for card in PACK if card not in placed)
        """The cards that are in the stock, or in hands that are hidden."""
        self.hidden_seats = sorted((seat for seat in seats if seat != view.seat), key=lambda s: -ceilings[s])
        """The most constrained first. Each may hold all that those before it may, so drawing in this order
        never fails and makes every deal equally likely."""

        self.possible: list[tuple[Card, ...]] = []
        """By seat, the unseen cards that its shown card allows."""
        self.keepable: list[tuple[Card, ...]] = []
        """By seat, the cards that it may have kept in an exchange, while that is still a secret."""
        for seat in seats:
            too_high = {card for card in PACK[: ceilings[seat] + 1] if not is_seven(card)}
            self.possible.append(tuple(card for card in self.unseen if card not in too_high))
            old_hand = laid_down.get(seat, ())
            secret = not any(card in old_hand for card in self.known[seat])
            self.keepable.append(tuple(card for card in old_hand if secret and card not in too_high))

    def draw_hand(
        self, seat: int, drawn: Mapping[int, tuple[Card, ...]], random: SeededRandom
    ) -> tuple[Card, ...]:
        """A hand for the next of `hidden_seats`, given those `drawn` for the seats before it."""
        taken = set().union(*drawn.values())
        pool = [card for card in self.possible[seat] if card not in taken]
        hand = list(self.known[seat])
        bits = random.bits()  # Nine cards use at most 46 of its 64 bits.
        if keepable := self.keepable[seat]:
            # Three times in four, an exchanger is taken to have kept the obvious card.
            bits, place = divmod(bits, 4 * len(keepable))
            hand.append(keepable[place] if place < len(keepable) else best_to_keep(keepable))
        while len(hand) < HAND_SIZE:
            bits, place = divmod(bits, len(pool))
            hand.append(pool.pop(place))
        return tuple(hand)


def _known_cards(view: View, seat: int) -> tuple[Card, ...]:
    cards = [play.card for play in view.plays if play.seat == seat]
    if seat == view.seat:
        return (*cards, *view.hand)
    if (shown := view.shown[seat]) and shown not in cards:
        cards.append(shown)
    return tuple(cards)
