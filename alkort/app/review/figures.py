"""The review's figures: how the round swung, and what each move gave away."""

from alkort.app.shell.screen import Values
from alkort.coach.judge import same_choice
from alkort.coach.review.judged_round import JudgedRound
from alkort.moves import PASS, card_of
from alkort.scoring import POINT
from alkort.words.numbers import decimal

_MIDDLE, _REACH = 50, 42
"""In hundredths of the chart's height: where zero lies, and how far from it the largest figure goes."""


def chart(judged: JudgedRound) -> Values:
    """What the seat's side could expect before and after each of its decisions."""
    swing = {}
    for step, appraisal in sorted(judged.appraisals.items()):
        swing[step - 1] = appraisal.worth
        swing[step] = appraisal.worth - judged.verdict(step).thousandths
    scale = max([1, *(-(-abs(worth) // POINT) for worth in swing.values())])
    spots = {
        step: (100 * step / len(judged.round.moves), _MIDDLE - _REACH * worth / (scale * POINT))
        for step, worth in swing.items()
    }
    return {
        "line": " ".join(f"{x:.1f},{y:.1f}" for x, y in spots.values()),
        "high": f"+{scale}",
        "low": f"−{scale}",
        "dots": [{"x": f"{spots[step][0]:.1f}%", "y": f"{spots[step][1]:.1f}%"} for step in judged.mistakes],
    }


def options(judged: JudgedRound, step: int) -> list[Values]:
    """One row for each kind of move, from the best."""
    legal, played = judged.decisions[step].legal_moves(), judged.verdict(step).move
    return [
        {
            "cards": [card_of(move) for move in legal if move != PASS and same_choice(move, option.move)],
            "is_played": same_choice(option.move, played),
            "loss": decimal(option.loss),
            "error": f"±{decimal(option.error)}" if option.error else "",
        }
        for option in judged.appraisals[step].options
    ]
