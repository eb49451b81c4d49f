"""The table screen: draws an activity's scenes, and passes presses on to it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import document

from alkort.moves import PASS, IllegalMove, Move, card_of
from alkort.round import PACKET_SIZE
from alkort.table.narration import speech
from alkort.table.narration.status import status
from alkort.table.scene import Phase, Scene
from alkort.trick import Play
from alkort.ui import dom, page
from alkort.ui.activity import Action, Activity
from alkort.ui.dom import Element
from alkort.ui.table import motion, panels
from alkort.ui.table.buttons import ButtonRow, SheetView, curtain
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
_DEAL_MS = 720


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

        players = len(self._table.sitting.players)
        self.root = dom.template(__file__, "table.html")
        self.root.dataset.players = players
        self.hand = Hand(self.root)
        self._seats = Seats(self.root, players)
        self._pile = TrickPile(self.root)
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
        is_new = before is None or before.turn != scene.turn
        self._drawn = scene
        if is_new:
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
        self._draw_cards(before if is_new else scene, scene)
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
        elif handler := self._own_actions().get(name):
            handler()

    def _own_actions(self) -> dict[str, Callable[[], object]]:
        scene, aids = self._table.scene, self._aids
        return {
            "skip": self._table.pacer.skip,
            "menu": self._open_menu,
            "mute": self._toggle_sound,
            "settings": lambda: page.open_panel("settings"),
            "ranking": lambda: panels.open_ranking(scene, aids),
            "score-sheet": lambda: panels.open_score_sheet(scene),
            "read-trick": lambda: self._say(speech.read_trick(scene, aids), aloud_only=True),
            "read-hand": lambda: self._say(speech.read_hand(scene), aloud_only=True),
            "read-score": lambda: self._say(speech.read_score(scene), aloud_only=True),
        } | (
            {
                "read-shown": lambda: self._say(speech.read_shown(scene), aloud_only=True),
                "earlier-tricks": lambda: panels.open_earlier_tricks(scene),
            }
            if aids or not scene.view.tricks
            else {}
        )

    def _open_menu(self) -> None:
        panels.open_menu(
            (
                *self._activity.menu_actions(),
                Action("rules", _("How to play"), lambda: page.open_panel("rules")),
                Action("settings", _("Settings"), lambda: page.open_panel("settings")),
                Action("leave", _("Main menu"), self._app.show_menu),
            )
        )

    def _toggle_sound(self) -> None:
        page.choose("sound", "0" if page.is_on("sound") else "1")
        self._app.sound.wake()

    def _say(self, remark: str, aloud_only: bool = False) -> None:
        if remark:
            page.announce(remark)
        if not aloud_only:
            self._remark = remark
            self._app.redraw()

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
            self._pass.textContent = (
                _("Ready") if scene.phase is Phase.LOOKING else _("Play this hand as it is")
            )
            self._pass.classList.toggle("marked", PASS in self._activity.marked(scene))
            if not self._pass.isConnected:
                dom.find(self.root, ".felt").append(self._pass)
        else:
            self._pass.remove()

    def _draw_cards(self, before: Scene | None, scene: Scene) -> None:
        """Put the cards where they now are, and let them fly there from where they were."""
        moving = before is not scene and motion.is_wanted()
        hand_changes = moving and before is not None and before.view.hand != scene.view.hand
        held_at = self.hand.spots() if hand_changes else {}

        def origin_of(play: Play) -> motion.Spot | None:
            if not moving or before is None:
                return None
            return held_at.get(play.card) or self._seats.spot(scene, play.seat)

        if before and before.trick_finished and not scene.trick_finished:
            gathered = (
                moving and before.phase is Phase.TRICK_SHOWN and before.view.tricks == scene.view.tricks
            )
            self._pile.clear(self._seats.spot(scene, before.trick.head.seat) if gathered else None)
        self.hand.draw(scene, self._aids, self._activity.marked(scene), self.lifted)
        self._pile.draw(scene, self._aids, origin_of)
        self.hand.slide_from(held_at)
        if moving and scene.phase is Phase.DEALING:
            self._deal(scene)

    def _deal(self, scene: Scene) -> None:
        """Three cards at a time, clockwise from the dealer's left."""
        rules, dealer = scene.view.rules, scene.view.dealer
        origin = self._seats.spot(scene, dealer)._replace(width=0)
        step_ms = _DEAL_MS // (PACKET_SIZE * rules.players)
        for order, seat in enumerate(rules.clockwise_from(rules.left_of(dealer))):
            held = (
                [button.firstElementChild for button in self.hand.buttons] if seat == scene.view.seat else []
            )
            for count, card in enumerate(held or self._seats.backs(scene, seat)):
                motion.fly_from(card, origin, step_ms * (count // PACKET_SIZE * rules.players + order))
