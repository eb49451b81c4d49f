"""Running a batch in the kernel."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import prod
from struct import Struct

from alkort.bots.batch import Batch, Outcome, try_batch
from alkort.bots.kernel import Call, available
from alkort.bots.network import HEADER, weights_path
from alkort.cards import PACK, Card
from alkort.moves import card_of
from alkort.rules import REVEALS
from alkort.steps import Steps
from alkort.view import View

# The structs of the same names in belief.h and batch.c.
_VIEW = Struct("<4B4x4Q4Q3B4s36s5x")
_BATCH = Struct(f"<{_VIEW.size}sQ2i19i11p")
_OUTCOME = Struct("<3q10q")
_SEATS = range(4)
_NUMBER: dict[Card | None, int] = {card: number for number, card in enumerate(PACK)}


def run_batch(batch: Batch) -> Steps[Outcome]:
    """In one step if there is a kernel. Python makes a start otherwise, and hands over if one arrives."""
    in_python = try_batch(batch)
    while not (call := available()):
        try:
            yield next(in_python)
        except StopIteration as done:
            outcome: Outcome = done.value
            return outcome
    yield
    return in_kernel(call, batch)


def in_kernel(call: Call, batch: Batch) -> Outcome:
    _load_network(call, batch.view.rules.players)
    moves = _numbers(map(card_of, batch.moves))
    request = _BATCH.pack(_packed(batch.view), batch.seed, batch.deals, batch.draws, *batch.worth, moves)
    reply = _OUTCOME.unpack(call("run", request))
    return Outcome(prod(reply[:3]), dict(zip(batch.moves, reply[3:], strict=False)))


@cache
def _load_network(call: Call, players: int) -> None:
    call("load", bytes([players]) + weights_path(players).read_bytes()[HEADER.size :])


@lru_cache(maxsize=4)
def _packed(view: View) -> bytes:
    rules, laid_down = view.rules, {exchange.seat: exchange.hand for exchange in view.exchanges}
    return _VIEW.pack(
        *(rules.players, REVEALS.index(rules.reveal), rules.opening_seven, rules.left_of(view.dealer)),
        *(_bits(view.hand if seat == view.seat else ()) for seat in _SEATS),
        *(_bits(laid_down.get(seat, ())) for seat in _SEATS),
        *(view.seat, view.exchanging, len(view.plays)),
        _numbers(view.shown[seat] if seat < len(view.shown) else None for seat in _SEATS),
        _numbers(play.card for play in view.plays),
    )


def _numbers(cards: Iterable[Card | None]) -> bytes:
    return bytes(_NUMBER.get(card, len(PACK)) for card in cards)


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << number for number in _numbers(cards))
