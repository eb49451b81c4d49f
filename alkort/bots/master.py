"""The master: it tries every move in the same likely deals, and plays for the match."""

from typing import NamedTuple

from alkort.bots.expert import CERTAIN, preferences
from alkort.bots.network import load_network
from alkort.bots.position import Position
from alkort.bots.request import choices
from alkort.bots.sensible import card_of_kind, sensible_kinds
from alkort.bots.trial import Trial
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.steps import Steps
from alkort.view import View

EFFORT = 16_000
"""How many guesses at the hidden cards one decision may draw."""
UNNATURAL = {4: 20, 2: 120}
"""In thousandths of a point, by number of players, what a move that is not a sensible one must gain."""
_HABIT = 4
"""And what a sensible one must."""


class Handicap(NamedTuple):
    """What a move must gain to be chosen over the expert's."""

    thousandths: int
    doubt: int
    """And this many eighths of a standard error."""


def best_move(view: View, instinct: Move, random: SeededRandom, effort: int, unnatural: int) -> Steps[Move]:
    """`instinct` is the expert's move. Moves are dropped as they fall behind, until one is left."""
    handicaps = yield from _handicaps(view, instinct, unnatural)
    running = sorted(handicaps, key=handicaps.__getitem__)
    trial, leader = Trial(view, random, effort), instinct

    def advantage(move: Move) -> int:
        gain, error = trial.gap(move, running[0])
        return gain - handicaps[move].thousandths - handicaps[move].doubt * error // 8

    def may_overtake(move: Move) -> bool:
        gain, error = trial.gap(move, leader)
        return gain + 3 * error // 2 > handicaps[move].thousandths - handicaps[leader].thousandths

    while len(running) > 1 and not trial.is_spent:
        yield from trial.extend(running)
        leader = max(running, key=advantage)
        running = [move for move in running if move == leader or may_overtake(move)]
    return leader


def _handicaps(view: View, instinct: Move, unnatural: int) -> Steps[dict[Move, Handicap]]:
    handicaps = dict.fromkeys(choices(view), Handicap(unnatural, 12))
    if not view.exchanging:
        network, position = (yield from load_network(view.rules.players)), Position.seen_from(view)
        kinds = sensible_kinds(position)
        for kind, preference in zip(kinds, preferences(network, position, kinds), strict=True):
            # The less the network likes a move, the more evidence it takes.
            doubt = 2 + CERTAIN.bit_length() - preference.bit_length()
            handicaps[card_of_kind(view.hand, kind)] = Handicap(_HABIT, doubt)
    return handicaps | {instinct: Handicap(0, 0)}
