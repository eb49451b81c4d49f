"""A review in words."""

from alkort.coach.reasons import reason_for
from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.verdict import Grade, Verdict
from alkort.moves import PASS, Move, card_of, is_play
from alkort.rules import side_of
from alkort.scoring import tricks_by_side
from alkort.table.narration.names import about, side_name
from alkort.words import N_, _, ngettext
from alkort.words.cards import label
from alkort.words.numbers import decimal as decimal
from alkort.words.play import how_scored, why_won

GRADE_NAMES = {
    Grade.BEST: N_("Best move"),
    Grade.CLOSE: N_("No clear loss"),
    Grade.MASTERS_CHOICE: N_("Right for the match"),
    Grade.MISTAKE: N_("Mistake"),
}


def what_happened(review: RoundReview, step: int) -> str:
    players = review.seated.players
    if not step:
        return about(players, review.round.dealer, _("You deal."), _("{name} deals."))
    move, seat = review.round.moves[step - 1], review.mover(step)
    if move == PASS:
        return about(players, seat, _("You decline the exchange."), _("{name} declines the exchange."))
    if is_play(move):
        return about(players, seat, _("You play {card}."), _("{name} plays {card}."), card=label(move))
    to_you, of_another = _("You exchange, and keep {card}."), _("{name} exchanges, and keeps {card}.")
    return about(players, seat, to_you, of_another, card=label(card_of(move)))


def what_followed(review: RoundReview, step: int) -> str:
    """Who took the trick that the move finished, and how the round ended."""
    current = review.positions[step]
    if current.trick.plays or not current.tricks:
        return ""
    trick = current.tricks[-1]
    taken = about(
        review.seated.players, trick.head.seat, _("You take the trick"), _("{name} takes the trick")
    )
    return f"{taken}. {how_scored(current.result) if current.result else why_won(trick)}"


def standing(review: RoundReview, step: int) -> str:
    taken, side = tricks_by_side(review.positions[step].trick_winners), side_of(review.seats[0])
    return _("Tricks {ours}–{theirs}").format(ours=taken[side], theirs=taken[1 - side])


def round_name(review: RoundReview, index: int) -> str:
    name, result = _("Round {number}").format(number=index + 1), review.seated.match.rounds[index].result
    return f"{name}: {side_name(review.seated.players, result.side)} +{result.points}" if result else name


def summary(review: RoundReview) -> str:
    if not review.is_complete:
        line = _("Judged {done} of {total}")
        return line.format(done=len(review.verdicts), total=len(review.decisions))
    if not review.decisions:
        return _("No decisions to judge")
    if not (count := len(review.mistakes)):
        return _("No clear mistakes")
    line = ngettext(
        "{count} mistake, costing {loss} points", "{count} mistakes, costing {loss} points", count
    )
    return line.format(count=count, loss=decimal(review.thousandths_lost))


def assessment(verdict: Verdict, move: Move) -> str:
    """How a move compares with the best, without naming the best."""
    return {
        Grade.BEST: _("Nothing else promised more."),
        Grade.CLOSE: _("The gap to the best move is small, or within the margin of error."),
        Grade.MASTERS_CHOICE: _(
            "Another move promised more points, but at this score the master plays so too."
        ),
        Grade.MISTAKE: _("Another move was better by about {loss} points."),
    }[verdict.grade(move)].format(loss=decimal(verdict.loss(move)))


def answer(review: RoundReview, step: int) -> str:
    return reason_for(review.view(step), review.verdicts[step].best).sentence
