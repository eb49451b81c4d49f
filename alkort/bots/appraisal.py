"""What every legal move is worth, for the review."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import isqrt
from operator import sub
from typing import NamedTuple

from alkort.bots.belief import likely_deals
from alkort.bots.exchange import best_to_keep
from alkort.bots.kinds import KIND_OF
from alkort.bots.network import Network, load_network
from alkort.bots.playout import EFFORT, guessing_cost, play_out, plays_left, try_kind
from alkort.bots.position import Position
from alkort.bots.request import check_request
from alkort.cards import PACK, Card, by_strength, highest, may_exchange
from alkort.moves import PASS, Exchange, Move, card_of
from alkort.randomness import SeededRandom
from alkort.rules import DRAW_SIZE, HAND_SIZE, side_of
from alkort.scoring import POINT
from alkort.steps import Steps
from alkort.view import View

MIN_DEALS, MAX_DEALS = 8, 1000


class Appraisal(NamedTuple):
    """All in thousandths of a point."""

    move: Move
    points: int
    """The net points that the mover's side can expect from the round, if experts play the rest."""
    error: int
    """The standard error of `points`."""
    gap_error: int
    """The standard error of the gap to the best move. All moves meet the same deals, so it is smaller."""


def appraise(
    view: View, seed: int = 1, effort: int = EFFORT, among: Sequence[Move] = ()
) -> Steps[tuple[Appraisal, ...]]:
    """An appraisal of each of `view.legal_moves()`, in that order. Cards of one kind get the same figures.

    `effort` is about how many plays are tried. The default is the master's, and errors fall with its root.
    With `among`, it all goes to those moves, and the others are left out.
    """
    check_request(view, seed)
    if not isinstance(effort, int) or effort < 1:
        raise ValueError(f"effort must be a positive integer, not {effort!r}")
    if illegal := [move for move in among if move not in view.legal_moves()]:
        raise ValueError(f"{illegal[0]!r} is not a legal move")
    return _appraise(view, among or view.legal_moves(), SeededRandom(seed), effort)


def deals_to_try(view: View, kinds: int, effort: int) -> int:
    # A round seldom lasts more than three quarters of the plays that it could.
    cost = guessing_cost(view) + kinds * (1 + plays_left(view) * 3 // 4)
    return min(max(effort // cost, MIN_DEALS), MAX_DEALS)


def _appraise(
    view: View, moves: Sequence[Move], random: SeededRandom, effort: int
) -> Steps[tuple[Appraisal, ...]]:
    network = yield from load_network(view.rules.players)
    kinds = {move: None if move == PASS else KIND_OF[card_of(move)] for move in moves}
    samples = {kind: move for move, kind in kinds.items()}
    deals = deals_to_try(view, len(samples), effort)
    trial = _try_exchanges if view.exchanging else _try_plays
    outcomes, families = yield from trial(network, view, list(samples.values()), deals, random)

    best, figures = max(outcomes, key=sum), {}
    for kind, points in zip(samples, outcomes, strict=True):
        yield
        gaps = list(map(sub, best, points))
        figures[kind] = (POINT * sum(points) // deals, _error(points, families), _error(gaps, families))
    return tuple(Appraisal(move, *figures[kind]) for move, kind in kinds.items())


class _Trials(NamedTuple):
    outcomes: list[list[int]]
    """By move and deal."""
    families: Sequence[int]


def _try_plays(
    network: Network, view: View, moves: list[Move], deals: int, random: SeededRandom
) -> Steps[_Trials]:
    position = Position.seen_from(view)
    guesses = yield from likely_deals(network, view, deals, random)
    outcomes: list[list[int]] = [[] for _ in moves]
    for guess in guesses:
        supposed, roll = position.supposing(guess.hands), random.bits() >> 48
        for move, points in zip(moves, outcomes, strict=True):
            ending = yield from try_kind(network, supposed, KIND_OF[move], roll)
            points.append(ending.points)
    return _Trials(outcomes, [guess.family for guess in guesses])


def _try_exchanges(
    network: Network, view: View, moves: list[Move], deals: int, random: SeededRandom
) -> Steps[_Trials]:
    seen = set(view.hand).union(*(exchange.hand for exchange in view.exchanges))
    outcomes: list[list[int]] = [[] for _ in moves]
    for _ in range(deals):
        unseen, roll = random.shuffled(card for card in PACK if card not in seen), random.bits() >> 48
        for move, points in zip(moves, outcomes, strict=True):
            ending = yield from play_out(network, _settled(view, move, unseen), side_of(view.seat), roll)
            points.append(ending.points)
    return _Trials(outcomes, range(deals))


def _settled(view: View, move: Move, unseen: Sequence[Card]) -> Position:
    """The opening after `move`, with the unseen cards in this order. Later seats exchange if they may."""
    rules, stock, exchanges = view.rules, list(unseen), list(view.exchanges)

    def draw(count: int) -> tuple[Card, ...]:
        return tuple(stock.pop() for _ in range(count))

    hands = {swap.seat: (best_to_keep(swap.hand), *draw(DRAW_SIZE)) for swap in exchanges}
    hands[view.seat] = view.hand
    hands |= {seat: draw(HAND_SIZE) for seat in range(rules.players) if seat not in hands}
    order = rules.clockwise_from(rules.left_of(view.dealer))
    for seat in order[order.index(view.seat) :]:
        wants_to = move != PASS if seat == view.seat else may_exchange(hands[seat])
        if wants_to and len(stock) >= DRAW_SIZE:
            kept = card_of(move) if seat == view.seat else best_to_keep(hands[seat])
            exchanges.append(Exchange(seat, hands[seat], kept))
            hands[seat] = (kept, *draw(DRAW_SIZE))
    shown = tuple(highest(hands[seat]) for seat in range(rules.players))
    own = by_strength(hands.pop(view.seat))
    return Position.opening(replace(view, hand=own, shown=shown, exchanges=tuple(exchanges))).supposing(hands)


def _error(points: Sequence[int], families: Sequence[int]) -> int:
    """The standard error of the mean in thousandths, with each family of deals as one observation."""
    count, total = len(points), sum(points)
    deviations: Counter[int] = Counter()
    for family, outcome in zip(families if len(set(families)) > 1 else range(count), points, strict=True):
        deviations[family] += count * outcome - total
    spread = sum(deviation**2 for deviation in deviations.values()) * POINT**2
    return isqrt(spread * len(deviations) // (len(deviations) - 1)) // count**2
