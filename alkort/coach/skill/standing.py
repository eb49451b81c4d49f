"""Where a player stands among the bots, from the grades of their latest rounds."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from alkort.bots import LEVELS
from alkort.coach.skill.estimate import Skill, skill_of
from alkort.scoring import POINT
from alkort.storage.skill import Grades, RoundGrade

MARKS = {
    4: {"novice": 0.55, "club": 0.34, "expert": 0.05, "master": 0.0},
    2: {"novice": 1.25, "club": 0.40, "expert": 0.04, "master": 0.0},
}
"""The points that each bot gives away a round, from `python -m tools.coach.skill`."""
MARK_PLACES = (0.18, 0.42, 0.66, 0.9)
"""Where they stand along the scale."""

RATED_ROUNDS = 100
FIRM_ROUNDS = 20
FIRM_MARGIN, FIRM_SHARE = 0.25, 0.5
"""A margin is small once it is within so many points, or that share of the loss."""
TREND_ROUNDS = 20
_LEAST_TREND = 5


class Standing(NamedTuple):
    players: int
    losses: tuple[int, ...]
    """Of the rounds that count, the oldest first."""
    opponents: str
    """Their level in the latest round."""

    @property
    def skill(self) -> Skill:
        return skill_of(self.losses[-RATED_ROUNDS:], self.players)

    @property
    def is_provisional(self) -> bool:
        loss, margin, rounds = self.skill
        return rounds < FIRM_ROUNDS or margin > max(FIRM_MARGIN, FIRM_SHARE * loss)

    @property
    def reached(self) -> str | None:
        """The highest level whose mark the player is level with or past."""
        loss = round(self.skill.loss, 2)
        return next((level for level in reversed(LEVELS) if loss <= MARKS[self.players][level]), None)

    @property
    def next_level(self) -> str | None:
        """The one to take on, once a firm rating has reached the mark of the present opponents."""
        faced = LEVELS.index(self.opponents)
        if self.is_provisional or not self.reached or LEVELS.index(self.reached) < faced:
            return None
        return next(iter(LEVELS[faced + 1 :]), None)

    def trend(self) -> list[float]:
        """The running mean of the loss, the oldest first."""
        ends = range(_LEAST_TREND, len(self.losses) + 1)
        spans = (self.losses[max(0, end - TREND_ROUNDS) : end] for end in ends)
        return [sum(span) / len(span) / POINT for span in spans]

    @property
    def direction(self) -> int | None:
        """1 if the later half of the rounds is better than the earlier beyond their margins, -1 if worse."""
        if (half := len(self.losses) // 2) < TREND_ROUNDS // 2:
            return None
        earlier, later = (skill_of(part, self.players) for part in (self.losses[:half], self.losses[half:]))
        gain = earlier.loss - later.loss
        return 0 if gain**2 <= earlier.margin**2 + later.margin**2 else 1 if gain > 0 else -1

    def place(self, loss: float) -> float:
        """From 0 to 1 along the scale. Its marks are evenly spaced, or the top two would touch."""
        marks = [MARKS[self.players][level] for level in LEVELS]
        stops = [(2.5 * marks[0], 0.0), *zip(marks, MARK_PLACES, strict=True), (-marks[2], 1.0)]
        for (worse, left), (better, right) in pairwise(stops):
            if loss >= better:
                return max(0.0, left + (right - left) * (worse - loss) / (worse - better))
        return 1.0


def standing(grades: Grades, players: int) -> Standing | None:
    counted = _first_playings([grade for grade in reversed(grades) if grade.players == players])
    return Standing(players, tuple(grade.loss for grade in counted), counted[-1].level) if counted else None


def _first_playings(grades: Sequence[RoundGrade]) -> list[RoundGrade]:
    """Whoever plays a deal again has seen its cards."""
    first: dict[str, RoundGrade] = {}
    for grade in grades:
        first.setdefault(grade.id.partition("-")[0], grade)
    return [grade for grade in first.values() if grade.counts]
