"""The table screen: draws an activity, and passes presses on to it."""

from pyscript import document

from alkort.app.play.activity import Activity
from alkort.app.shell.navigator import Navigator
from alkort.moves import PASS
from alkort.table.scene import Phase, Scene
from alkort.ui.browser import dom
from alkort.ui.browser.clock import CLOCK
from alkort.ui.table.buttons import ButtonRow, SheetView
from alkort.ui.table.events import Events
from alkort.ui.table.flights import Flights
from alkort.ui.table.hand import Hand
from alkort.ui.table.presses import Presses
from alkort.ui.table.scores import Scores
from alkort.ui.table.seats import Seats
from alkort.ui.table.trick import Exchanges, TrickPile
from alkort.ui.widgets.ranking import ladder
from alkort.words import _

_STATES = {
    Phase.YOUR_TURN: "your-turn",
    Phase.LOOKING: "your-turn",
    Phase.ROUND_OVER: "round-over",
    Phase.MATCH_OVER: "match-over",
}


class TableView:
    """Made anew when the language or the aids change."""

    def __init__(self, activity: Activity, _nav: Navigator) -> None:
        self._activity = activity
        self._aids = activity.aids
        self._drawn: Scene | None = None

        players = len(activity.scene.players)
        self._root = root = dom.template("ui/table/table")
        root.dataset.players = players
        hand = Hand(root)
        self._seats = Seats(root, players)
        self._exchanges = Exchanges(root)
        self._scores = Scores(root)
        self._flights = Flights(hand, TrickPile(root), self._seats, self._scores, self._aids)
        self._events = Events(root)
        self._sheet = SheetView(root)
        self._tools = ButtonRow(dom.find(root, ".tools"), first_is_primary=False)
        self._pass = dom.make("button", "pass")
        self._pass.dataset.move = PASS
        self._ladder = ladder(dom.find(root, ".side-ladder"), dom.Listeners())
        self._presses = Presses(root, hand, activity)
        document.documentElement.scrollTop = 0  # While there is little to lay out.
        dom.find(document, "#stage").replaceChildren(root)
        self.draw()

    def close(self) -> None:
        self._presses.release()
        self._sheet.binding.remove()
        self._root.remove()

    def draw(self) -> None:
        activity, before = self._activity, self._drawn
        self._drawn = scene = activity.scene
        box, (headline, detail) = dom.find(self._root, ".status"), activity.status()
        dom.fill(box, {".headline": headline, ".detail": detail})
        box.classList.toggle("remark", bool(activity.remark()))
        # A sheet says these itself, and a round's last trick is often not its winner's.
        box.hidden = (scene.over or scene.phase is Phase.CURTAIN) and not activity.remark()
        dom.fill(self._root, {".tip": activity.tip()})
        self._draw_buttons(scene)
        self._scores.draw(scene, activity.title(), self._aids)
        self._events.draw(scene, keeps_score=not activity.title())
        self._exchanges.draw(scene, self._aids)
        self._seats.draw(scene, self._aids)
        self._flights.draw(before, scene, activity.said)
        if self._aids:
            self._ladder([play.card for play in scene.view.plays])
        document.body.dataset.state = _STATES.get(scene.phase, "waiting")
        if before:
            self._mend_focus(scene)
        else:  # Focusing lays the page out, which for a new table is work enough for a task of its own.
            CLOCK.call_later(0, lambda: self._mend_focus(scene))

    def _mend_focus(self, scene: Scene) -> None:
        """When the focused element has gone, move on to what the player will want next."""
        if document.activeElement.matches("body, [hidden] *, .with-sheet :is(.hand, .own) *"):
            # Not to the curtain's button, where one Enter too many would show the next person's hand.
            on_sheet = ".sheet h2" if scene.phase is Phase.CURTAIN else ".sheet button"
            for target in dom.find_all(self._root, f"{on_sheet}, .table:not(.with-sheet) .held")[:1]:
                dom.focus(target)

    def _draw_buttons(self, scene: Scene) -> None:
        activity, sheet = self._activity, self._activity.sheet()
        self._sheet.draw(sheet, scene)
        self._tools.draw(() if sheet else activity.tools())
        dom.find(self._root, ".mute").setAttribute(
            "aria-pressed", str(activity.device.is_on("sound")).lower()
        )

        if scene.phase is Phase.LOOKING or (scene.phase is Phase.YOUR_TURN and scene.view.exchanging):
            self._pass.textContent = _("Ready") if scene.phase is Phase.LOOKING else _("Don’t exchange")
            self._pass.classList.toggle("marked", PASS in activity.said.marked)
            if not self._pass.isConnected:
                dom.find(self._root, ".felt").append(self._pass)
        else:
            self._pass.remove()
