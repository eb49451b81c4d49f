"""Everyone who can take a seat in the arena: the four levels, and gauges to measure them by."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from alkort import bots
from alkort.cards import by_strength, is_seven
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.trick import beats
from alkort.view import View
from tools.bots.arena.thumb import thumb
from tools.bots.native import compiler, twin

Player: TypeAlias = Callable[[View, int], Move]
GAUGES = ("random", "newcomer", "thumb", "ismcts")
NAMES = (*bots.LEVELS, *GAUGES)


def player(name: str, compiled: bool = True) -> Player:
    """`compiled` takes the C twins of the top levels, where there is a compiler."""
    if name == "ismcts":
        from tools.bots.arena.openspiel import ismcts

        return ismcts
    if name in GAUGES:
        return {"random": at_random, "newcomer": newcomer, "thumb": thumb}[name]
    return partial(_level, twin.choose if compiled and compiler() else bots.choose, name)


def _level(choose: Callable[[View, str, int], Move], level: str, view: View, seed: int) -> Move:
    return choose(view, level, seed)


def at_random(view: View, seed: int) -> Move:
    moves = view.legal_moves()
    return moves[SeededRandom(seed).below(len(moves))]


def newcomer(view: View, seed: int) -> Move:
    """A careless first-timer: leads its best, takes even partner's tricks, and slips one time in five."""
    random, moves = SeededRandom(seed), view.legal_moves()
    if view.exchanging or random.below(5) == 0:
        return at_random(view, random.bits())
    cards = by_strength(moves)
    if not view.trick.plays:
        return next(filter(is_seven, cards), cards[0])
    winners = [card for card in cards if beats(card, view.trick.head.card)]
    return (winners or cards)[-1]
