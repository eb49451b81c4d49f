"""What a lesson, a puzzle, a question and a mistake tried again have in common."""

from functools import partial

from alkort.app.play.activity import Activity
from alkort.app.play.feedback import Feedback
from alkort.app.shell.app import App
from alkort.app.shell.screen import Action, Panel, Words
from alkort.coach.puzzles import solving
from alkort.coach.reasons import reason_for
from alkort.moves import Move
from alkort.rules import side_of
from alkort.table.narration.names import seat_name
from alkort.table.scene import Phase, Scene
from alkort.words import N_, _

_LONGEST_QUOTE = 24


class Exercise(Activity):
    """A prepared position, where a wrong move stays in the hand and is told why. Nothing here is rated."""

    def why_not(self, move: Move) -> str:
        """Empty for a move that may be made."""
        return ""

    def on_slip(self) -> None:
        """A wrong move was tried."""

    def objection(self, move: Move) -> Words | None:
        if not self.why_not(move):
            return None
        self.on_slip()
        return partial(self.why_not, move)

    def show_answer(self, move: Move) -> None:
        advice = reason_for(self.scene.view, move)
        self.say(Feedback(marked=(move,), advice=lambda: advice.sentence))

    def clues(self) -> Action:
        can_tell = self.scene.phase is Phase.YOUR_TURN and not self.scene.view.exchanging
        return Action("clues", _("Clues"), lambda: self.nav.open(_clues(self.app, self.scene)), can_tell)

    def onward(self, name: str, label: str, *place: str) -> Action:
        """To another exercise, in this one's place."""
        return Action(name, label, partial(self.nav.replace, self, place))

    def puzzle_list(self) -> Action:
        return Action("puzzles", _("Puzzles"), partial(self.nav.restore, [("puzzles",)]))


def _clues(app: App, scene: Scene) -> Panel:
    """The solver saw neither the showing nor the earlier tricks, so this sums up what they tell."""
    view = scene.view
    seats = [
        {
            "side": side_of(seat),
            "name": seat_name(scene.players, seat),
            "clue": solving.clue(view, seat),
            "cards": solving.candidates(view, seat),
        }
        for seat in view.rules.clockwise_from(view.seat)[1:]
    ]
    return Panel(app, N_("Who can hold what"), "learn/clues", lambda: {"seats": seats})


def not_found(sentence: str, given: str) -> str:
    """A sentence about an id that nothing has, which an address may have made long."""
    return sentence.format(name=given[:_LONGEST_QUOTE] + "…" * (len(given) > _LONGEST_QUOTE))
