"""Trying moves in a batch of guessed deals, with the expert playing on from every seat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from alkort.bots.belief import likely_deals
from alkort.bots.exchange import best_to_keep
from alkort.bots.expert import expert_kind
from alkort.bots.kinds import KIND_OF
from alkort.bots.network import Network, load_network
from alkort.bots.position import Hands, Position
from alkort.cards import PACK, Card, highest, may_exchange
from alkort.moves import PASS, Exchange, Move, card_of
from alkort.randomness import SeededRandom
from alkort.rules import DRAW_SIZE, HAND_SIZE, side_of
from alkort.steps import Steps
from alkort.view import View


class Batch(NamedTuple):
    view: View
    moves: Sequence[Move]
    deals: int
    draws: int
    """How many guesses the deals are picked from."""
    seed: int
    worth: Sequence[int]
    """Of each net result to the viewer, from the worst."""


class Outcome(NamedTuple):
    fit: int
    """How well the guesses explained the play so far, which is this batch's weight among others."""
    totals: dict[Move, int]
    """The worth of each move's results, summed over the deals."""


def try_batch(batch: Batch) -> Steps[Outcome]:
    view, random = batch.view, SeededRandom(batch.seed)
    network = yield from load_network(view.rules.players)
    if view.exchanging:
        fit, deals = 1, _after_exchanges(batch, random)
    else:
        guesses, fit = yield from likely_deals(network, view, batch.deals, batch.draws, random)
        deals = _after_plays(batch, guesses)
    totals = dict.fromkeys(batch.moves, 0)
    for positions in deals:
        roll = random.bits() >> 48
        for move, position in zip(batch.moves, positions, strict=True):
            points = yield from play_out(network, position, side_of(view.seat), roll)
            totals[move] += batch.worth[HAND_SIZE + points]
    return Outcome(fit, totals)


def play_out(network: Network, position: Position, side: int, roll: int) -> Steps[int]:
    """The net points of `side`. Moves that are compared get the same `roll`, so that it cancels out."""
    while not position.result:
        roll = (roll * 25173 + 13849) & 0xFFFF
        position.play(expert_kind(network, position, roll >> 8))
        if not position.in_trick:
            yield
    return -position.result if side else position.result


def _after_plays(batch: Batch, guesses: Sequence[Hands]) -> Iterator[list[Position]]:
    seen = Position.seen_from(batch.view)
    for hands in guesses:
        supposed = seen.supposing(hands)
        yield [supposed.after(KIND_OF[move]) for move in batch.moves]


def _after_exchanges(batch: Batch, random: SeededRandom) -> Iterator[list[Position]]:
    seen = set(batch.view.hand).union(*(exchange.hand for exchange in batch.view.exchanges))
    for _ in range(batch.deals):
        unseen = random.shuffled(card for card in PACK if card not in seen)
        yield [_settled(batch.view, move, list(unseen)) for move in batch.moves]


def _settled(view: View, move: Move, stock: list[Card]) -> Position:
    """The opening after `move`, with the unseen cards in this order. Later seats exchange if they may."""

    def filled(*cards: Card) -> tuple[Card, ...]:
        return *cards, *(stock.pop() for _ in range(HAND_SIZE - len(cards)))

    rules, exchanges = view.rules, list(view.exchanges)
    known = {view.seat: view.hand} | {swap.seat: (best_to_keep(swap.hand),) for swap in exchanges}
    hands = {seat: filled(*known.get(seat, ())) for seat in range(rules.players)}
    order = rules.clockwise_from(rules.left_of(view.dealer))
    for seat in order[order.index(view.seat) :]:
        wants_to = move != PASS if seat == view.seat else may_exchange(hands[seat])
        if wants_to and len(stock) >= DRAW_SIZE:
            kept = card_of(move) if seat == view.seat else best_to_keep(hands[seat])
            exchanges.append(Exchange(seat, hands[seat], kept))
            hands[seat] = filled(kept)
    shown = tuple(map(highest, hands.values()))
    settled = replace(view, hand=hands.pop(view.seat), shown=shown, exchanges=tuple(exchanges))
    return Position.opening(settled).supposing(hands)
