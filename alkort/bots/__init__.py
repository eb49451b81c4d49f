"""The computer's players: a view in, a move out. docs/bots.md describes them.

>>> from alkort import Round, Rules
>>> from alkort.cards import PACK
>>> now = Round.deal(Rules(players=2), PACK)
>>> choose(now.view(now.to_move), level="club") in now.legal_moves()
True
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from alkort.chance import Chance
from alkort.moves import Move
from alkort.view import View

__all__ = ["LEVELS", "VERSION", "choose", "think"]

LEVELS = ("novice", "club", "expert", "master")
VERSION = 1
"""Raised whenever any level's moves change."""

Answer = TypeVar("Answer")
Thinking: TypeAlias = Generator[None, None, Answer]
"""Work that yields between short steps and then returns its answer."""


def choose(view: View, level: str = "expert", seed: int = 1) -> Move:
    """A legal move for the seat whose turn it is. The same arguments give the same move on every device."""
    return finish(think(view, level, seed))


def think(view: View, level: str = "expert", seed: int = 1) -> Thinking[Move]:
    """`choose`, in steps of a few milliseconds. To cancel it, stop asking for steps."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    check_request(view, seed)
    return _think(view, level, Chance(seed))


def finish(thinking: Thinking[Answer]) -> Answer:
    """Run every remaining step."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        answer: Answer = done.value
        return answer


def check_request(view: View, seed: int) -> None:
    if not isinstance(view, View):
        raise ValueError(f"a bot needs a View, as Round.view makes, not a {type(view).__name__}")
    if not isinstance(seed, int):
        raise ValueError(f"seed must be an integer, not {seed!r}")
    if view.result:
        raise ValueError("there is no move to choose: the round is over")
    if view.to_move != view.seat:
        raise ValueError(f"there is no move to choose: it is not seat {view.seat}'s turn")


def _think(view: View, level: str, chance: Chance) -> Thinking[Move]:
    # The imports are late, and a step each, so that the page starts and stays responsive without them.
    if view.exchanging:
        from alkort.bots.exchange import exchange_move

        return exchange_move(view.hand)

    from alkort.bots.position import Position

    yield
    from alkort.bots.manners import card_of_kind

    now = Position.seen_from(view)
    yield
    if level == "novice":
        from alkort.bots.novice import novice_kind

        kind = novice_kind(now, chance)
    elif level == "club":
        from alkort.bots.club import club_kind

        kind = club_kind(now)
    else:
        from alkort.bots.network import load_network

        network = yield from load_network(view.rules.players)
        from alkort.bots.expert import expert_kind

        yield
        kind = expert_kind(network, now, chance.bits() >> 56)
        if level == "master":
            yield
            from alkort.bots.master import master_kind

            kind = yield from master_kind(network, view, kind, chance)
    return card_of_kind(view.hand, kind)
