"""The coach at an activity's table: hints, and a verdict on each round for the people at this device."""

from collections.abc import Callable
from functools import partial

from alkort.app.play.activity import Activity, TableActivity
from alkort.app.play.feedback import Feedback
from alkort.app.shell.screen import Action, Part
from alkort.steps import Steps
from alkort.table.scene import Phase, Scene
from alkort.table.seating import SeatedMatch
from alkort.words import _


class Coach:
    """It follows the activity by itself. `played` may lack the round in play, as a guest's does.

    Only this much is loaded with the first hand, so all that needs more waits for `when_whole`.
    """

    def __init__(self, activity: Activity, played: Callable[[], SeatedMatch | None]) -> None:
        self._activity = activity
        self._app = activity.app
        self._played = played
        self._turn: tuple[int, Phase] | None = None
        self._noted: tuple[str, int, bool] | None = None
        self._announced: tuple[str, int, bool] | None = None
        self._hinted_turn: int | None = None
        self._is_loaded = False
        activity.watch(self._follow)

    def hint(self) -> Action:
        return Action("hint", _("Hint"), self._give_hint, self._activity.scene.phase is Phase.YOUR_TURN)

    def note_help(self) -> None:
        """The round in play will not be rated."""
        view = self._activity.scene.view

        def note() -> None:
            from alkort.coach.skill import rated

            rated.note_help(self._app.store, view)

        self._app.page.when_whole(note, quietly=True)

    def verdict(self) -> tuple[Part, ...]:
        """For the `parts` of a result's sheet."""
        scene, seated = self._activity.scene, self._played()
        if not (scene.over and seated and self._app.is_on("luck")):
            return ()
        values = None
        if self._is_loaded and len(seated.match.rounds) == scene.round_index + 1:
            from alkort.app.play.verdict import verdict_values

            values = verdict_values(self._activity, seated)
        busy = {"line": _("Judging your moves…"), "moments": (), "note": "", "busy": "true"}
        return (Part("review/verdict", values or busy),)

    def _follow(self) -> None:
        scene, seated = self._activity.scene, self._played()
        if (turn := (scene.turn, scene.phase)) != self._turn and scene.phase is Phase.YOUR_TURN:
            self._app.judging.expect(scene.view)
        self._turn = turn
        if seated and self._noted != (
            stage := (seated.id, len(seated.match.rounds), bool(seated.match.round.result))
        ):
            self._noted = stage
            self._app.page.when_whole(partial(self._note, seated), quietly=True)
        for part in self.verdict() if self._announced != self._noted else ():
            if not part.values["busy"]:
                self._announced = self._noted
                self._app.page.announce(str(part.values["spoken"]))

    def _note(self, seated: SeatedMatch) -> None:
        """A round has been dealt, or has ended."""
        from alkort.coach.skill import rated

        rated.note_dealt(self._app.store, seated)
        if seated.match.round.result:
            from alkort.coach.skill import grading

            grading.queue(self._app.store, seated, int(self._app.clock.now()))
            self._app.judging.resume()
            if not self._is_loaded:
                self._is_loaded = True
                self._activity.changed()

    def _give_hint(self) -> None:
        activity = self._activity
        if self._hinted_turn == activity.scene.turn:
            activity.say(activity.feedback.lifting(None))
            return
        self._hinted_turn = activity.scene.turn
        self.note_help()
        if isinstance(activity, TableActivity):
            activity.table.mark_assisted()
        activity.say(Feedback(advice=lambda: _("Thinking about a hint…")))
        self._app.page.when_whole(partial(activity.work, self._hinting(activity.scene)))

    def _hinting(self, asked: Scene) -> Steps[None]:
        best = (yield from self._app.judging.appraising(asked.view)).best
        from alkort.coach.reasons import reason_for

        if self._activity.is_shown and self._activity.scene.turn == asked.turn:
            advice = reason_for(asked.view, best)
            self._activity.say(Feedback(marked=(best,), advice=lambda: advice.sentence))
