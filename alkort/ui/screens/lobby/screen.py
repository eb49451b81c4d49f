"""A table between devices: its link, who sits where, and what stands in the way."""

from alkort.app.shell.screen import Action
from alkort.app.together.seats import SeatRow, Seats
from alkort.rules import side_of
from alkort.table.seating import MAX_NAME_LENGTH
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element, Event
from alkort.ui.browser.network import qr_code
from alkort.ui.widgets.offer import Offer
from alkort.ui.widgets.panel import Panel, button
from alkort.words import _


class LobbyView(Panel[Seats]):
    def build(self) -> None:
        self._drawn: dict[str, object] = {}
        self._link = Offer(self.listeners, _("Scan the code, or send the link"), rows=2, share=True)
        self.find(".invitation").append(self._link.element)
        name = self.find(".doorstep input")
        name.value = self.screen.name
        name.setAttribute("maxlength", MAX_NAME_LENGTH)
        self.listeners.on(name, "keydown", self._on_key)
        self.actions({"enlarge": self._enlarge})
        self.listeners.on(self.root, "click", self._on_click)

    def draw(self) -> None:
        screen = self.screen
        sides, actions = screen.sides(), screen.actions()
        headline, advice = screen.obstacle() or ("", "")
        self.find(".doorstep").hidden = screen.participant is not None
        self.find(".obstacle").hidden = not headline
        texts = {".obstacle b": headline, ".obstacle span": advice, ".awaited": screen.waiting_for()}
        if self._is_new("texts", texts := texts | {".terms": screen.terms()}):
            dom.fill(self.root, texts)
        self._draw_link(screen.link)
        if self._is_new("sides", [[row[:-1] for row in side] for side in sides]):
            self.find(".sides").replaceChildren(
                *(dom.make("ul", "", *map(self._seat, side)) for side in sides)
            )
        if self._is_new("actions", [action.name for action in actions]):
            buttons = [button(each.label, each.name, primary=each.name != "quit") for each in actions]
            self.find(".onward").replaceChildren(*reversed(buttons))

    def _is_new(self, part: str, content: object) -> bool:
        """What is left alone keeps the focus, and a press that has begun."""
        is_new, self._drawn[part] = self._drawn.get(part) != content, content
        return is_new

    def _draw_link(self, link: str) -> None:
        code = qr_code(link) if link else None
        self.find(".invitation").hidden = not code
        if code and self._is_new("link", link):
            self.find(".code svg").setAttribute("viewBox", f"0 0 {code[0]} {code[0]}")
            self.find(".code path").setAttribute("d", code[1])
            dom.find(self._link.show(link).element, "textarea").dataset.invite = ""

    def _seat(self, row: SeatRow) -> Element:
        element = dom.stamp(self.root, "seat")
        element.dataset.side, element.dataset.presence = side_of(row.seat), row.presence.value
        dom.fill(element, {".initial": row.initial, "b": row.name, "small": row.detail})
        for action in row.actions:
            control = dom.stamp(self.root, action.name)
            control.dataset.action, control.dataset.seat, control.title = action.name, row.seat, action.label
            control.setAttribute("aria-label", f"{action.label}: {row.name}")
            element.append(control)
        return element

    def _enlarge(self) -> None:
        is_large = self.find(".invitation").classList.toggle(
            "large", not self.find(".invitation").matches(".large")
        )
        self.find(".code").setAttribute("aria-pressed", str(is_large).lower())

    def _on_key(self, event: Event) -> None:
        if event.key == "Enter":
            self._run("join")

    def _on_click(self, event: Event) -> None:
        if control := dom.closest(event.target, "[data-action]"):
            self._run(
                control.dataset.action, int(control.dataset.seat) if control.matches("[data-seat]") else None
            )

    def _run(self, name: str, seat: int | None = None) -> None:
        rows = [row for side in self.screen.sides() for row in side if row.seat == seat]
        actions: tuple[Action, ...] = rows[0].actions if rows else self.screen.actions()
        for action in actions:
            if action.name == name:
                action.run()
