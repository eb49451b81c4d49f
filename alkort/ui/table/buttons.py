"""The buttons that an activity asks for: tools under the hand, and the sheet that takes its place."""

from alkort.app.play import picture
from alkort.app.shell.screen import Action, Sheet
from alkort.table.scene import Scene
from alkort.ui.bind import Binding
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.widgets.aside import aside_element
from alkort.ui.widgets.panel import button


class ButtonRow:
    """Keeps its elements while the same buttons are asked for, so that the focus stays put."""

    def __init__(self, row: Element, first_is_primary: bool) -> None:
        self._row = row
        self._first_is_primary = first_is_primary
        self._buttons: dict[tuple[str, str], Element] = {}

    def draw(self, actions: tuple[Action, ...]) -> None:
        wanted = [(action.name, action.label) for action in actions]
        if wanted != list(self._buttons):
            self._buttons = {
                (name, label): button(label, name, primary=self._first_is_primary and place == 0)
                for place, (name, label) in enumerate(wanted)
            }
            self._row.replaceChildren(*self._buttons.values())
        for action, element in zip(actions, self._buttons.values(), strict=True):
            dom.enable(element, action.enabled)


class SheetView:
    def __init__(self, root: Element) -> None:
        self._root = root
        self.binding = Binding(dom.find(root, ".sheet-place"))

    def draw(self, sheet: Sheet | None, scene: Scene) -> None:
        self._root.classList.toggle("with-sheet", sheet is not None)
        self.binding.show(sheet and picture.sheet(scene, sheet))
        for old in dom.find_all(self._root, ".lines > .aside"):
            old.remove()
        if sheet and sheet.aside:
            dom.find(self._root, ".lines").append(aside_element(sheet.aside))
