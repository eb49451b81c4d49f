"""Gauges to measure the four levels by."""

from alkort.bots import LEVELS
from alkort.cards import by_strength, is_seven
from alkort.cli.arena.contest import chooser
from alkort.cli.arena.duel import Chooser
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.trick import beats
from alkort.view import View
from tools.bots.arena.thumb import thumb

GAUGES = ("random", "newcomer", "thumb", "ismcts")
NAMES = (*LEVELS, *GAUGES)


def player(name: str) -> Chooser:
    if name == "ismcts":
        from tools.bots.arena.openspiel import ismcts

        return ismcts
    return (
        chooser(name) if name in LEVELS else {"random": at_random, "newcomer": newcomer, "thumb": thumb}[name]
    )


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
