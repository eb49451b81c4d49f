"""The buttons that an activity asks for: tools under the hand, and the sheet that takes its place."""

from alkort.table.narration.names import seat_name
from alkort.table.narration.speech import play_sentence, plays_since_last_turn
from alkort.table.scene import Phase, Scene
from alkort.ui import dom, page
from alkort.ui.activity import Action, Sheet
from alkort.ui.dom import Element
from alkort.ui.panel import button
from alkort.ui.table.panels import plays_element
from alkort.words import _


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
            element.setAttribute("aria-disabled", "false" if action.enabled else "true")


def curtain(scene: Scene, lift: Action) -> Sheet:
    """Hides the hand while the device changes hands."""
    title = _("{name} is next").format(name=seat_name(scene.players, scene.view.seat))
    recap = _("Since your last turn:") if plays_since_last_turn(scene.view) else ""
    return Sheet(title, (f"{_('Pass the device on.')} {recap}".strip(),), (lift,))


class SheetView:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._element = dom.find(root, ".sheet")
        self._buttons = ButtonRow(dom.find(self._element, ".buttons"), first_is_primary=True)
        self._drawn: object = None

    def draw(self, sheet: Sheet | None, scene: Scene) -> None:
        self._buttons.draw(sheet.actions if sheet else ())
        recap = plays_since_last_turn(scene.view) if scene.phase is Phase.CURTAIN else ()
        facts = sheet and (sheet.title, sheet.lines, recap)
        if facts == self._drawn:
            return
        self._drawn = facts
        self._element.hidden = sheet is None
        self._root.classList.toggle("with-sheet", sheet is not None)
        dom.find(self._element, ".recap").replaceChildren(*([plays_element(scene, recap)] if recap else []))
        if sheet:
            dom.fill(self._element, {"h2": sheet.title})
            dom.find(self._element, ".lines").replaceChildren(
                *(dom.make("p", text=line) for line in sheet.lines)
            )
            title = sheet.title if sheet.title.endswith(("!", "?", ".")) else f"{sheet.title}."
            page.announce(" ".join([title, *sheet.lines, *(play_sentence(scene, play) for play in recap)]))
