"""Whether one move was a mistake. Noise alone must almost never say so."""

from collections.abc import Generator
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from alkort import bots
from alkort.cards import KIND, Kind
from alkort.moves import Move, card_of
from alkort.randomness import derive_seed
from alkort.view import View

if TYPE_CHECKING:
    from alkort.bots.master import Appraisal

LEAST_MISTAKE = 120
"""In thousandths of a point, like all losses."""
SUSPECT_ERRORS = 1.5
CERTAIN_ERRORS = 3
SECOND_LOOK_EFFORT = 3


class Grade(Enum):
    BEST = auto()
    CLOSE = auto()
    """Behind the best by little, or by what could be noise."""
    MASTERS_CHOICE = auto()
    """Behind in points, but what the master plays at this score in the match."""
    MISTAKE = auto()


class Verdict(NamedTuple):
    options: "tuple[Appraisal, ...]"
    """Every legal move, from the best."""
    played: Move
    masters_choice: bool = False

    @property
    def best(self) -> Move:
        return self.options[0].move

    def option(self, move: Move) -> "Appraisal":
        return next(option for option in self.options if option.move == move)

    def loss(self, move: Move) -> int:
        return self.options[0].points - self.option(move).points

    def trails(self, move: Move, errors: float) -> bool:
        return self.loss(move) >= max(LEAST_MISTAKE, errors * self.option(move).gap_error)

    def grade(self, move: Move) -> Grade:
        if not self.trails(move, CERTAIN_ERRORS):
            return Grade.CLOSE if self.loss(move) else Grade.BEST
        excused = self.masters_choice and kind_of(move) == kind_of(self.played)
        return Grade.MASTERS_CHOICE if excused else Grade.MISTAKE

    @property
    def is_mistake(self) -> bool:
        return self.grade(self.played) is Grade.MISTAKE


def kind_of(move: Move) -> Kind | None:
    """Moves of one kind are the same choice."""
    return KIND.get(card_of(move))


def is_a_choice(view: View) -> bool:
    return len(set(map(kind_of, view.legal_moves()))) > 1


def judge(view: View, played: Move, seed: int) -> Generator[None, None, Verdict]:
    """A move that looks bad is judged again on fresh deals: the best of many noisy figures is inflated."""
    from alkort.bots.master import EFFORT, appraise  # Late, so that a review opens before the search loads.

    def look(label: str, effort: int) -> Generator[None, None, Verdict]:
        yield
        options = yield from appraise(view, derive_seed(seed, label), effort)
        # Of moves that are worth the same, the one that spends the weakest card comes first.
        ranked = sorted(options, key=lambda option: (-option.points, -(kind_of(option.move) or 0)))
        return Verdict(tuple(ranked), played)

    verdict = yield from look("first", EFFORT)
    if verdict.trails(played, SUSPECT_ERRORS):
        verdict = yield from look("second", SECOND_LOOK_EFFORT * EFFORT)
    if verdict.is_mistake and view.needs:
        choice = yield from bots.think(view, "master", derive_seed(seed, "match"))
        verdict = verdict._replace(masters_choice=kind_of(choice) == kind_of(played))
    return verdict
