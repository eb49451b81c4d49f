"""Playing a reviewed round on from one of its decisions. Nothing is saved or counted."""

from typing import TYPE_CHECKING

from alkort.coach.review.round_review import RoundReview
from alkort.coach.scripts import seated_at
from alkort.table.scene import Scene
from alkort.table.seating import Player, bot
from alkort.table.table import Table
from alkort.ui.activity import Action, Activity
from alkort.ui.coach import soon
from alkort.ui.coach.review.screen import ReviewScreen
from alkort.ui.match import MatchActivity
from alkort.words import _

if TYPE_CHECKING:
    from alkort.ui.app import App


class PracticeActivity(Activity):
    def __init__(self, app: "App", review: RoundReview, step: int) -> None:
        players = tuple(
            Player() if seat == review.mover(step) else player if player.level else bot(seat, "expert")
            for seat, player in enumerate(review.seated.players)
        )
        super().__init__(Table(seated_at(review.positions[step - 1], players), app.clock))
        self._app = app
        self._review = review
        self._step = step
        self._left_a_match = (
            isinstance(app.activity, MatchActivity) and app.activity.table.seated.match.winner is None
        )

    def heading(self) -> str:
        return _("Practice")

    def tools(self, scene: Scene) -> tuple[Action, ...]:
        return (Action("review", _("Back to the review"), self._return),)

    def ending_actions(self, scene: Scene) -> tuple[Action, ...]:
        return self.tools(scene)

    def _return(self) -> None:
        if self._left_a_match and (saved := self._app.unfinished()):
            self._app.play_match(saved)
        else:
            self._app.show_menu()
        soon(self._app, lambda: ReviewScreen(self._app, self._review, self._step))
