"""How the round swung. A slider lies over the chart, so it is also the way to move through the round."""

from alkort.coach.review.round_review import RoundReview
from alkort.scoring import POINT
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element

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
