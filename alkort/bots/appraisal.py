"""What every legal move is worth, for the review."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from alkort.bots.request import choices, same_choice
from alkort.bots.trial import Trial
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.steps import Steps
from alkort.view import View


class Appraisal(NamedTuple):
    move: Move
    points: int
    error: int
    gap_error: int


def appraise(
    view: View, seed: int = 1, effort: int = 16_000, among: Sequence[Move] = ()
) -> Steps[tuple[Appraisal, ...]]:
    trial, tried = (
        Trial(replace(view, needs=None), SeededRandom(seed), effort // 7),
        [*among] or choices(view),
    )
    while not trial.is_spent:
        yield from trial.extend(tried)
    best = max(tried, key=trial.gap)
    pairs = ((move, one) for move in among or view.legal_moves() for one in tried if same_choice(move, one))
    return tuple(Appraisal(move, *trial.gap(one), trial.gap(best, one).error) for move, one in pairs)
