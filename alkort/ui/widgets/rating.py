"""The player's rating, on a scale of the four bots, with its trend."""

from alkort.app.progress.rating import Rating, figure, told
from alkort.bots import LEVELS
from alkort.coach.skill.standing import MARK_PLACES, MARKS, Standing
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.words import _
from alkort.words.levels import LEVEL_NAMES


class RatingWidget:
    def __init__(self, rating: Rating, listeners: dom.Listeners) -> None:
        self._rating = rating
        self._drawn: object = None
        self.element = root = dom.template("ui/widgets/rating")
        listeners.on(root, "change", lambda event: rating.choose(int(event.target.value)))
        listeners.actions(root, {"next-level": rating.take_on_next_level})
        dom.find(root, ".rungs").setAttribute("d", "".join(f"M0 {100 - 100 * at}H100" for at in MARK_PLACES))
        names = (_at(dom.make("span", "", _(LEVEL_NAMES[level])), at) for level, at in _MARKED)
        dom.find(root, ".rung-names").append(*names)

    def draw(self) -> None:
        rating, root = self._rating, self.element
        rating.refresh()
        players, rated, waiting = facts = rating.players, rating.standing, rating.waiting()
        if facts == self._drawn:
            return
        self._drawn = facts
        words, suggestion = told(rated) if rated else None, rating.suggestion()
        dom.find(root, f'[value="{players}"]').checked = True
        dom.find(root, ".marks").replaceChildren(*(_mark(players, level, at) for level, at in _MARKED))
        dom.fill(root, {"button": suggestion, '[role="status"]': f"{words.basis if words else ''} {waiting}"})
        trend = rated.trend() if rated else []
        shown = {
            ".unrated": not rated,
            ".rated": rated,
            ".provisional": rated and rated.is_provisional,
            ".margin": rated,
            ".you": rated,
            "button": suggestion,
            ".course": len(trend) > 1,
        }
        for selector, is_shown in shown.items():
            dom.find(root, selector).hidden = not is_shown
        if rated and words:
            dom.fill(
                root,
                {".standing b": words.headline, ".meaning": words.meaning, "figcaption": words.direction},
            )
            self._place(rated, trend)

    def _place(self, rated: Standing, trend: list[float]) -> None:
        (loss, margin, _rounds), style = rated.skill, dom.find(self.element, ".track").style
        for name, value in {"--at": loss, "--from": loss + margin, "--to": loss - margin}.items():
            style.setProperty(name, f"{rated.place(value):.1%}")
        last = max(len(trend) - 1, 1)
        points = (
            f"{100 * at / last:.1f},{100 - 100 * rated.place(mean):.1f}" for at, mean in enumerate(trend)
        )
        dom.find(self.element, "polyline").setAttribute("points", " ".join(points))


_MARKED = tuple(zip(LEVELS, MARK_PLACES, strict=True))


def _mark(players: int, level: str, at: float) -> Element:
    loss = dom.make("small", "", figure(MARKS[players][level]))
    return _at(dom.make("li", "", f"{_(LEVEL_NAMES[level])} ", loss), at)


def _at(element: Element, place: float) -> Element:
    element.style.setProperty("--at", f"{place:.0%}")
    return element
