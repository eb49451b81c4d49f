"""For those who ask: a chart of how the round swung, and what each move was worth, with its error."""

from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.verdict import Grade, Verdict, kind_of
from alkort.moves import PASS, card_of
from alkort.scoring import POINT
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.widgets.cards import chip_element
from alkort.words import _
from alkort.words.numbers import decimal

_MIDDLE, _REACH = 50, 42
"""In hundredths of the height: where zero lies, and how far from it the largest figure goes."""


def draw_chart(chart: Element, review: RoundReview) -> None:
    swing = sorted(review.swing().items())
    scale = max([1, *(-(-abs(points) // POINT) for _step, points in swing)])
    spots = {
        step: (100 * step / max(review.steps[-1], 1), _MIDDLE - _REACH * points / (scale * POINT))
        for step, points in swing
    }
    line = [(0, _MIDDLE), *spots.values()]
    for shape, corners in (("polyline", line), ("polygon", [*line, (line[-1][0], _MIDDLE)])):
        for element in dom.find_all(chart, shape):
            element.setAttribute("points", " ".join(f"{x:.1f},{y:.1f}" for x, y in corners))
    dom.fill(chart, {".high": f"+{scale}", ".low": f"−{scale}"})

    dots = dom.find(chart, ".dots")
    dots.replaceChildren()
    for step, verdict in review.verdicts.items():
        dot = dom.make("i", "mistake", "?") if verdict.is_mistake else dom.make("i")
        dot.style.setProperty("left", f"{spots[step][0]:.1f}%")
        dot.style.setProperty("top", f"{spots[step][1]:.1f}%")
        dots.append(dot)


def draw_options(root: Element, verdict: Verdict | None) -> None:
    """One row for each kind of move, from the best."""
    dom.find(root, ".options").hidden = verdict is None
    rows = dom.find(root, ".options tbody")
    rows.replaceChildren()
    if verdict is None:
        return
    scale = max(POINT, *(abs(option.points) for option in verdict.options))
    for kind in dict.fromkeys(kind_of(option.move) for option in verdict.options):
        alike = [option.move for option in verdict.options if kind_of(option.move) == kind]
        move, points, error, _gap_error = verdict.option(alike[0])
        played = kind == kind_of(verdict.played)
        tags = [_("best")] * (verdict.grade(move) is Grade.BEST) + [_("played")] * played
        row = dom.stamp(root, "option")
        row.classList.toggle("played", played)
        chips = [_("No exchange")] if move == PASS else [chip_element(card_of(each)) for each in alike]
        dom.find(row, ".chips").append(*chips)
        dom.fill(
            row,
            {"th small": ", ".join(tags), "b": decimal(points, signed=True), ".error": f"±{decimal(error)}"},
        )
        gauge = dom.find(row, "i")
        gauge.className = "behind" if points < 0 else "ahead"
        gauge.style.setProperty("width", f"{50 * abs(points) / scale:.1f}%")
        rows.append(row)
