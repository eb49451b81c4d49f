"""A list of buttons, one for each of several things."""

from collections.abc import Sequence

from alkort.app.shell.screen import Row
from alkort.steps import Steps
from alkort.table.clock import Task
from alkort.ui.browser import dom
from alkort.ui.browser.clock import CLOCK
from alkort.ui.browser.elements import Element, Event


class Rows:
    def __init__(self, holder: Element, listeners: dom.Listeners) -> None:
        self._holder = holder
        self._rows: Sequence[Row] = ()
        self._drawn: list[object] = []
        self._adding: Task[None] | None = None
        listeners.on(holder, "click", self._on_click)

    def draw(self, rows: Sequence[Row]) -> None:
        """Rows that are already there stay, with the focus. The others come in slices, as there may be 99."""
        self._rows = rows
        while self._drawn != [_look(row) for row in rows[: len(self._drawn)]]:
            self._drawn.pop()
            self._holder.lastElementChild.remove()
        if self._adding:
            self._adding.cancel()
        self._adding = Task(CLOCK, self._add_rest())

    def _add_rest(self) -> Steps[None]:
        for row in self._rows[len(self._drawn) :]:
            element = dom.template("ui/widgets/rows")
            dom.fill(element, {"b": row.action.label, "small": row.detail, ".figure": row.figure})
            dom.find(element, "button").dataset.action = row.action.name
            dom.set_attribute(element, "data-side", row.side)
            element.dataset.index = len(self._drawn)
            self._holder.append(element)
            self._drawn.append(_look(row))
            yield

    def _on_click(self, event: Event) -> None:
        if element := dom.closest(event.target, "[data-index]"):
            self._rows[int(element.dataset.index)].action.run()


def _look(row: Row) -> object:
    return row.action.label, *row[1:]
