"""Rates decisions rather than results, since the cards decide most rounds."""

from collections.abc import Iterable

from alkort.coach.skill.decisions import Grader
from alkort.coach.skill.estimate import Skill, skill_of
from alkort.round import Round
from alkort.steps import Steps, finish

__all__ = ["Skill", "rate", "rating"]


def rate(rounds: Iterable[Round], seat: int = 0) -> Skill:
    """The points that `seat` gave away a round. The same rounds give the same figures on every device."""
    return finish(rating(rounds, seat))


def rating(rounds: Iterable[Round], seat: int = 0) -> Steps[Skill]:
    """`rate`, in steps of a few milliseconds."""
    return _rating(_checked(rounds, seat), seat)


def _rating(rounds: tuple[Round, ...], seat: int) -> Steps[Skill]:
    losses, grader = [], Grader()
    for played in rounds:
        losses.append(sum(loss.points for loss in (yield from grader.losses(played, seat)).values()))
    return skill_of(losses, rounds[0].rules.players)


def _checked(given: Iterable[Round], seat: int) -> tuple[Round, ...]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise ValueError(f"rounds must be a sequence of Rounds, not a {type(given).__name__}")
    if not (rounds := tuple(given)):
        raise ValueError("there are no rounds to rate")
    for place, played in enumerate(rounds):
        if not isinstance(played, Round):
            raise ValueError(f"rounds[{place}] is a {type(played).__name__}, not a Round")
        if not played.result:
            raise ValueError(f"rounds[{place}] is not finished")
        if played.rules.players != rounds[0].rules.players:
            raise ValueError(
                f"rounds must all be for the same number of players: rounds[0] is for "
                f"{rounds[0].rules.players}, and rounds[{place}] for {played.rules.players}"
            )
    rounds[0].rules.check_seat(seat)
    return rounds
