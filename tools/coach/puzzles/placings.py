"""Every way that the hidden cards can lie. Cards of one kind behave alike, so a placing names kinds."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import comb
from typing import TypeAlias

from alkort.cards import KIND
from alkort.coach.deduction import may_hold
from alkort.round import Round
from alkort.view import View

Placing: TypeAlias = bytes
"""The kind of each card still held, seat after seat."""


class TooManyPlacings(Exception):
    pass


def placing_of(current: Round) -> Placing:
    return bytes(KIND[card] for hand in current.hands for card in hand)


def placings(view: View, limit: int) -> Counter[Placing]:
    """Each placing that fits the view, with the number of deals of real cards that give it."""
    if view.exchanges:
        raise ValueError("placings are not worked out for a round with an exchange")
    seats = range(view.rules.players)
    known = [view.hand if seat == view.seat else _shown(view, seat) for seat in seats]
    open_to = [() if seat == view.seat else may_hold(view, seat) for seat in seats]
    # Cards are interchangeable when they are of one kind and open to the same seats.
    lots = Counter(
        (KIND[card], tuple(card in cards for cards in open_to))
        for card in KIND
        if any(card in cards for cards in open_to) and not any(card in cards for cards in known)
    )
    kinds = [kind for kind, _ in lots]

    def draws(seat: int, left: tuple[int, ...]) -> Iterator[tuple[bytes, tuple[int, ...], int]]:
        fixed = bytes(KIND[card] for card in known[seat])
        takeable = tuple(count * is_open[seat] for count, (_, is_open) in zip(left, lots, strict=True))
        for drawn, ways in _draws(takeable, view.hand_size(seat) - len(fixed)):
            rest = list(left)
            for lot in drawn:
                rest[lot] -= 1
            yield fixed + bytes(kinds[lot] for lot in drawn), tuple(rest), ways

    partial = [(b"", tuple(lots.values()), 1)]
    for seat in seats:
        extended = []
        for hands, left, ways in partial:
            extended += [(hands + hand, rest, ways * more) for hand, rest, more in draws(seat, left)]
            if len(extended) > limit:
                raise TooManyPlacings(f"there are over {limit:,} placings")
        partial = extended
    found: Counter[Placing] = Counter()
    for hands, _, ways in partial:
        found[hands] += ways
    return found


def near_placings(current: Round, view: View) -> Counter[Placing]:
    """The real placing, and those that fit the view with one card taken from the stock instead."""
    held = [(seat, card) for seat, hand in enumerate(current.hands) for card in hand]
    hidden = [
        place for place, (seat, card) in enumerate(held) if seat != view.seat and card not in view.shown
    ]
    open_to = {seat: may_hold(view, seat) for seat, _ in held}
    real = placing_of(current)
    swapped = (
        real[:place] + bytes([KIND[card]]) + real[place + 1 :]
        for place, card in product(hidden, current.stock)
        if card in open_to[held[place][0]]
    )
    return Counter([real, *swapped])


def _shown(view: View, seat: int) -> tuple[str, ...]:
    card = view.still_shown.get(seat)
    return (card,) if card else ()


@cache
def _draws(lots: tuple[int, ...], count: int) -> list[tuple[tuple[int, ...], int]]:
    """Each draw of `count` cards from lots of these sizes: which lots, and in how many ways."""
    if not count or not lots:
        return [] if count else [((), 1)]
    last = len(lots) - 1
    return [
        (drawn + (last,) * taken, ways * comb(lots[last], taken))
        for taken in range(min(count, lots[last]) + 1)
        for drawn, ways in _draws(lots[:last], count - taken)
    ]
