"""What is certain and what is possible at a turn, found by dealing out the hidden cards and playing on."""

from collections.abc import Iterable
from functools import cache

from alkort.cards import KIND, PACK, Card, highest, is_seven, strength
from alkort.rules import HAND_SIZE, side_of
from alkort.scoring import Result, result_of
from alkort.trick import Trick, beats
from alkort.view import View

_EASIEST_TO_PLACE = sorted(PACK, key=lambda card: (not is_seven(card), -PACK.index(card)))


class Oracle:
    def __init__(self, view: View) -> None:
        self.view, self.hand, self.seat, players = view, view.hand, view.seat, view.rules.players
        self.others = [(view.seat + step) % players for step in range(1, players)]
        self.later = self.others[: players - 1 - len(view.trick.plays)]
        self.head = view.trick.head.card if view.trick.plays else ""
        self.ours = bool(self.head) and self.is_ours(view.trick.head.seat)
        self.theirs = bool(self.head) and not self.ours
        self.takers = [card for card in view.hand if self.head and beats(card, self.head)]
        self.sides = {self.is_ours(seat) for seat in view.trick_winners}
        """True if this side has won a trick, and False if the other has."""
        self.gone = {play.card for play in view.plays}
        self.can_hold = cache(self._can_hold)

    def is_ours(self, seat: int) -> bool:
        return side_of(seat) == side_of(self.seat)

    def _can_hold(self, seat: int) -> set[Card]:
        return {card for card in PACK if card not in self.gone and self._can_deal(seat, card)}

    def _can_deal(self, holder: int, held: Card) -> bool:
        """Whether the other hands can be filled with `held` in the holder's. The lowest shown picks first."""
        view = self.view
        laid_down = {exchange.seat: exchange.hand for exchange in view.exchanges}
        hands = {
            seat: {play.card for play in view.plays if play.seat == seat} for seat in range(len(view.shown))
        }
        for seat, shown in enumerate(view.shown):
            hands[seat].update(view.hand if seat == self.seat else [shown] if shown else [])
        owned = [{*hand, *laid_down.get(seat, ())} for seat, hand in hands.items()]
        if any(held in cards for seat, cards in enumerate(owned) if seat != holder):
            return False
        hands[holder].add(held)
        taken = {held}.union(*owned)
        for seat in sorted(self.others, key=lambda seat: -PACK.index(view.shown[seat] or PACK[0])):
            hand, old = hands[seat], laid_down.get(seat, ())
            if old and hand.isdisjoint(old):
                hand.add(min(old, key=_EASIEST_TO_PLACE.index))
            hand.update([card for card in _EASIEST_TO_PLACE if card not in taken][: HAND_SIZE - len(hand)])
            taken |= hand
            if len(hand) != HAND_SIZE or len(hand.intersection(old)) > 1:
                return False
            if view.shown[seat] not in (None, highest(hand)):
                return False
        return True

    def beaters(self, card: Card, seats: Iterable[int] | None = None) -> set[Card]:
        """What the opponents among `seats`, by default those still to play, can hold that beats `card`."""
        opponents = (seat for seat in (self.later if seats is None else seats) if not self.is_ours(seat))
        return {held for seat in opponents for held in self.can_hold(seat) if beats(held, card)}

    def partner_has(self, card: Card) -> bool:
        """For certain, and with the turn still to come."""
        return card not in self.gone and any(
            self.is_ours(seat) and self.view.shown[seat] == card for seat in self.later
        )

    def heads(self, card: Card) -> bool:
        return not self.head or card in self.takers

    def holds(self, card: Card) -> bool:
        """Whether the card itself heads the trick, and no opponent can beat it."""
        return self.heads(card) and not self.beaters(card)

    def sure(self, card: Card) -> bool:
        """Whether the side takes the trick whatever the opponents hold, given the partner's shown card."""
        return self._wins(self.view.trick.after(self.seat, card), self.later, hopeful=False)

    def lost(self, card: Card) -> bool:
        return not self._wins(self.view.trick.after(self.seat, card), self.later, hopeful=True)

    def _wins(self, trick: Trick, seats: list[int], hopeful: bool) -> bool:
        if not seats:
            return self.is_ours(trick.head.seat)
        seat, ours = seats[0], self.is_ours(seats[0])
        cards = self.can_hold(seat) if ours == hopeful else filter(self.partner_has, PACK) if ours else ()
        kinds = {KIND[card]: card for card in cards if beats(card, trick.head.card)}
        tricks = [trick, *(trick.after(seat, card) for card in kinds.values())]
        return (any if ours else all)(self._wins(each, seats[1:], hopeful) for each in tricks)

    def ending(self, *won: bool) -> Result | None:
        """The result, if the round ends within these next tricks."""
        winners = [*self.view.trick_winners, *(self.seat if ours else self.others[0] for ours in won)]
        return next(filter(None, (result_of(winners[:count]) for count in range(len(winners) + 1))), None)

    def ends_as(self, won: bool) -> bool:
        """Whether winning this trick wins the round, or losing it loses the round."""
        result = self.ending(won)
        return result is not None and self.is_ours(result.side) == won

    def saves(self, card: Card, saved: Card) -> bool:
        """Whether a stronger ranked card stays in hand, for a trick that is bound to be played."""
        stronger = bool(strength(saved)) and KIND[saved] < KIND[card]
        return saved in self.hand and stronger and not self.ending(self.sure(card))

    def may_lead(self, card: Card, seven: Card) -> bool:
        """Whether, after throwing `card`, a trick can be won and the seven then led."""
        winners = [held for held in self.hand if held != card and beats(held, "QS")]
        later = bool(winners) and not self.ending(self.sure(card), True)
        return is_seven(seven) and seven in self.hand and seven != card and later

    def cashes(self, seven: Card) -> bool:
        return is_seven(seven) and seven in self.hand and not self.ending(True)
