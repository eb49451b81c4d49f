"""Lists of buttons, one for each of several things."""

from collections.abc import Callable, Generator, Iterable

from alkort.table.clock import Clock, Task
from alkort.ui import dom
from alkort.ui.dom import Element, Event


def row_element(action: str, title: str, detail: str, figure: str = "", side: int | None = None) -> Element:
    """The figure takes the colour of `side`."""
    row = dom.template(__file__, "rows.html")
    dom.fill(row, {"b": title, "small": detail, ".figure": figure})
    dom.find(row, "button").dataset.action = action
    dom.set_attribute(row, "data-side", side)
    return row


def set_rows(holder: Element, rows: list[Element]) -> None:
    for index, row in enumerate(rows):
        row.dataset.index = index
    holder.replaceChildren(*rows)


def on_row(listeners: dom.Listeners, root: Element, action: str, handler: Callable[[int], object]) -> None:
    """Tell `handler` the `data-index` of the row whose `[data-action]` button was pressed."""

    def on_click(event: Event) -> None:
        if (button := dom.closest(event.target, f'[data-action="{action}"]')) is not None:
            handler(int(button.closest("[data-index]").dataset.index))

    listeners.on(root, "click", on_click)


def add_rows(clock: Clock, holder: Element, rows: Iterable[Element]) -> None:
    """Number the rows and append them in slices, since a long match has more than one task should make."""

    def adding() -> Generator[None, None, None]:
        for index, row in enumerate(rows):
            row.dataset.index = index
            holder.append(row)
            yield

    Task(clock, adding())
