"""Whether a round's score is settled, as far as one seat can tell."""

from collections.abc import Iterator
from typing import NamedTuple

from alkort.cards import KIND, Card
from alkort.coach.deduction import may_hold
from alkort.rules import HAND_SIZE, side_of
from alkort.scoring import Result, result_of
from alkort.steps import Steps
from alkort.trick import Play, beats
from alkort.view import View

MOST_POSITIONS = 4000
_POSITIONS_A_STEP = 40


class _Position(NamedTuple):
    sides: tuple[int, ...]
    """Who took each trick."""
    seat: int
    plays: int
    """To the current trick."""
    head: Play | None
    known: tuple[frozenset[Card], ...]
    """By seat, the cards that it is sure to hold."""
    spent: frozenset[Card]


def foregone_result(view: View) -> Steps[Result | None]:
    """The result, if every way of playing on gives it whatever the hidden cards. It is the seat's turn.

    A hidden card is counted as gone only when it takes a trick. That allows more than can really happen, so
    a result is never claimed wrongly, and it leaves few enough positions to visit them all.
    """
    players = view.rules.players
    known = tuple(
        frozenset(view.hand if seat == view.seat else filter(None, [view.still_shown.get(seat)]))
        for seat in range(players)
    )
    unseen = [may_hold(view, seat) - known[seat] if seat != view.seat else set() for seat in range(players)]
    # Cards of a kind are alike, so a seat that may hold one is let hold any.
    kinds = [{KIND[card] for card in cards} for cards in unseen]
    possible = [sorted(card for cards in unseen for card in cards if KIND[card] in held) for held in kinds]
    sides, head = tuple(map(side_of, view.trick_winners)), view.trick.head if view.trick.plays else None
    waiting = [_Position(sides, view.seat, len(view.trick.plays), head, known, frozenset())]
    visited, results = set(waiting), set()
    while waiting:
        position = waiting.pop()
        for following in _after_each_card(position, possible[position.seat]):
            if result := result_of(following.sides):
                results.add(result)
            elif following not in visited:
                visited.add(following)
                waiting.append(following)
                if len(visited) % _POSITIONS_A_STEP == 0:
                    yield
        if len(results) > 1 or len(visited) > MOST_POSITIONS:
            return None
    return results.pop()


def _after_each_card(position: _Position, possible: list[Card]) -> Iterator[_Position]:
    sides, seat, plays, head, known, spent = position
    has_hidden = HAND_SIZE - len(sides) > len(known[seat])
    hidden = {KIND[card]: card for card in possible if has_hidden and card not in spent}
    for card in (*{KIND[card]: card for card in sorted(known[seat])}.values(), *hidden.values()):
        best = Play(seat, card) if head is None or beats(card, head.card) else head
        left = (*known[:seat], known[seat] - {card}, *known[seat + 1 :])
        if plays + 1 < len(known):
            yield _Position(sides, (seat + 1) % len(known), plays + 1, best, left, spent)
        else:
            yield _Position((*sides, side_of(best.seat)), best.seat, 0, None, left, spent | {best.card})
