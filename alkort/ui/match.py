"""An ordinary match: saved after every move, with hints and undo for a person who plays alone."""

from typing import TYPE_CHECKING

from alkort.moves import Move
from alkort.randomness import derive_seed
from alkort.storage.settings import rematch
from alkort.table.clock import Task
from alkort.table.scene import Phase, Scene
from alkort.table.seating import SeatedMatch
from alkort.table.table import Table, bot_seed
from alkort.ui import page
from alkort.ui.activity import Action, Activity
from alkort.words import _

if TYPE_CHECKING:
    from alkort.coach.hints import Hint
    from alkort.ui.app import App


class MatchActivity(Activity):
    def __init__(self, app: "App", seated: SeatedMatch) -> None:
        super().__init__(Table(seated, app.clock, page.choice("pace")))
        self._app = app
        self._hinting: Task[Hint] | None = None
        self._hint: Hint | None = None

    def on_scene(self, scene: Scene) -> None:
        self._drop_hint()
        if scene.phase is Phase.MATCH_OVER:
            self._note_round()
            self._app.saves.discard(self.table.seated)
        elif self.save() and scene.phase is Phase.ROUND_OVER:
            self._note_round()

    def save(self) -> bool:
        """Where another tab has carried the match on, this one gives way and returns False."""
        if self._app.saves.save(self.table.seated):
            return True
        self._app.show_menu()
        page.notify(_("This match has carried on in another tab. Press Resume to play it here."))
        return False

    def caption(self, scene: Scene) -> str:
        if self._hint:
            return self._hint.reason
        return _("Thinking about a hint…") if self._hinting else ""

    def marked(self, scene: Scene) -> tuple[Move, ...]:
        return (self._hint.move,) if self._hint else ()

    def tools(self, scene: Scene) -> tuple[Action, ...]:
        if not scene.alone:
            return ()
        return (
            Action("undo", _("Undo"), self.table.undo, self.table.can_undo),
            Action("hint", _("Hint"), self._ask_for_hint, scene.phase is Phase.YOUR_TURN),
        )

    def ending_actions(self, scene: Scene) -> tuple[Action, ...]:
        app, seated = self._app, self.table.seated
        review = Action("review", _("Review"), lambda: app.open("review", seated, scene.round_index))
        if scene.phase is Phase.ROUND_OVER:
            return (*super().ending_actions(scene), review, *self._own_tab())
        again = Action("rematch", _("Rematch"), lambda: app.play_match(rematch(seated)))
        return again, review, Action("leave", _("Main menu"), app.show_menu)

    def menu_actions(self) -> tuple[Action, ...]:
        app, seated = self._app, self.table.seated
        share = Action("share", _("Share or save a record"), lambda: app.open("share", seated))
        return (*self._own_tab(), share)

    def close(self) -> None:
        self._drop_hint()
        super().close()

    def _own_tab(self) -> tuple[Action, ...]:
        app, seated = self._app, self.table.seated
        offer = Action("carry-on", _("Carry on in its own tab"), lambda: app.open("carry-on", seated))
        return (offer,) if page.is_on("embed") else ()

    def _note_round(self) -> None:
        from alkort.storage.statistics import note_round

        note_round(self._app.store, self.table.seated)

    def _ask_for_hint(self) -> None:
        from alkort.coach.hints import hint

        if self._hinting:
            return
        self.table.mark_assisted()
        if self.save():
            view = self.table.scene.view
            seed = derive_seed("hint", bot_seed(self.table.seated.match, view))
            self._hinting = Task(self._app.clock, hint(view, seed), self._show_hint)
            self._app.redraw()

    def _show_hint(self, hint: "Hint") -> None:
        self._hint = hint
        self._app.redraw()

    def _drop_hint(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        self._hinting = self._hint = None
