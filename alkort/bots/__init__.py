"""The computer's players: a view in, a move out. docs/develop/bots.md describes them.

>>> from alkort import Round, Rules
>>> from alkort.cards import PACK
>>> current = Round.deal(Rules(players=2), PACK)
>>> choose(current.view(current.to_move), level="club") in current.legal_moves()
True
"""

from alkort.bots.exchange import exchange_move
from alkort.bots.request import check_request
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.steps import Steps, finish, loading_modules
from alkort.view import View

__all__ = ["LEVELS", "VERSION", "choose", "think"]

LEVELS = ("novice", "club", "expert", "master")
VERSION = 3
"""Raised whenever any level's moves change."""

# Imported on first need, so that the page starts soon.
_RULES_OF_THUMB = "kinds position sensible club novice"
NETWORK = "network features expert"
SEARCH = "knowledge belief stakes batch kernel kernel.calls trial master"


def choose(view: View, level: str = "expert", seed: int = 1) -> Move:
    """A legal move for the seat whose turn it is. The same arguments give the same move on every device."""
    return finish(think(view, level, seed))


def think(view: View, level: str = "expert", seed: int = 1) -> Steps[Move]:
    """`choose`, in steps of a few milliseconds. To cancel it, stop asking for steps."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    check_request(view, seed)
    return _think(view, level, SeededRandom(seed))


def _think(view: View, level: str, random: SeededRandom) -> Steps[Move]:
    if view.exchanging:
        return exchange_move(view.hand)
    yield from loading_modules(__name__, _RULES_OF_THUMB)
    from alkort.bots.sensible import card_of_kind

    instinct = card_of_kind(view.hand, (yield from _choose_kind(view, level, random)))
    if level != "master":
        return instinct
    yield from loading_modules(__name__, SEARCH)
    from alkort.bots.master import EFFORT, UNNATURAL, best_move

    return (yield from best_move(view, instinct, random, EFFORT, UNNATURAL[view.rules.players]))


def _choose_kind(view: View, level: str, random: SeededRandom) -> Steps[int]:
    from alkort.bots.position import Position

    position = Position.seen_from(view)
    if level == "novice":
        from alkort.bots.novice import novice_kind

        return novice_kind(position, random)
    if level == "club":
        from alkort.bots.club import club_kind

        return club_kind(position)
    yield from loading_modules(__name__, NETWORK)
    from alkort.bots.expert import expert_kind
    from alkort.bots.network import load_network

    network = yield from load_network(position.players)
    return expert_kind(network, position, random.bits() >> 56)
