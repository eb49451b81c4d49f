"""A review in words."""

from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.turning_points import Turn, TurningPoint
from alkort.coach.review.verdict import Grade, Verdict
from alkort.moves import PASS, Move, card_of, is_play
from alkort.rules import side_of
from alkort.scoring import Win, score_of, tricks_by_side
from alkort.table.narration.names import about, side_name
from alkort.words import N_, _, ngettext
from alkort.words.cards import label
from alkort.words.numbers import decimal
from alkort.words.play import how_scored, why_won, win_name

GRADE_NAMES = {
    Grade.BEST: N_("Best move"),
    Grade.CLOSE: N_("No clear loss"),
    Grade.MASTERS_CHOICE: N_("Right for the match"),
    Grade.SLIP: N_("Slip"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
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


def what_is_tried(move: Move) -> str:
    if move == PASS:
        return _("What if there is no exchange?")
    line = _("What about {card}?") if is_play(move) else _("What about keeping {card}?")
    return line.format(card=label(card_of(move)))


def when(review: RoundReview, step: int) -> str:
    """In which trick that step's move is made."""
    before = review.positions[step - 1]
    return (
        _("The exchange") if before.exchanging else _("Trick {number}").format(number=len(before.tricks) + 1)
    )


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
    return line.format(count=count, loss=decimal(review.thousandths_lost, places=1))


def assessment(verdict: Verdict, move: Move) -> str:
    """How a move compares with the best, without naming the best."""
    match verdict.grade(move):
        case Grade.BEST:
            return _("Nothing else promised more.")
        case Grade.CLOSE:
            return _("The gap to the best move is small, or too uncertain to count.")
        case Grade.MASTERS_CHOICE:
            return _("Another move promised more points, but at this score the master plays so too.")
    return _("Another move was better by about {loss} points.").format(
        loss=decimal(verdict.loss(move), places=1)
    )


def margin(verdict: Verdict, worse: Move) -> str:
    """The same of a mistake, naming the best."""
    line = _("{better} was better than {worse} by about {loss} points.")
    better, worse_name = (
        _("No exchange") if move == PASS else label(card_of(move)) for move in (verdict.best, worse)
    )
    if worse == PASS:
        line = _("Exchanging and keeping {better} was better by about {loss} points.")
    return line.format(better=better, worse=worse_name, loss=decimal(verdict.loss(worse), places=1))


def turning_point(review: RoundReview, point: TurningPoint) -> tuple[str, str]:
    """A title, and a line beneath it."""
    name, result = _("Round {number}").format(number=review.round_index + 1), review.round.result
    if point.turn is Turn.MISTAKE:
        verdict = review.verdicts[point.step]
        grade = _(GRADE_NAMES[verdict.grade(verdict.played)])
        return what_happened(review, point.step), f"{name} · {when(review, point.step)} · {grade}"
    assert result is not None
    if point.turn is Turn.WINS_MATCH:
        title = _("The deciding round") if result.win is Win.PLAIN else _("{run} decides the match")
    else:
        title = "{run}" if point.turn is Turn.RUN else _("The lead changes hands")
    score = score_of(played.result for played in review.seated.match.rounds[: review.round_index + 1])
    side, scorer = side_of(review.seats[0]), side_name(review.seated.players, result.side)
    return title.format(run=win_name(result)), f"{name} · {scorer} · {score[side]}–{score[1 - side]}"
