"""A move and its verdict in words."""

from collections.abc import Sequence

from alkort.coach.judge import Verdict, same_choice
from alkort.coach.review.summary import move_name
from alkort.moves import PASS, Move, card_of, is_play
from alkort.round import Round
from alkort.table.narration.names import about, side_name
from alkort.table.seating import Player, SeatedMatch
from alkort.words import N_, _
from alkort.words.cards import label
from alkort.words.numbers import decimal
from alkort.words.play import how_scored, why_won

LEAST_BLUNDER = 1200
"""In thousandths of a point. A plain round won instead of lost is worth 2000."""

_GRADE_NAMES = {
    "best": N_("Best move"),
    "close": N_("No clear loss"),
    "slight": N_("Slight loss"),
    "mistake": N_("Mistake"),
    "blunder": N_("Blunder"),
}


def grade(verdict: Verdict) -> str:
    """The name by which style sheets know it."""
    if verdict.is_mistake:
        return "blunder" if verdict.thousandths >= LEAST_BLUNDER else "mistake"
    return "slight" if verdict.thousandths else "best" if same_choice(verdict.move, verdict.best) else "close"


def grade_name(verdict: Verdict) -> str:
    return _(_GRADE_NAMES[grade(verdict)])


def assessment(verdict: Verdict) -> str:
    """How the move compares with the best, without naming a better one."""
    if not verdict.thousandths:
        return _("Nothing else was clearly better.")
    return _("Another move was better by about {loss} points.").format(loss=decimal(verdict.thousandths))


def margin(verdict: Verdict) -> str:
    """The same, naming the best."""
    if grade(verdict) == "best":
        return assessment(verdict)
    if verdict.thousandths:
        line = _("{better} was better than {worse} by about {loss} points.")
    else:
        line = _("The coach would choose {better}, but {worse} is about as good.")
    names = {"better": move_name(verdict.best), "worse": move_name(verdict.move)}
    line = line.format(loss=decimal(verdict.thousandths), **names)
    return line[0].upper() + line[1:]


def what_happened(players: Sequence[Player], before: Round, move: Move) -> str:
    seat = before.to_move
    assert seat is not None
    if move == PASS:
        return about(players, seat, _("You decline the exchange."), _("{name} declines the exchange."))
    if is_play(move):
        return about(players, seat, _("You play {card}."), _("{name} plays {card}."), card=label(move))
    to_you, of_another = _("You exchange, and keep {card}."), _("{name} exchanges, and keeps {card}.")
    return about(players, seat, to_you, of_another, card=label(card_of(move)))


def what_is_tried(move: Move) -> str:
    return _("What about {card}?").format(card=move_name(move))


def what_followed(players: Sequence[Player], current: Round) -> str:
    """Who took the trick that has just ended, if one has, and how the round ended."""
    if current.trick.plays or not current.tricks:
        return ""
    trick = current.tricks[-1]
    taken = about(players, trick.head.seat, _("You take the trick"), _("{name} takes the trick"))
    return f"{taken}. {how_scored(current.result) if current.result else why_won(trick)}"


def round_name(seated: SeatedMatch, index: int) -> str:
    name, result = _("Round {number}").format(number=index + 1), seated.match.rounds[index].result
    return f"{name}: {side_name(seated.players, result.side)} +{result.points}" if result else name
