"""The table screen: draws an activity, and passes presses on to it."""

from pyscript import document

from alkort.app.play.activity import Activity
from alkort.table.scene import Phase, Scene
from alkort.ui.bind import Binding
from alkort.ui.browser import dom
from alkort.ui.browser.clock import CLOCK
from alkort.ui.table.flights import Flights
from alkort.ui.table.presses import Presses


class TableView:
    """Made anew when the language or the aids change."""

    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self._scene: Scene | None = None
        self._root = dom.template(f"app/{activity.template}")
        self._binding = Binding(self._root)
        Presses(self._root, self._binding.listeners, activity)
        document.documentElement.scrollTop = 0  # While there is little to lay out.
        dom.find(document, "#stage").replaceChildren(self._root)
        self.draw()

    def close(self) -> None:
        self._binding.remove()

    def draw(self) -> None:
        before, self._scene = self._scene, self._activity.scene
        values, flights = self._activity.values(), Flights(self._root, before, self._scene)
        self._binding.show(values)
        document.body.dataset.state = values["state"]
        flights.fly()  # It lays the page out, so every change comes before it.
        if before:
            self._mend_focus(before)
        else:  # Focusing lays the page out, which for a new table is work enough for a task of its own.
            CLOCK.call_later(0, lambda: self._mend_focus(self._activity.scene))

    def _mend_focus(self, before: Scene) -> None:
        """When the focused element has gone, move on to what the player will want next."""
        if document.activeElement.matches("body, [hidden] *, [data-sheet] :is(.hand, .hand *, .own *)"):
            # At a curtain it rests on no button, where one more Enter would show a hand or play a card.
            if Phase.CURTAIN in (before.phase, self._activity.scene.phase):
                wanted = ".sheet h2, .table:not([data-sheet]) .hand"
            else:
                wanted = ".sheet > .buttons button, .table:not([data-sheet]) .held"
            for target in dom.find_all(self._root, wanted)[:1]:
                dom.focus(target)
