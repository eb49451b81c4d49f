"""Rates decisions rather than results, since the cards decide most rounds."""

from collections.abc import Iterable

from alkort.coach.judge import appraise, is_a_choice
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
    losses = []
    for played in rounds:
        loss, position = 0, played.rewound(0)
        for move in played.moves:
            if position.to_move == seat and is_a_choice(view := position.view(seat)):
                loss += (yield from appraise(view)).verdict(move).thousandths
            position = position.after(move)
        losses.append(loss)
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
