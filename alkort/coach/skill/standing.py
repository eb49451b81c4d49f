"""Where a player stands among the bots, from the grades of their latest rounds."""

from itertools import pairwise
from typing import NamedTuple

from alkort.coach.skill.estimate import Skill, skill_of
from alkort.coach.skill.rated import counted
from alkort.scoring import POINT
from alkort.storage.skill import GRADES
from alkort.storage.store import Store

MARKS = {
    4: {"novice": 0.66, "club": 0.46, "expert": 0.10, "master": 0.0},
    2: {"novice": 1.18, "club": 0.60, "expert": 0.07, "master": 0.0},
}
"""The points that each bot gives away a round, from `python -m tools.coach.marks`."""
RATINGS = {"novice": 800, "club": 1200, "expert": 1600, "master": 2000}
"""The ratings of those marks."""

RATED_ROUNDS = 100
FIRST_ROUNDS = 10
"""Those of these that are still to be played count as the novice's, or one clean round would rate 2000."""
FIRM_ROUNDS = 20
FIRM_MARGIN, FIRM_SHARE = 0.25, 0.5
"""A margin is small once it is within so many points, or that share of the loss."""


def rating_of(loss: float, players: int) -> int:
    """Straight from mark to mark. Below the novice's it halves as the loss doubles.

    >>> [rating_of(share * MARKS[4]["novice"], players=4) for share in (2, 1, 0)]
    [400, 800, 2000]
    """
    stops = [(mark, RATINGS[level]) for level, mark in MARKS[players].items()]
    if loss > stops[0][0]:
        return round(RATINGS["novice"] * stops[0][0] / loss)
    for (worse, lower), (better, higher) in pairwise(stops):
        if loss >= better:
            return round(lower + (higher - lower) * (worse - loss) / (worse - better))
    return RATINGS["master"]


class Standing(NamedTuple):
    players: int
    losses: tuple[int, ...]
    """Of the rounds that count, the oldest first."""

    @property
    def rating(self) -> int:
        return self.rating_after(len(self.losses))

    def rating_after(self, rounds: int) -> int:
        losses = self.losses[max(0, rounds - RATED_ROUNDS) : rounds]
        unplayed = max(0, FIRST_ROUNDS - rounds)
        total = sum(losses) / POINT + unplayed * MARKS[self.players]["novice"]
        return rating_of(total / (len(losses) + unplayed), self.players)

    @property
    def skill(self) -> Skill:
        return skill_of(self.losses[-RATED_ROUNDS:], self.players)

    @property
    def is_provisional(self) -> bool:
        loss, margin, rounds = self.skill
        return rounds < FIRM_ROUNDS or margin > max(FIRM_MARGIN, FIRM_SHARE * loss)


def standing(store: Store, players: int) -> Standing | None:
    losses = tuple(grade.loss for grade in counted(store.held(GRADES)) if grade.players == players)
    return Standing(players, losses) if losses else None


def reached_mark(store: Store, match_id: str, rounds: int, level: str) -> bool:
    """Whether all those rounds of a match were rated, and gave away no more than that level does."""
    grades = [grade for grade in store.held(GRADES) if grade.match_id == match_id and grade.counts]
    allowed = sum(POINT * MARKS[grade.players][level] for grade in grades)
    return len(grades) == rounds > 0 and sum(grade.loss for grade in grades) <= allowed
