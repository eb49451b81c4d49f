"""What a person who plays alone can ask for: a hint, an undo, and the end of a round that is settled."""

from alkort.app.play.activity import TableActivity
from alkort.app.play.coach import Coach
from alkort.app.play.feedback import Feedback
from alkort.app.shell.screen import Action
from alkort.steps import Steps
from alkort.table.scene import Phase, Scene
from alkort.words import _

_TRICKS_WHEN_SETTLED = range(5, 8)
"""A round is hardly ever settled sooner, and the last card is as quick to play as a button is to press."""


class Assistant:
    def __init__(self, activity: TableActivity, coach: Coach) -> None:
        self._activity = activity
        self._coach = coach
        self._table = activity.table
        self._settled_turn: int | None = None

    def on_scene(self) -> None:
        activity, scene = self._activity, self._activity.scene
        if scene.phase is Phase.YOUR_TURN and len(scene.view.tricks) in _TRICKS_WHEN_SETTLED:
            activity.app.page.when_whole(lambda: activity.work(self._settling(scene)), quietly=True)

    def tools(self) -> tuple[Action, ...]:
        undo = Action("undo", _("Undo"), self._undo, self._table.can_undo)
        if self._settled_turn == self._table.turn:
            return undo, Action("finish", _("Finish"), self._table.play_out)
        return undo, self._coach.hint()

    def _undo(self) -> None:
        self._coach.note_help()
        self._table.undo()
        self._activity.say(Feedback(reply=lambda: _("Your last move is taken back.")))

    def _settling(self, scene: Scene) -> Steps[None]:
        from alkort.coach.foregone import foregone_result

        yield
        if (yield from foregone_result(scene.view)) and scene.turn == self._table.turn:
            self._settled_turn = scene.turn
            settled = Feedback(
                advice=lambda: _("No play can change the score now, whatever the hidden cards.")
            )
            self._activity.say(settled._replace(lifted=self._activity.feedback.lifted))
