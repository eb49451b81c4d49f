"""The table screen: draws an activity's scenes, and passes presses on to it."""

from typing import TYPE_CHECKING

from pyscript import document

from alkort.moves import PASS, IllegalMove, Move, card_of
from alkort.table.narration import speech
from alkort.table.narration.status import status
from alkort.table.scene import Phase, Scene
from alkort.ui import dom, page
from alkort.ui.activity import Action, Activity
from alkort.ui.dom import Element
from alkort.ui.table.buttons import ButtonRow, SheetView, curtain
from alkort.ui.table.commands import commands
from alkort.ui.table.flights import Flights
from alkort.ui.table.hand import Hand
from alkort.ui.table.ladder import Ladder
from alkort.ui.table.presses import Presses
from alkort.ui.table.scores import Scores
from alkort.ui.table.seats import Seats
from alkort.ui.table.trick import Exchanges, TrickPile
from alkort.words import _
from alkort.words.cards import label, use
from alkort.words.play import refusal

if TYPE_CHECKING:
    from alkort.ui.app import App

_STATES = {
    Phase.YOUR_TURN: "your-turn",
    Phase.LOOKING: "your-turn",
    Phase.ROUND_OVER: "round-over",
    Phase.MATCH_OVER: "match-over",
}


class TableScreen:
    """Made anew when the language or the aids change."""

    def __init__(self, app: "App", activity: Activity, stage: Element) -> None:
        self._app = app
        self._activity = activity
        self._table = activity.table
        self._aids = page.is_on("aids")
        self._drawn: Scene | None = None
        self._offered: dict[str, Action] = {}
        self._remark = self._caption = ""
        self.lifted: Move | None = None

        players = len(self._table.seated.players)
        self.root = dom.template(__file__, "table.html")
        self.root.dataset.players = players
        self.hand = Hand(self.root)
        self._seats = Seats(self.root, players)
        self._flights = Flights(self.hand, TrickPile(self.root), self._seats, self._aids)
        self._exchanges = Exchanges(self.root)
        self._scores = Scores(self.root)
        self._sheet = SheetView(self.root)
        self._tools = ButtonRow(dom.find(self.root, ".tools"), first_is_primary=False)
        self._pass = dom.make("button", "pass")
        self._pass.type, self._pass.dataset.move = "button", PASS
        self._ladder = Ladder()
        dom.find(self.root, ".side-ladder").append(self._ladder.element)
        self._presses = Presses(self, lambda: self._table.scene.turn)
        stage.replaceChildren(self.root)

    def close(self) -> None:
        self._presses.listeners.release()
        self.root.remove()

    def draw(self) -> None:
        before, scene = self._drawn, self._table.scene
        self._drawn = scene
        if before is not scene:
            if scene.phase is Phase.CURTAIN:
                page.forget_announcements()  # They may tell of the last person's hand.
            if not (before and before.phase is scene.phase is Phase.BOT_TURN):
                self.lifted, self._remark = None, ""
            for sentence in speech.news(before, scene, self._aids):
                page.announce(sentence)
            self._app.sound.accompany(before, scene)
        self._draw_words(scene)
        self._draw_buttons(scene)
        self._scores.draw(scene, self._activity.heading(), self._aids)
        self._exchanges.draw(scene, self._aids)
        self._seats.draw(scene, self._aids)
        self._flights.draw(before, scene, self._activity.marked(scene), self.lifted)
        if self._aids:
            self._ladder.cross_off([play.card for play in scene.view.plays])
        page.set_state(_STATES.get(scene.phase, "waiting"))
        self.mend_focus()

    def mend_focus(self) -> None:
        """When the focused element has gone, move on to what the player will want next."""
        lost = document.activeElement.matches("body, [hidden] *, .with-sheet :is(.hand, .own) *")
        targets = dom.find_all(self.root, ".sheet button, .table:not(.with-sheet) .held") if lost else []
        if targets:
            dom.focus(targets[0])

    def lift(self, move: Move) -> None:
        """Raise a card and say what it is good for."""
        card, legal = card_of(move), move in self._table.scene.view.legal_moves()
        if self._table.scene.phase is Phase.YOUR_TURN and not legal:
            self.press(move, self._table.scene.turn)
            return
        self.lifted = move
        self._say(f"{label(card)}: {use(card)}" if self._aids else "")

    def press(self, move: Move, turn: int) -> None:
        scene = self._table.scene
        if turn != scene.turn:
            return
        self._app.sound.wake()
        if scene.phase is Phase.LOOKING and move != PASS:
            self._say(_("Everyone looks at their hand before play begins."))
        elif scene.phase not in (Phase.YOUR_TURN, Phase.LOOKING):
            self._say(_("It isn’t your turn yet."))
        elif move in scene.view.legal_moves() and (objection := self._activity.objection(move)):
            self.lifted = None
            self._say(objection)
        else:
            page.clear_notices()
            try:
                self._table.press(move, turn)
            except IllegalMove as illegal:
                self.lifted = None
                self._say(refusal(illegal.violation))

    def run(self, name: str) -> None:
        """Do what a button or a shortcut of that name does."""
        if (action := self._offered.get(name)) is not None:
            if action.enabled:
                action.run()
        elif handler := commands(self._app, self._activity, self._aids).get(name):
            handler()

    def _say(self, remark: str) -> None:
        if remark:
            page.announce(remark)
        self._remark = remark
        self.draw()

    def _draw_words(self, scene: Scene) -> None:
        headline, detail = status(scene, self._aids)
        caption = self._activity.caption(scene)
        if caption and caption != self._caption:
            self._remark = "" if self.lifted else self._remark
            page.announce(caption)
        self._caption = caption
        if self.lifted and scene.phase is Phase.YOUR_TURN:
            headline = _("Tap again to keep it") if scene.view.exchanging else _("Tap again to play it")
        box = dom.find(self.root, ".status")
        dom.fill(box, {".headline": headline, ".detail": self._remark or caption or detail})
        box.classList.toggle("remark", bool(self._remark or caption))

    def _draw_buttons(self, scene: Scene) -> None:
        lift = Action("reveal", _("Show my hand"), self._table.lift_curtain)
        sheet = curtain(scene, lift) if scene.phase is Phase.CURTAIN else self._activity.sheet(scene)
        tools = () if sheet else self._activity.tools(scene)
        self._offered = {action.name: action for action in (sheet.actions if sheet else tools)}
        self._sheet.draw(sheet, scene)
        self._tools.draw(tools)
        dom.find(self.root, ".mute").setAttribute("aria-pressed", str(page.is_on("sound")).lower())

        if scene.phase is Phase.LOOKING or (scene.phase is Phase.YOUR_TURN and scene.view.exchanging):
            self._pass.textContent = _("Ready") if scene.phase is Phase.LOOKING else _("Don’t exchange")
            self._pass.classList.toggle("marked", PASS in self._activity.marked(scene))
            if not self._pass.isConnected:
                dom.find(self.root, ".felt").append(self._pass)
        else:
            self._pass.remove()
