"""Whether one move was a mistake. Noise alone must almost never say so."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from alkort import bots
from alkort.cards import KIND, Kind
from alkort.moves import Move, card_of
from alkort.randomness import derive_seed
from alkort.steps import Steps
from alkort.view import View

if TYPE_CHECKING:
    from alkort.bots.master import Appraisal

LEAST_SLIP, LEAST_MISTAKE, LEAST_BLUNDER = 120, 400, 1200
"""In thousandths of a point, like all losses. A plain round won instead of lost is worth 2000."""
SUSPECT_ERRORS = 1.5
CERTAIN_ERRORS = 3
SECOND_LOOK_EFFORT = 3
GLANCE_EFFORT = 1 / 8


class Grade(Enum):
    BEST = auto()
    CLOSE = auto()
    """Behind the best by little, or by what could be noise."""
    MASTERS_CHOICE = auto()
    """Behind in points, but what the master plays at this score in the match."""
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER)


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
        return self.loss(move) >= max(LEAST_SLIP, errors * self.option(move).gap_error)

    def grade(self, move: Move) -> Grade:
        if not self.trails(move, CERTAIN_ERRORS):
            return Grade.CLOSE if self.loss(move) else Grade.BEST
        if self.masters_choice and kind_of(move) == kind_of(self.played):
            return Grade.MASTERS_CHOICE
        loss = self.loss(move)
        return (
            Grade.SLIP if loss < LEAST_MISTAKE else Grade.MISTAKE if loss < LEAST_BLUNDER else Grade.BLUNDER
        )

    @property
    def is_mistake(self) -> bool:
        return self.grade(self.played).is_mistake


def kind_of(move: Move) -> Kind | None:
    """Moves of one kind are the same choice."""
    return KIND.get(card_of(move))


def is_a_choice(view: View) -> bool:
    return len(set(map(kind_of, view.legal_moves()))) > 1


def _seed(view: View, purpose: str) -> int:
    """It holds nothing hidden, so a view gets the same verdict in a review, a question and a puzzle."""
    return derive_seed(derive_seed("review", *view.hand, *(play.card for play in view.plays)), purpose)


def _look(view: View, played: Move, purpose: str, effort: float) -> Steps[Verdict]:
    from alkort.bots.master import EFFORT, appraise  # Late, so that a review opens before the search loads.

    yield
    options = yield from appraise(view, _seed(view, purpose), int(effort * EFFORT))
    # Of moves that are worth the same, the one that spends the weakest card comes first.
    ranked = sorted(options, key=lambda option: (-option.points, -(kind_of(option.move) or 0)))
    return Verdict(tuple(ranked), played)


def glance(view: View, played: Move) -> Steps[int]:
    """A rough figure for the move's loss, good only for deciding what to judge first."""
    return (yield from _look(view, played, "glance", GLANCE_EFFORT)).loss(played)


def judge(view: View, played: Move) -> Steps[Verdict]:
    """A move that looks bad is judged again on fresh deals: the best of many noisy figures is inflated."""
    verdict = yield from _look(view, played, "first", 1)
    if verdict.trails(played, SUSPECT_ERRORS):
        verdict = yield from _look(view, played, "second", SECOND_LOOK_EFFORT)
    if verdict.is_mistake and view.needs:
        choice = yield from bots.think(view, "master", _seed(view, "match"))
        verdict = verdict._replace(masters_choice=kind_of(choice) == kind_of(played))
    return verdict
