"""The one judge of every move, from the mover's view alone. docs/develop/judge.md gives the method.

Integer figures are in thousandths of a point. In a match they follow the chance of winning it, on a scale
where a plain round won is worth one point at any score.
"""

from functools import lru_cache
from typing import NamedTuple

from alkort import bots
from alkort.bots.request import check_request
from alkort.cards import KIND
from alkort.moves import Move, card_of
from alkort.randomness import derive_seed
from alkort.scoring import POINT
from alkort.steps import Steps, finish
from alkort.view import View

VERSION = 1
"""Raised whenever any figure changes."""
LEAST_MISTAKE = 120
"""A smaller loss is charged, but not called a mistake."""
EFFORT = 16_000
"""How many plays an appraisal may try."""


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


def same_choice(one: Move, other: Move) -> bool:
    """Cards of one kind behave alike, so to play or keep one is as good as another."""
    return KIND.get(card_of(one)) == KIND.get(card_of(other))


def is_a_choice(view: View) -> bool:
    moves = view.legal_moves()
    return not all(same_choice(move, moves[0]) for move in moves)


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
    best = yield from bots.think(view, "master", seed)
    from alkort.bots.appraisal import appraise as measure

    measured = yield from measure(view, seed + 1, EFFORT)
    top = next(each for each in measured if each.move == best)
    options = [Option(best, 0, 0)]
    for each in measured:
        if not any(same_choice(each.move, option.move) for option in options):
            gap, error = top.points - each.points, max(each.gap_error, top.gap_error)
            options.append(Option(each.move, round(gap, -1) if gap > 2 * error else 0, error))
    return Appraisal(top.points, tuple(sorted(options, key=lambda option: option.loss)))
