"""Exact search of an ending with all hands open, in every placing at once.

A set of placings is an integer with one bit for each. The search plays places in hands, not cards, and asks
in which placings one place beats another. So it walks the game tree once, however many placings there are.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import TypeAlias

from alkort.cards import CARDS_OF_KIND, Card, Kind
from alkort.rules import side_of
from alkort.scoring import result_of
from alkort.trick import beats
from alkort.view import View
from tools.coach.puzzles.placings import Placing

PlacingSet: TypeAlias = int
Sides: TypeAlias = tuple[int, ...]
"""The side that won each trick."""

_BEATS = {
    (one, other) for one, other in product(Kind, Kind) if beats(*(CARDS_OF_KIND[k][0] for k in (one, other)))
}


class Search:
    """The choices of the seat to move in `view`, for its side."""

    def __init__(self, view: View, placings: Sequence[Placing]) -> None:
        self._view = view
        self.everywhere: PlacingSet = (1 << len(placings)) - 1
        seats = range(view.rules.players)
        self._seat_at = [seat for seat in seats for _ in range(view.hand_size(seat))]
        self._held = frozenset(range(len(self._seat_at)))
        # The first placing is the lowest bit, which is the last digit.
        rows, width = b"".join(reversed(placings)), len(self._seat_at)
        self._holds = [_sets_by_kind(rows[place::width]) for place in range(width)]
        self._head: int | None = None
        if view.trick.plays:
            head = view.trick.head
            self._head = width
            self._seat_at.append(head.seat)
            self._holds.append({kind: self.everywhere for kind in Kind if head.card in CARDS_OF_KIND[kind]})
        self._beats = cache(self._find_beats)
        self._reaches = cache(self._search)
        self._sides = tuple(map(side_of, view.trick_winners))
        self.goals = sorted(self._outcomes(self._sides))

    def reaches(self, card: Card, goal: int) -> PlacingSet:
        """Where playing `card` is worth at least `goal` net points, with best play all round after it."""
        view = self._view
        place = self._seat_at.index(view.seat) + view.hand.index(card)
        return self._after(self._held, place, self._head, self._sides, goal)

    def falls_short(self) -> dict[Card, PlacingSet]:
        """For each legal card, where some other card does better."""
        short = dict.fromkeys(self._view.legal_moves(), 0)
        for goal in self.goals[1:]:
            reached = {card: self.reaches(card, goal) for card in short}
            for card, other in product(short, short):
                short[card] |= reached[other] & ~reached[card]
        return short

    def _search(
        self, held: frozenset[int], seat: int, head: int | None, sides: Sides, goal: int
    ) -> PlacingSet:
        ours = side_of(seat) == side_of(self._view.seat)
        reached, settled = (0, self.everywhere) if ours else (self.everywhere, 0)
        for place in held:
            if self._seat_at[place] == seat and reached != settled:
                after = self._after(held, place, head, sides, goal)
                reached = reached | after if ours else reached & after
        return reached

    def _after(
        self, held: frozenset[int], place: int, head: int | None, sides: Sides, goal: int
    ) -> PlacingSet:
        held, seat = held - {place}, self._seat_at[place]
        takes = self.everywhere if head is None else self._beats(place, head)
        reached = takes and takes & self._go_on(held, seat, place, sides, goal)
        if head is not None and takes != self.everywhere:
            reached |= ~takes & self._go_on(held, seat, head, sides, goal)
        return reached

    def _go_on(self, held: frozenset[int], played: int, head: int, sides: Sides, goal: int) -> PlacingSet:
        rules = self._view.rules
        if len(held) % rules.players:
            return self._reaches(held, rules.left_of(played), head, sides, goal)
        winner = self._seat_at[head]
        sides = (*sides, side_of(winner))
        outcomes = self._outcomes(sides)
        if min(outcomes) >= goal or max(outcomes) < goal:
            return self.everywhere if min(outcomes) >= goal else 0
        # In a round that goes on, the order of the tricks no longer matters.
        return self._reaches(held, winner, None, tuple(sorted(sides)), goal)

    def _find_beats(self, place: int, head: int) -> PlacingSet:
        found = 0
        for pair in _BEATS.intersection(product(self._holds[place], self._holds[head])):
            found |= self._holds[place][pair[0]] & self._holds[head][pair[1]]
        return found

    def _outcomes(self, sides: Sides) -> frozenset[int]:
        return _outcomes(sides, side_of(self._view.seat))


@cache
def _outcomes(sides: Sides, side: int) -> frozenset[int]:
    """The net points that `side` can still end with."""
    if result := result_of(sides):
        return frozenset([result.points if result.side == side else -result.points])
    return _outcomes((*sides, 0), side) | _outcomes((*sides, 1), side)


def _sets_by_kind(column: bytes) -> dict[Kind, PlacingSet]:
    def digits(kind: int) -> bytes:
        return column.translate(b"0" * kind + b"1" + b"0" * (255 - kind))

    return {Kind(kind): int(digits(kind), 2) for kind in set(column)}
