"""The score keeper, for a match played with real cards."""

from typing import TYPE_CHECKING

from pyscript import window

from alkort.match import FULL_TARGET, TARGETS
from alkort.randomness import fresh_seed
from alkort.scoring import Result
from alkort.storage import tally
from alkort.storage.tally import Tally
from alkort.ui import dom
from alkort.ui.dom import Element, Event
from alkort.ui.extras.rows import on_row, row_element, set_rows
from alkort.ui.panel import Panel
from alkort.words import _
from alkort.words.dates import day
from alkort.words.play import points, win_name

if TYPE_CHECKING:
    from alkort.ui.app import App

_EARLIER_LISTED = 20


def open_tally(app: "App") -> None:
    TallyPanel(app)


class TallyPanel:
    """Every change starts from what is stored, so two tabs keep one score."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._content = content = dom.template(__file__, "tally.html")
        self._target = dom.find(content, ".target")
        self._sides = [self._side(side) for side in (0, 1)]
        self._earlier: tuple[Tally, ...] = ()
        dom.find(content, ".sides").append(*self._sides)
        self._draw()

        panel = Panel(_("Score keeper"), content)
        panel.actions({"undo-round": self._undo, "new-tally": self._start_anew})
        panel.listeners.on(content, "click", self._on_click)
        panel.listeners.on(content, "input", self._on_input)
        panel.listeners.on(self._target, "blur", lambda _event: self._show_target())
        panel.listeners.on(window, "storage", lambda _event: self._draw())
        on_row(panel.listeners, content, "reopen", self._reopen)

    def _side(self, side: int) -> Element:
        element = dom.stamp(self._content, "side")
        element.dataset.side = side
        field = dom.find(element, "input")
        field.placeholder = _names(None)[side]
        field.setAttribute("aria-label", _("Names of side {number}").format(number=side + 1))
        return element

    def _current(self) -> Tally:
        return next(iter(tally.load(self._app.store)), None) or Tally(fresh_seed(), 0, ("", ""), FULL_TARGET)

    def _keep(self, changed: Tally, news: str = "") -> None:
        tally.save(self._app.store, changed, self._app.clock.now())
        self._draw(news)

    def _on_click(self, event: Event) -> None:
        button = dom.closest(event.target, "[data-points]")
        current = self._current()
        # The second half of a double click is no round of its own.
        if button is not None and event.detail < 2 and current.winner is None:
            result = Result(int(button.closest("[data-side]").dataset.side), int(button.dataset.points))
            self._keep(current.after(result), _told(current, result))

    def _on_input(self, _event: Event) -> None:
        first, second = (dom.find(side, "input").value for side in self._sides)
        current = self._current()
        typed = self._target.value
        target = int(typed) if typed in map(str, TARGETS) else current.target
        self._keep(current._replace(names=(first, second), target=target))

    def _undo(self) -> None:
        current = self._current()
        if current.results:
            self._keep(
                current.undone(), _("Taken back: {round}").format(round=_told(current, current.results[-1]))
            )

    def _start_anew(self) -> None:
        self._keep(self._current()._replace(id=fresh_seed(), results=()))

    def _reopen(self, index: int) -> None:
        self._keep(self._earlier[index])
        dom.focus(dom.find(self._content, '[data-action="undo-round"]'))
        self._content.parentElement.scrollTop = 0

    def _draw(self, news: str = "") -> None:
        current = self._current()
        for side in (0, 1):
            self._draw_side(current, side)
        if not self._target.matches(":focus"):
            self._show_target()
        self._tell(current, news)
        for action in ("undo-round", "new-tally"):
            button = dom.find(self._content, f'[data-action="{action}"]')
            dom.set_attribute(button, "aria-disabled", None if current.results else "true")
        self._draw_rounds(current)
        self._draw_earlier()

    def _tell(self, current: Tally, news: str) -> None:
        names, score = _names(current), current.score
        standing = f" {names[0]} {score[0]}, {names[1]} {score[1]}." if news else ""
        if current.winner is not None:
            news = _("The match goes to: {name}").format(name=names[current.winner])
        news = news or _("After each round, tap what the winners scored.")
        verdict = dom.find(self._content, ".verdict")
        verdict.classList.toggle("decided", current.winner is not None)
        if verdict.textContent != news + standing:  # Or a screen reader would repeat it at each letter typed.
            verdict.replaceChildren(news, dom.make("span", "sr-only", standing))

    def _show_target(self) -> None:
        self._target.value = self._current().target

    def _draw_side(self, current: Tally, side: int) -> None:
        element, name = self._sides[side], _names(current)[side]
        element.setAttribute("aria-label", name)
        element.style.setProperty("--share", f"{min(100, 100 * current.score[side] // current.target)}%")
        dom.fill(element, {".total": current.score[side]})
        if (field := dom.find(element, "input")).value != current.names[side]:
            field.value = current.names[side]
        for button in dom.find_all(element, "[data-points]"):
            result = Result(side, int(button.dataset.points))
            button.setAttribute("aria-label", f"+{result.points} {win_name(result)}: {name}")
            dom.set_attribute(button, "aria-disabled", None if current.winner is None else "true")

    def _draw_rounds(self, current: Tally) -> None:
        table = dom.find(self._content, "table")
        table.hidden = not current.results
        dom.fill(table, {f'th[data-side="{side}"]': name for side, name in enumerate(_names(current))})
        rows = []
        for number, result in enumerate(current.results, 1):
            row = dom.make("tr")
            row.append(
                dom.make("th", text=f"{number}. {win_name(result)}"),
                *(dom.make("td", text=str(scored or "")) for scored in result.by_side),
            )
            rows.append(row)
        dom.find(table, "tbody").replaceChildren(*rows)

    def _draw_earlier(self) -> None:
        self._earlier = tally.load(self._app.store)[1 : 1 + _EARLIER_LISTED]
        rows = [
            row_element(
                "reopen", " – ".join(_names(kept)), day(kept.changed_at), "–".join(map(str, kept.score))
            )
            for kept in self._earlier
        ]
        section = dom.find(self._content, ".earlier")
        section.hidden = not rows
        set_rows(dom.find(section, ".rows"), rows)


def _names(kept: Tally | None) -> tuple[str, str]:
    first, second = kept.names if kept else ("", "")
    return first.strip() or _("Us"), second.strip() or _("Them")


def _told(kept: Tally, result: Result) -> str:
    return f"{_names(kept)[result.side]}: {win_name(result)}, {points(result.points)}."
