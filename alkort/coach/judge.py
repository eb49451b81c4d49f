"""The one judge of every move, from the mover's view alone. docs/develop/judge.md gives the method.

Integer figures are in thousandths of a point. In a match they follow the chance of winning it, on a scale
where a plain round won is worth one point at any score.
"""

from functools import lru_cache
from typing import NamedTuple

from alkort import bots
from alkort.bots.request import check_request, choices, same_choice
from alkort.moves import Move
from alkort.randomness import SeededRandom, derive_seed
from alkort.scoring import POINT
from alkort.steps import Steps, finish, loading_modules
from alkort.view import View

__all__ = ["Appraisal", "Option", "Verdict", "appraise", "is_a_choice", "judge", "same_choice"]

VERSION = 1
"""Raised whenever any figure changes."""
LEAST_MISTAKE = 120
"""A smaller loss is charged, but not called a mistake."""
EFFORT = 48_000
"""How many guesses at the hidden cards may be drawn to measure the moves. A third as many choose the best."""

_LEAST_BATCHES = 13
"""Fewer say too little about the error."""
_ROUTINE_BATCHES = 42
"""More are only for moves that may or may not be mistakes."""
_FINE_ERROR = 10
_UNNATURAL = 80
"""What a move that looks wasteful must gain to be the hint."""


class Option(NamedTuple):
    move: Move
    """It stands for every move of its kind."""
    loss: int
    """Against the best move, in whole hundredths. It is 0 unless the gap is clear of the noise."""
    error: int
    """The standard error of the gap."""


class Verdict(NamedTuple):
    move: Move
    best: Move
    thousandths: int
    """What the move gave away."""
    error: int

    @property
    def loss(self) -> float:
        """In points."""
        return self.thousandths / POINT

    @property
    def is_mistake(self) -> bool:
        return self.thousandths >= LEAST_MISTAKE


class Appraisal(NamedTuple):
    worth: int
    """What the mover's side can expect from the round, after the best move."""
    options: tuple[Option, ...]
    """One for each kind of legal move: the best, and then the others from the least loss."""

    @property
    def best(self) -> Move:
        """The hint."""
        return self.options[0].move

    def verdict(self, move: Move) -> Verdict:
        """`move` must be legal in the view that was appraised."""
        (option,) = (option for option in self.options if same_choice(option.move, move))
        return Verdict(move, self.best, option.loss, option.error)


def is_a_choice(view: View) -> bool:
    return len(choices(view)) > 1


def judge(view: View, move: Move) -> Verdict:
    """The verdict on a legal move of the seat to move."""
    check_request(view, seed=0)
    if move not in view.legal_moves():
        raise ValueError(f"{move!r} is not one of this seat's legal moves: {' '.join(view.legal_moves())}")
    return _remembered(view).verdict(move)


@lru_cache(maxsize=256)
def _remembered(view: View) -> Appraisal:
    return finish(appraise(view))


def appraise(view: View) -> Steps[Appraisal]:
    """Every move of the seat to move, in short steps. A view gets the same figures on every device."""
    check_request(view, seed=0)
    return _appraise(view, derive_seed("judge", *view.hand, *(play.card for play in view.plays)))


def _appraise(view: View, seed: int) -> Steps[Appraisal]:
    instinct = yield from bots.think(view, "expert", seed)
    yield from loading_modules(bots.__name__, f"{bots.NETWORK} {bots.SEARCH}")
    from alkort.bots.master import best_move
    from alkort.bots.trial import Gap, Trial

    random = SeededRandom(seed)
    best = yield from best_move(view, instinct, random, EFFORT // 3, _UNNATURAL)
    # The best of several noisy figures is too high, so the deals that chose it have no say in the measure.
    trial = Trial(view, random, EFFORT)
    gaps: dict[Move, Gap] = {}
    in_doubt = [move for move in choices(view) if move != best]
    while not trial.batches or (in_doubt and not trial.is_spent):
        yield from trial.extend([best, *in_doubt])
        for move in in_doubt:
            gap, error = trial.gap(best, move)
            # An error that is reckoned from few batches is itself unsure, as in Student's t.
            gaps[move] = Gap(gap, error * (trial.batches + 2) // (trial.batches - 1))
        in_doubt = [move for move in in_doubt if _needs_more(trial.batches, *gaps[move])]
    others = (Option(move, _charged(*gap), gap.error) for move, gap in gaps.items())
    return Appraisal(trial.gap(best).mean, (Option(best, 0, 0), *sorted(others, key=lambda each: each.loss)))


def _needs_more(batches: int, gap: int, error: int) -> bool:
    is_rough = error > max(_FINE_ERROR, gap // 8) and batches < _ROUTINE_BATCHES
    is_borderline = error > _FINE_ERROR and abs(gap - LEAST_MISTAKE) < 2 * error
    return batches < _LEAST_BATCHES or is_rough or is_borderline


def _charged(gap: int, error: int) -> int:
    return round(gap, -1) if gap > 2 * error else 0
