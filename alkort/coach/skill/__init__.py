"""Rates decisions rather than results, since the cards decide most rounds."""

from collections.abc import Iterable

from alkort.coach.judge import appraise
from alkort.coach.review.judged_round import JudgedRound
from alkort.coach.skill.estimate import Skill, skill_of
from alkort.round import Round
from alkort.steps import finish

__all__ = ["Skill", "rate"]


def rate(rounds: Iterable[Round], seat: int = 0) -> Skill:
    """The points that `seat` gave away a round. The same rounds give the same figures on every device."""
    rounds = _checked(rounds, seat)
    return skill_of([_loss_in(played, seat) for played in rounds], rounds[0].rules.players)


def _loss_in(played: Round, seat: int) -> int:
    judged = JudgedRound(played, seat, needs=None)
    judged.appraisals = {step: finish(appraise(view)) for step, view in judged.decisions.items()}
    return sum(judged.losses.values())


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
