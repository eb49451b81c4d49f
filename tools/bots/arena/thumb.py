"""A fixed rule of thumb that counts no cards: a yardstick. No network is trained on it."""

from alkort.bots.exchange import exchange_move
from alkort.cards import KIND, Card, Kind, by_strength, is_seven, is_top
from alkort.moves import Move
from alkort.rules import side_of
from alkort.trick import beats
from alkort.view import View


def thumb(view: View, seed: int) -> Move:
    if view.exchanging:
        return exchange_move(view.hand)
    cards = by_strength(view.legal_moves())
    return _follow(view, cards) if view.trick.plays else _lead(view, cards)


def _lead(view: View, cards: tuple[Card, ...]) -> Card:
    """A seven; else the cheapest top card that no opponent has shown a better one than; else a spare card."""
    gone = {(play.seat, KIND[play.card]) for play in view.plays}
    threats = [
        KIND[card]
        for seat, card in enumerate(view.shown)
        if card and side_of(seat) != side_of(view.seat) and (seat, KIND[card]) not in gone
    ]
    safe = [card for card in cards if is_top(card) and all(KIND[card] <= threat for threat in threats)]
    return next(filter(is_seven, cards), safe[-1] if safe else _spare(cards))


def _follow(view: View, cards: tuple[Card, ...]) -> Card:
    """Win cheaply, but with an ace or better if others follow. Leave partner a trick that looks safe."""
    head, is_last = view.trick.head, len(view.trick.plays) == view.rules.players - 1
    partner_heads = side_of(head.seat) == side_of(view.seat)
    winners = [card for card in cards if beats(card, head.card)]
    if not winners or (partner_heads and (is_last or KIND[head.card] <= Kind.ACE)):
        return _spare(cards)
    if enough := [card for card in winners if is_last or KIND[card] <= Kind.ACE]:
        return enough[-1]
    return _spare(cards) if partner_heads else winners[0]


def _spare(cards: tuple[Card, ...]) -> Card:
    """The weakest, with a seven valued between a six and a jack."""
    return max(cards, key=lambda card: Kind.JACK + 0.5 if is_seven(card) else KIND[card])
