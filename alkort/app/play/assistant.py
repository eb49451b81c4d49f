"""What a person who plays alone can ask for: a hint, an undo, and the end of a round that is settled."""

from collections.abc import Callable

from alkort.app.play.activity import TableActivity
from alkort.app.play.appraiser import Appraiser
from alkort.app.play.said import Said
from alkort.app.shell.screen import Action
from alkort.randomness import derive_seed
from alkort.steps import Steps
from alkort.table.clock import Task
from alkort.table.scene import Phase
from alkort.table.table import bot_seed
from alkort.words import _

_TRICKS_WHEN_SETTLED = range(5, 8)
"""A round is hardly ever settled sooner, and the last card is as quick to play as a button is to press."""


class Assistant:
    def __init__(self, activity: TableActivity, appraiser: Appraiser) -> None:
        self._appraiser = appraiser
        self._activity = activity
        self._table = activity.table
        self._task: Task[None] | None = None
        self._is_settled = self._has_hinted = False

    def on_scene(self) -> None:
        self.stop()
        self._is_settled = self._has_hinted = False
        scene = self._activity.scene
        if scene.phase is Phase.YOUR_TURN and len(scene.view.tricks) in _TRICKS_WHEN_SETTLED:
            self._think(self._settling, quietly=True)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def tools(self) -> tuple[Action, ...]:
        undo = Action("undo", _("Undo"), self._undo, self._table.can_undo)
        if self._is_settled:
            return undo, Action("finish", _("Finish"), self._table.play_out)
        return undo, Action("hint", _("Hint"), self._hint, self._activity.scene.phase is Phase.YOUR_TURN)

    def _undo(self) -> None:
        self._appraiser.is_helped = True
        self._table.undo()
        self._activity.say(Said(reply=lambda: _("Your last move is taken back.")))

    def _hint(self) -> None:
        if self._has_hinted:
            self._activity.say(self._activity.said.lifting(None))
            return
        self._appraiser.is_helped = True
        self._table.mark_assisted()
        self._has_hinted = True
        self._activity.say(Said(advice=lambda: _("Thinking about a hint…")))
        self._think(self._hinting)

    def _think(self, steps: Callable[[], Steps[None]], *, quietly: bool = False) -> None:
        """The work is dropped if the turn passes first."""
        activity, turn = self._activity, self._table.turn

        def begin() -> None:
            if activity.is_shown and turn == self._table.turn:
                self.stop()
                self._task = Task(activity.device.clock, steps())

        activity.device.page.when_whole(begin, quietly=quietly)

    def _hinting(self) -> Steps[None]:
        from alkort.coach.hints import hint

        yield
        view = self._activity.scene.view
        found = yield from hint(view, derive_seed("hint", bot_seed(self._table.seated.match, view)))
        self._activity.say(Said(marked=(found.move,), advice=lambda: found.advice.sentence))

    def _settling(self) -> Steps[None]:
        from alkort.coach.foregone import foregone_result

        yield
        if (yield from foregone_result(self._activity.scene.view)):
            self._is_settled = True
            settled = Said(advice=lambda: _("No play can change the score now, whatever the hidden cards."))
            self._activity.say(settled._replace(lifted=self._activity.said.lifted))
