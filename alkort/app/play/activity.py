"""What is going on at the table screen: a match, a lesson, a puzzle."""

from collections.abc import Mapping
from functools import partial

from alkort.app.play import picture
from alkort.app.play.commands import commands
from alkort.app.play.feedback import Feedback
from alkort.app.play.seats import plates
from alkort.app.play.sounds import notes_for
from alkort.app.shell.app import App
from alkort.app.shell.screen import Action, Frame, Screen, Sheet, Values, Words
from alkort.moves import PASS, Move, violation_by
from alkort.table.clients import Client, SeatClient
from alkort.table.narration import results, speech
from alkort.table.narration.names import first_names
from alkort.table.narration.status import Status, stakes, status
from alkort.table.scene import Phase, Scene
from alkort.table.table import Table
from alkort.words import _
from alkort.words.play import refusal

_STATES = {
    Phase.YOUR_TURN: "your-turn",
    Phase.LOOKING: "your-turn",
    Phase.ROUND_OVER: "round-over",
    Phase.MATCH_OVER: "match-over",
}
_OWN_BUTTONS = ("menu", "score-sheet", "mute", "ranking", "earlier-tricks")


class Activity(Screen):
    """Turns presses into a client's moves, and its scenes into words. Subclasses override what they need."""

    template = "play/table"
    frame = Frame.TABLE

    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app)
        self.client = client
        self.scene = client.scene
        self.feedback = Feedback()
        self._narrated: Scene | None = None
        self._announced = ""
        self._on_press = {name: partial(self.run, name) for name in _OWN_BUTTONS}
        client.watch(self.follow_client)

    @property
    def aids(self) -> bool:
        return self.app.is_on("aids")

    def on_scene(self) -> None:
        """Called at each change of scene, before it is drawn."""

    def objection(self, move: Move) -> Words | None:
        """Why a legal move is not to be made now, if it is not. The player can then try another."""
        return None

    def question(self) -> str:
        """A coach's words above the hand. They take the place of the status line's detail."""
        return ""

    def tip(self) -> str:
        """One line for a newcomer, for when the coach has nothing to say."""
        return ""

    def bubbles(self) -> Mapping[int, str]:
        """A few words that a seat is saying."""
        return {}

    def tools(self) -> tuple[Action, ...]:
        """At most three small buttons under the hand."""
        return ()

    def sheet(self) -> Sheet | None:
        """What takes the hand's place."""
        if not self.scene.over:
            return None
        return Sheet(results.title(self.scene), results.account(self.scene), self.ending_actions())

    def ending_actions(self) -> tuple[Action, ...]:
        return ()

    def menu_actions(self) -> tuple[Action, ...]:
        """Added to the table's menu."""
        return ()

    def skip(self) -> None:
        """A tap on nothing in particular."""
        self.say(self.feedback.lifting(None))

    def remark(self) -> str:
        return self.feedback.remark(self.question(), self.aids)

    def status(self) -> Status:
        """The table's one voice: a headline, and the most pressing thing that there is to say."""
        headline, detail = status(self.scene, self.aids)
        return Status(self.feedback.headline(self.scene) or headline, self.remark() or self.tip() or detail)

    def values(self) -> Values:
        scene, aids, sheet, heading = self.scene, self.aids, self.sheet(), self.title()
        voice = "remark" if self.remark() else "tip" if self.tip() else None
        own, *others = plates(scene, aids, self.bubbles())
        return {
            "state": _STATES.get(scene.phase, "waiting"),
            "on": self._on_press,
            "players": len(scene.players),
            "heading": heading,
            "sides": picture.sides(scene),
            "names_pairs": len(first_names(scene.players, 0)) > 1,
            "target": _("points · first to {target}").format(target=scene.target),
            "sound": "true" if self.app.is_on("sound") else "false",
            "own": own,
            "others": others,
            "exchanges": picture.exchanges(scene, aids),
            "awaited": picture.awaited(scene),
            "trick": picture.trick(scene, aids),
            "run": picture.run(scene, aids),
            "stakes": "" if sheet or voice == "tip" else stakes(scene),
            "status": self.status(),
            "voice": voice,
            # A sheet says these itself, and a round's last trick is often not its winner's.
            "has_status": voice or not (scene.over or scene.phase is Phase.CURTAIN),
            "hand": picture.hand(scene, aids, self.feedback),
            "hand_size": len(scene.view.hand),
            "passing": picture.passing(scene, self.feedback),
            "tools": () if sheet else self.tools(),
            "has_sheet": sheet is not None,
            "sheet": sheet and picture.sheet(scene, sheet),
            "gone": picture.cards_played(scene) if aids else (),
            **picture.celebration(scene, keeps_score=not heading, has_sheet=sheet is not None),
        }

    def say(self, feedback: Feedback) -> None:
        if feedback.reply:
            self._announced = ""  # Also when it is the same refusal again.
        self.feedback = feedback
        self.changed()

    def lift(self, move: Move) -> None:
        """Raise a card and say what it is good for."""
        if self.scene.phase is Phase.YOUR_TURN and move not in self.scene.view.legal_moves():
            self.press(move, self.scene.turn)
        else:
            self.say(self.feedback.lifting(move))

    def tap(self, move: Move, turn: int) -> None:
        """A finger is less sure than a mouse, so its first touch only lifts a card."""
        if move in (PASS, self.feedback.lifted) or self.app.is_on("one_tap"):
            self.press(move, turn)
        else:
            self.lift(move)

    def press(self, move: Move, turn: int) -> None:
        """`turn` is the one in which the press began."""
        if turn != self.scene.turn:
            return
        if why_not := self._refusal(move):
            self.say(self.feedback.replying(why_not))
        else:
            self.app.page.clear_notices()
            self.move(move)

    def move(self, move: Move) -> None:
        self.client.move(move, self.scene.turn)

    def run(self, name: str) -> None:
        """Do what a button or a shortcut of that name does."""
        sheet = self.sheet()
        by_name = commands(self.app, self.scene, self.aids, self.menu_actions())
        by_name["skip"] = self.skip
        by_name |= {
            each.name: each.run for each in (sheet.actions if sheet else self.tools()) if each.enabled
        }
        if name in by_name:
            by_name[name]()

    def follow_client(self) -> None:
        if not self.is_shown:
            return
        before, scene = self._narrated, self.client.scene
        self.scene = self._narrated = scene
        if not before or (before.turn, before.phase) != (scene.turn, scene.phase):
            self._narrate(before, scene)
        self.on_scene()
        self.changed()

    def changed(self) -> None:
        sheet = self.sheet()
        if sheet:
            words = speech.read_sheet(self.scene, sheet.title, sheet.lines, sheet.plays)
        else:
            words = self.remark() or self.tip()
        if words and words != self._announced and self.is_shown:
            self.app.page.announce(words)
        self._announced = words
        super().changed()

    def _narrate(self, before: Scene | None, scene: Scene) -> None:
        page = self.app.page
        if not (before and before.phase is scene.phase is Phase.WAITING):
            self.feedback = Feedback()
        if before and before.view.hand and not scene.view.hand:
            page.forget_announcements()  # They may tell of a hand that is now behind the curtain.
        for sentence in speech.news(before, scene, self.aids):
            page.announce(sentence)
        if self.app.is_on("sound"):
            page.play(notes_for(before, scene, page.choices["pace"]))

    def _refusal(self, move: Move) -> Words | None:
        phase, view = self.scene.phase, self.scene.view
        if phase is Phase.LOOKING:
            return None if move == PASS else lambda: _("Everyone looks at their hand before play begins.")
        if phase is not Phase.YOUR_TURN:
            return lambda: _("It isn’t your turn yet.")
        if move not in view.legal_moves():
            return partial(refusal, violation_by(move, view.hand, exchanging=view.exchanging))
        return self.objection(move)


class TableActivity(Activity):
    """An activity whose table is on this device. Unless given a client, it plays the first person's seat."""

    def __init__(self, app: App, table: Table, client: Client | None = None) -> None:
        super().__init__(app, client or SeatClient(table, table.seated.people[0]))
        self.table = table

    def enter(self) -> None:
        self.table.start()

    def leave(self) -> None:
        self.table.stop()

    def hold(self, held: bool) -> None:
        self.table.pacer.hold(held)

    def skip(self) -> None:
        super().skip()
        self.table.pacer.skip()
