"""What the review says of one move. At a mistake, another try comes before the answer."""

from alkort.app.review import Retry, Review, move_name
from alkort.coach.review import commentary
from alkort.coach.review.verdict import Grade, Verdict, kind_of
from alkort.moves import PASS, Move, card_of
from alkort.scoring import POINT
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.widgets.cards import card_element, chip_element
from alkort.ui.widgets.panel import button
from alkort.words import _
from alkort.words.numbers import decimal


class CommentView:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._element = dom.find(root, ".comment")
        self._drawn: object = None

    def draw(self, screen: Review) -> str:
        """Returns the words, for a screen reader."""
        review, step, retry = screen.round, screen.step, screen.retry
        verdict, withheld = screen.verdict, screen.is_withheld
        happened, grade, followed, assessment = screen.comment()
        name = _(commentary.GRADE_NAMES[grade]) if grade else ""
        words = {".happened": happened, ".grade": name, ".followed": followed, ".assessment": assessment}
        dom.fill(self._element, words)
        dom.set_attribute(dom.find(self._element, ".grade"), "data-verdict", grade and grade.name.lower())

        # Buttons are kept while they stay the same, so that the focus stays put.
        if (facts := (review, step, verdict, retry is None, withheld)) != self._drawn:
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
            choice = button(move_name(move) if move == PASS else "", f"try-{move}")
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
                    move_name(PASS) if each.move == PASS else chip_element(card_of(each.move))
                    for each in alike
                )
            )
            figures = {
                "b": decimal(points, signed=True),
                ".error": f"±{decimal(error)}",
            }
            dom.fill(row, {"th small": ", ".join(tags), **figures})
            gauge = dom.find(row, "i")
            gauge.className = "behind" if points < 0 else "ahead"
            gauge.style.setProperty("width", f"{50 * abs(points) / scale:.1f}%")
            rows.append(row)
        return rows
