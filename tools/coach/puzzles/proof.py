"""What makes a position a puzzle, checked by exact search in every placing of the hidden cards."""

from collections import Counter
from itertools import compress
from typing import NamedTuple

from alkort.cards import KIND, Card, is_seven
from alkort.coach.puzzles.puzzle import SOLVER, Puzzle
from alkort.round import Round
from alkort.view import View
from tools.coach.puzzles.placings import Placing, placing_of, placings
from tools.coach.puzzles.search import Search

MAX_CARDS = {4: 3, 2: 5}
MIN_PERCENT_WORSE = 10
PLACING_LIMIT = 120_000


class NotAPuzzle(Exception):
    pass


class Proof(NamedTuple):
    """These fields of a `Puzzle` follow from its position."""

    points: int
    deals: int
    choices: dict[str, dict[Card, int]]
    replies: dict[str, Card]


def wrong_cards(view: View, deals: Counter[Placing]) -> dict[Card, int]:
    """The cards that another outdoes in some deal, with the percentage of deals, rounded but never to 0."""

    def percent(where: int) -> int:
        among = compress(deals.values(), map(int, reversed(f"{where:b}")))
        return max(1, round(100 * sum(among) / deals.total()))

    return {card: percent(where) for card, where in Search(view, list(deals)).falls_short().items() if where}


def open_values(position: Round) -> dict[Card, int]:
    """The net points of each card for the side to move, when everyone sees every hand."""
    assert position.to_move is not None
    search = Search(position.view(position.to_move), [placing_of(position)])
    return {
        card: max(goal for goal in search.goals if search.reaches(card, goal))
        for card in position.legal_moves()
    }


def best_play(position: Round) -> Card:
    """Among equally good cards, what looks natural: the cheapest that heads the trick, else the weakest."""
    values = open_values(position)
    seat, plays = position.to_move, position.trick.plays
    assert seat is not None
    partner_heads = bool(plays) and (position.trick.head.seat - seat) % 2 == 0

    def appeal(card: Card) -> tuple[int, bool, int]:
        if not plays:
            return values[card], is_seven(card), -KIND[card]
        heads = position.trick.after(seat, card).head.card == card
        return values[card], heads != partner_heads, KIND[card]

    return max(values, key=appeal)


def sole_key(view: View, wrong: dict[Card, int]) -> Card:
    """A card of the one kind that is never outdone, where there is another kind to go wrong with."""
    right = [card for card in view.legal_moves() if card not in wrong]
    if not wrong or len({KIND[card] for card in right}) != 1:
        raise NotAPuzzle("there is not exactly one kind of card that is best in every placing")
    return right[0]


def prove(start: Round) -> Proof:
    """Raises `NotAPuzzle` with the condition that fails, or `TooManyPlacings`."""
    view = start.view(SOLVER)
    if start.to_move != SOLVER or len(view.hand) > MAX_CARDS[start.rules.players]:
        raise NotAPuzzle("it is not an ending with the solver to play")
    deals = placings(view, PLACING_LIMIT)
    wrong = wrong_cards(view, deals)
    key = sole_key(view, wrong)
    if min(wrong.values()) < MIN_PERCENT_WORSE:
        raise NotAPuzzle("another card is nearly always as good")
    values = open_values(start)
    if any(values[card] >= values[key] for card in wrong):
        raise NotAPuzzle("a wrong card happens to work in the real deal")
    proof = Proof(values[key], deals.total(), {"": wrong}, {})
    for card in view.legal_moves():
        if card not in wrong:
            _follow(start.after(card), card, proof)
    return proof


def _follow(position: Round, path: str, proof: Proof) -> None:
    """Fill in the replies, and check that each later choice has a card that is right from the view alone."""
    if position.result:
        return
    if position.to_move == SOLVER:
        view = position.view(SOLVER)
        if wrong := wrong_cards(view, placings(view, PLACING_LIMIT)):
            proof.choices[path] = wrong
        cards = [card for card in view.legal_moves() if card not in wrong]
        if not cards:
            raise NotAPuzzle(f"after {path} the solver has to guess")
    else:
        proof.replies[path] = best_play(position)
        cards = [proof.replies[path]]
    for card in cards:
        _follow(position.after(card), f"{path} {card}", proof)


def refutation(start: Round, card: Card) -> str:
    position = start.after(card)
    while not position.result:
        position = position.after(best_play(position))
    return " ".join(position.moves[len(start.moves) :])


def check(puzzle: Puzzle) -> None:
    """Prove a puzzle again from its position, and compare all that the book says of it."""
    start = puzzle.start
    proof = prove(start)
    for field, proved in proof._asdict().items():
        if getattr(puzzle, field) != proved:
            raise NotAPuzzle(f"the book's {field} differs from the proof's")
    if puzzle.tempting not in proof.choices[""] or puzzle.refutation != refutation(start, puzzle.tempting):
        raise NotAPuzzle("the book's refutation is not best play after a wrong card")
