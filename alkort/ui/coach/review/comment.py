"""What the review says of one move. At a mistake, another try comes before the answer."""

from typing import NamedTuple

from alkort.coach.review import commentary
from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.verdict import Grade, Verdict, kind_of
from alkort.moves import PASS, Move, card_of
from alkort.scoring import POINT
from alkort.ui import dom
from alkort.ui.cards import card_element, chip_element
from alkort.ui.dom import Element
from alkort.ui.panel import button
from alkort.words import _
from alkort.words.cards import label


class Retry(NamedTuple):
    """A second go at a decision, with the other hands face down."""

    tried: Move | None = None


class Comment:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._element = dom.find(root, ".comment")
        self._drawn: object = None

    def draw(self, review: RoundReview, step: int, retry: Retry | None, answered: bool, judging: bool) -> str:
        """Returns the words, for a screen reader."""
        verdict = review.verdicts.get(step)
        move = retry.tried if retry else verdict and verdict.played
        grade = verdict.grade(move) if verdict and move else None
        withheld = verdict is not None and verdict.is_mistake and not answered

        happened, followed = commentary.what_happened(review, step), commentary.what_followed(review, step)
        assessment = commentary.assessment(verdict, move) if verdict and move else ""
        if retry and move:
            happened, followed = _("You try {move}.").format(move=_move_name(move)), ""
        elif retry:
            happened, followed = _("Find a better move."), _("You see only what could be known then.")
        if verdict and verdict.is_mistake and answered:
            assessment = f"{assessment} {commentary.answer(review, step)}"
        elif judging and not verdict and step in review.decisions:
            assessment = _("This decision has not been judged yet.")
        elif judging and not step:
            assessment = _(
                "Step through with the arrows, or drag along the chart. A dot marks each decision."
            )
        elif not judging and not review.positions[step].result:
            assessment = _("Step on to see how the round would end with best play.")
        words = {
            ".happened": happened,
            ".grade": _(commentary.GRADE_NAMES[grade]) if grade else "",
            ".followed": followed,
            ".assessment": assessment,
        }
        dom.fill(self._element, words)
        dom.set_attribute(dom.find(self._element, ".grade"), "data-verdict", grade and grade.name.lower())

        # Buttons are kept while they stay the same, so that the focus stays put.
        if (facts := (step, verdict, retry is None, withheld)) != self._drawn:
            self._drawn = facts
            self._draw_hand(review.view(step).legal_moves() if retry and withheld else ())
            self._draw_offers(verdict, retry, withheld)
            self._draw_options(None if withheld else verdict)
        return " ".join(text if text[-1] in ".!" else f"{text}." for text in words.values() if text)

    def _draw_hand(self, moves: tuple[Move, ...]) -> None:
        hand = dom.find(self._element, ".second-try")
        hand.replaceChildren()
        hand.hidden = not moves
        for move in moves:
            choice = button(_move_name(move) if move == PASS else "", f"try-{move}")
            if move != PASS:
                choice.append(card_element(card_of(move)))
            hand.append(choice)

    def _draw_offers(self, verdict: Verdict | None, retry: Retry | None, withheld: bool) -> None:
        offers = []
        if withheld and not retry:
            offers.append(button(_("Try again from here"), "retry", primary=True))
        if withheld:
            offers.append(button(_("Show the answer"), "answer"))
        elif verdict:
            offers.append(button(_("Play on from here"), "play-on"))
        row = dom.find(self._element, ".offers")
        row.replaceChildren(*offers)
        row.hidden = not offers
        row.classList.toggle("afterthought", not withheld)

    def _draw_options(self, verdict: Verdict | None) -> None:
        table = dom.find(self._element, ".options")
        table.hidden = verdict is None
        dom.find(table, "tbody").replaceChildren(*(self._option_rows(verdict) if verdict else ()))

    def _option_rows(self, verdict: Verdict) -> list[Element]:
        """One row for each kind of move, from the best."""
        scale = max(POINT, *(abs(option.points) for option in verdict.options))
        rows = []
        for kind in dict.fromkeys(kind_of(option.move) for option in verdict.options):
            alike = [option for option in verdict.options if kind_of(option.move) == kind]
            move, points, error = alike[0].move, alike[0].points, alike[0].error
            played = kind == kind_of(verdict.played)
            tags = [_("best")] * (verdict.grade(move) is Grade.BEST) + [_("played")] * played
            row = dom.stamp(self._root, "option")
            row.classList.toggle("played", played)
            dom.find(row, ".chips").append(
                *(
                    _move_name(PASS) if each.move == PASS else chip_element(card_of(each.move))
                    for each in alike
                )
            )
            figures = {
                "b": commentary.decimal(points, signed=True),
                ".error": f"±{commentary.decimal(error)}",
            }
            dom.fill(row, {"th small": ", ".join(tags), **figures})
            gauge = dom.find(row, "i")
            gauge.className = "behind" if points < 0 else "ahead"
            gauge.style.setProperty("width", f"{50 * abs(points) / scale:.1f}%")
            rows.append(row)
        return rows


def _move_name(move: Move) -> str:
    return _("No exchange") if move == PASS else label(card_of(move))
