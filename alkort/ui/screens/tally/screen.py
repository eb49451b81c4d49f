"""The score keeper, for a match played with real cards."""

from alkort.app.tally.tally import ScoreKeeper, names_of
from alkort.scoring import Result
from alkort.storage.tally import Tally
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Event
from alkort.ui.widgets.panel import Panel
from alkort.ui.widgets.rows import Rows
from alkort.words import _
from alkort.words.play import win_name


class TallyView(Panel[ScoreKeeper]):
    def build(self) -> None:
        screen = self.screen
        self._sides = [dom.stamp(self.root, "side") for _side in (0, 1)]
        self._names = names = [dom.find(element, "input") for element in self._sides]
        for side, placeholder in enumerate((_("Us"), _("Them"))):
            self._sides[side].dataset.side = side
            names[side].setAttribute("placeholder", placeholder)
            names[side].setAttribute("aria-label", _("Names of side {number}").format(number=side + 1))
            self.listeners.on(
                names[side], "input", lambda _event: screen.rename(names[0].value, names[1].value)
            )
        self.find(".sides").append(*self._sides)
        self._earlier = Rows(self.find(".rows"), self.listeners)
        self.actions({"undo-round": screen.undo, "new-tally": screen.start_anew, "reopen": self._back_to_top})
        self.listeners.on(self.find(".sides"), "click", self._on_points)
        self.listeners.on(self.find(".target"), "change", lambda event: screen.set_target(event.target.value))
        self.listeners.on(self.find(".target"), "blur", lambda _event: self.draw())

    def draw(self) -> None:
        current = self.screen.current
        for side in (0, 1):
            self._draw_side(current, side)
        if not (target := self.find(".target")).matches(":focus"):
            target.value = str(current.target)
        self.find(".bad-target").hidden = not self.screen.is_target_wrong
        for action in ("undo-round", "new-tally"):
            dom.enable(dom.find_action(self.root, action), bool(current.results))
        self._draw_verdict(current)
        self._draw_rounds(current)
        self._earlier.draw(earlier := self.screen.earlier())
        self.find(".earlier").hidden = not earlier

    def _on_points(self, event: Event) -> None:
        # The second half of a double click is no round of its own.
        if (button := dom.closest(event.target, "[data-points]")) and event.detail < 2:
            self.screen.score(
                Result(int(button.closest("[data-side]").dataset.side), int(button.dataset.points))
            )

    def _back_to_top(self) -> None:
        dom.focus(dom.find_action(self.root, "undo-round"))
        self.body.scrollTop = 0

    def _draw_verdict(self, current: Tally) -> None:
        names, score, words = names_of(current), current.score, self.screen.verdict()
        standing = f" {names[0]} {score[0]}, {names[1]} {score[1]}." if self.screen.news else ""
        verdict = self.find(".verdict")
        verdict.classList.toggle("decided", current.winner is not None)
        if (
            verdict.textContent != words + standing
        ):  # Or a screen reader would repeat it at each letter typed.
            verdict.replaceChildren(words, dom.make("span", "sr-only", standing))

    def _draw_side(self, current: Tally, side: int) -> None:
        element, name = self._sides[side], names_of(current)[side]
        element.setAttribute("aria-label", name)
        element.style.setProperty("--share", f"{min(100, 100 * current.score[side] // current.target)}%")
        dom.fill(element, {".total": current.score[side]})
        if self._names[side].value != current.names[side]:
            self._names[side].value = current.names[side]
        for button in dom.find_all(element, "[data-points]"):
            result = Result(side, int(button.dataset.points))
            button.setAttribute("aria-label", f"+{result.points} {win_name(result)}: {name}")
            dom.enable(button, current.winner is None)

    def _draw_rounds(self, current: Tally) -> None:
        table, rows = self.find("table"), []
        table.hidden = not current.results
        dom.fill(table, {f'th[data-side="{side}"]': name for side, name in enumerate(names_of(current))})
        for number, result in enumerate(current.results, 1):
            cells = (dom.make("td", "", str(scored or "")) for scored in result.by_side)
            rows.append(dom.make("tr", "", dom.make("th", "", f"{number}. {win_name(result)}"), *cells))
        self.find("tbody").replaceChildren(*rows)
