"""The buttons that an activity asks for: tools under the hand, and the sheet that takes its place."""

from alkort.app.shell.screen import Action, Sheet
from alkort.table.scene import Scene
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.widgets.aside import aside_element
from alkort.ui.widgets.panel import button
from alkort.ui.widgets.plays import plays_element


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
        self._element = dom.find(root, ".sheet")
        self._buttons = ButtonRow(dom.find(self._element, ".buttons"), first_is_primary=True)
        self._drawn: object = None

    def draw(self, sheet: Sheet | None, scene: Scene) -> None:
        self._buttons.draw(sheet.actions if sheet else ())
        recap = sheet.plays if sheet else ()
        facts = sheet and (sheet.title, sheet.lines, recap, sheet.aside)
        if facts == self._drawn:
            return
        self._drawn = facts
        self._element.hidden = sheet is None
        self._root.classList.toggle("with-sheet", sheet is not None)
        dom.find(self._element, ".recap").replaceChildren(*([plays_element(scene, recap)] if recap else []))
        if sheet:
            dom.fill(self._element, {"h2": sheet.title})
            dom.find(self._element, ".lines").replaceChildren(
                *(dom.make("p", "", line) for line in sheet.lines),
                *([aside_element(sheet.aside)] if sheet.aside else []),
            )
