"""The moves that a good player would consider. Every level from club up chooses among these alone.

They leave out what is wasteful or looks it: any discard but the least useful, a dearer card where a
cheaper one is sure to win, overtaking partner for nothing, putting off a trick that settles the round.
That also leaves no spare choices in which a network could hide signals to its partner.
"""

from alkort.bots.kinds import (
    CHEAPEST_FIRST,
    KIND_OF,
    KINDS,
    PLAIN,
    RANKED_CHEAPEST_FIRST,
    RUBBISH,
    SEVEN,
    TAKERS,
)
from alkort.bots.position import Position
from alkort.cards import Card
from alkort.scoring import TRICKS_TO_WIN

_ONE_SHORT = TRICKS_TO_WIN - 1
_RUBBISH_KINDS = tuple(kind for kind in CHEAPEST_FIRST if kind >= RUBBISH)
_LOSERS = tuple(
    tuple(kind for kind in CHEAPEST_FIRST if kind != SEVEN and kind not in TAKERS[best])
    for best in range(KINDS)
)


def card_of_kind(hand: tuple[Card, ...], kind: int) -> Card:
    """The first in the order of showing, so that a shown card goes before its hidden equals."""
    return next(card for card in hand if KIND_OF[card] == kind)


def sensible_kinds(position: Position) -> list[int]:
    """One or more kinds for the mover to play, the most natural first."""
    hand, side = position.hands[position.mover], position.mover % 2
    closing = position.tricks[side] == _ONE_SHORT and position.tricks[1 - side] > 0
    if not position.in_trick:
        return _leads(position, hand, closing)
    danger = position.danger()
    winners = _winners(hand, position.best, danger)
    if not winners:
        return _discards(hand, position.best)
    sure = winners[-1] <= danger
    if position.partner_heads():
        discards, safe = _discards(hand, position.best), position.best <= danger
        wants_lead = hand[SEVEN] and not closing
        if safe and discards and not wants_lead:
            return discards
        return winners[-1:] if closing and sure and not safe else discards + winners
    last = position.in_trick == position.players - 1
    if sure and (closing or (last and max(position.tricks) >= _ONE_SHORT)):
        return winners[-1:]
    return winners + _discards(hand, position.best)


def _leads(position: Position, hand: list[int], closing: bool) -> list[int]:
    leads = [SEVEN] if hand[SEVEN] and not position.seven_is_barred() else []
    ranked = [kind for kind in RANKED_CHEAPEST_FIRST if hand[kind]]
    if closing:
        danger = position.danger()
        if sure := leads + [kind for kind in ranked if kind <= danger]:
            return sure[:1]
    for kind in _RUBBISH_KINDS:
        if hand[kind]:
            leads.append(kind)
            if kind <= PLAIN:  # Once led, 2s and 3s are like plain rubbish.
                break
    return leads + ranked


def _winners(hand: list[int], best: int, danger: int) -> list[int]:
    """The kinds that would head the trick, from the cheapest to the first that is sure to keep it."""
    winners = []
    for kind in TAKERS[best]:
        if hand[kind]:
            winners.append(kind)
            if kind <= danger:
                break
    return winners


def _discards(hand: list[int], best: int) -> list[int]:
    """The least useful rubbish; without any, the weakest ranked card or a seven."""
    sevens = [SEVEN] if hand[SEVEN] else []
    for kind in _LOSERS[best]:
        if hand[kind]:
            return [kind] if kind >= RUBBISH else [kind, *sevens]
    return sevens
