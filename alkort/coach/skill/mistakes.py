"""A round's costliest mistake becomes a puzzle, which comes back each day until it is got right."""

from dataclasses import replace

from alkort.coach.skill.decisions import Decision, Loss
from alkort.round import Round
from alkort.steps import Steps
from alkort.storage.mistakes import Mistake, mistakes_on
from alkort.storage.skill import Ungraded, round_in, text_of
from alkort.storage.store import Store
from alkort.words.dates import file_date

LEAST_LOSS = 300
"""In thousandths of a point. A smaller slip makes a puzzle that nobody could be expected to solve."""


def costliest(ended: Ungraded, losses: dict[Decision, Loss]) -> Steps[Mistake | None]:
    """The review must agree, on fresh deals and knowing the match score, that it was a mistake."""
    worst = max(losses, key=losses.__getitem__, default=None)
    if not worst or not worst.played or losses[worst].points < max(LEAST_LOSS, 2 * losses[worst].error):
        return None
    from alkort.coach.review.verdict import CERTAIN_ERRORS, judge

    yield
    view, played = worst.view, worst.played
    verdict = yield from judge(replace(view, needs=ended.needs), played)
    if not verdict.is_mistake or (loss := verdict.loss(played)) < LEAST_LOSS:
        return None
    moves = (option.move for option in verdict.options)
    right = tuple(
        move for move in moves if not verdict.trails(move, CERTAIN_ERRORS) and verdict.loss(move) < loss
    )
    position = text_of(ended.round.rewound(worst.move_count))
    return Mistake(ended.at, ended.id, False, ended.at, position, played, right, loss)


def position_of(mistake: Mistake) -> Round | None:
    """None if what was stored is not a position in which its moves can be made."""
    try:
        position = round_in(mistake.position)
    except ValueError:
        return None
    return position if {mistake.played, *mistake.right} <= set(position.legal_moves()) else None


def is_due(mistake: Mistake, now: float) -> bool:
    return not mistake.solved and file_date(mistake.seen_at) != file_date(now)


def due(store: Store, now: float) -> list[Mistake]:
    """Those that have waited longest come first."""
    waiting = (mistake for mistake in mistakes_on(store) if is_due(mistake, now))
    return sorted(waiting, key=lambda mistake: mistake.seen_at)
