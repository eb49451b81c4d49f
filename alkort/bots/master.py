"""The master: it tries each sensible move in the same likely deals, and plays for the match."""

from collections.abc import Sequence
from math import isqrt
from operator import mul, sub

from alkort.bots.appraisal import Appraisal, appraise
from alkort.bots.belief import likely_deals
from alkort.bots.expert import CERTAIN, preferences
from alkort.bots.network import Network
from alkort.bots.playout import EFFORT, guessing_cost, plays_left, try_kind
from alkort.bots.position import Position
from alkort.bots.sensible import sensible_kinds
from alkort.bots.stakes import stakes
from alkort.randomness import SeededRandom
from alkort.steps import Steps
from alkort.view import View

__all__ = ["EFFORT", "Appraisal", "appraise", "master_kind"]

_CULL_EVERY = 8
"""After every so many deals, the moves that are clearly behind are dropped."""
_HABIT = 4
"""In thousandths of a point, the least gain for which the expert's move is given up."""


def master_kind(network: Network, view: View, instinct: int, random: SeededRandom) -> Steps[int]:
    """The best kind to play, where `instinct` is the expert's."""
    position = Position.seen_from(view)
    kinds = sensible_kinds(position)
    if len(kinds) == 1:
        return instinct
    preferred = dict(zip(kinds, preferences(network, position, kinds), strict=True))
    worth = yield from stakes(view)
    deals = EFFORT // (guessing_cost(view) + 3 * plays_left(view) // 2)
    guesses = yield from likely_deals(network, view, deals, random)

    effort_left = EFFORT - deals * guessing_cost(view)
    outcomes: dict[int, list[int]] = {kind: [] for kind in kinds}
    for tried, guess in enumerate(guesses, 1):
        supposed, roll = position.supposing(guess.hands), random.bits() >> 48
        for kind, worths in outcomes.items():
            ending = yield from try_kind(network, supposed, kind, roll)
            worths.append(worth[ending.points])
            effort_left -= ending.plays + 1
        if tried % _CULL_EVERY == 0:
            outcomes = _contenders(outcomes, instinct)
        if len(outcomes) == 1 or effort_left <= 0:
            break

    def advantage(kind: int) -> int:
        if kind == instinct:
            return 0
        gain, error = _lead(outcomes[kind], outcomes[instinct])
        # The less the network likes a move, the more evidence it takes: from 1/4 to 2 standard errors.
        doubt = 2 + CERTAIN.bit_length() - preferred[kind].bit_length()
        return gain - doubt * error // 8 - _HABIT

    return max(outcomes, key=advantage)


def _contenders(outcomes: dict[int, list[int]], instinct: int) -> dict[int, list[int]]:
    """Without the moves that trail the leader by two standard errors. The expert's stays as the yardstick."""
    leader = max(outcomes.values(), key=sum)

    def trails(worths: list[int]) -> bool:
        gain, error = _lead(leader, worths)
        return gain > 2 * error

    return {kind: worths for kind, worths in outcomes.items() if kind == instinct or not trails(worths)}


def _lead(ours: Sequence[int], theirs: Sequence[int]) -> tuple[int, int]:
    """The mean of the paired differences, and its standard error."""
    gaps = list(map(sub, ours, theirs))
    count, total = len(gaps), sum(gaps)
    return total // count, isqrt(sum(map(mul, gaps, gaps)) - total * total // count) // count
