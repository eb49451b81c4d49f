"""A reviewed round played again, from its deal or from one of its decisions. Nothing is saved or counted."""

from functools import partial

from alkort.app.play.activity import TableActivity
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action
from alkort.coach.review.round_review import RoundReview
from alkort.coach.scripts import seated_at
from alkort.moves import Move
from alkort.storage.link import Link
from alkort.table.scene import Phase
from alkort.table.seating import Player, bot
from alkort.words import _


class PracticeActivity(TableActivity):
    """From just before that step's move, or from the deal if it is 0. `move`, if legal, is made at once."""

    def __init__(self, device: Device, nav: Navigator, review: RoundReview, step: int, move: Move) -> None:
        own_seat = review.mover(step) if step else review.seats[0]
        players = tuple(
            Player() if seat == own_seat else player if player.level else bot(seat, "expert")
            for seat, player in enumerate(review.seated.players)
        )
        start = review.positions[max(step - 1, 0)]
        super().__init__(device, nav, device.set_table(seated_at(start, players)))
        self._first_move = move if move in start.legal_moves() else ""

    def on_scene(self) -> None:
        if self._first_move and self.scene.phase is Phase.YOUR_TURN:
            self.device.clock.call_later(0, partial(self.client.move, self._first_move, self.scene.turn))
            self._first_move = ""

    def title(self) -> str:
        return _("Practice")

    def tools(self) -> tuple[Action, ...]:
        return (Action("review", _("Back to the review"), lambda: self.nav.close(self)),)

    def ending_actions(self) -> tuple[Action, ...]:
        return self.tools()


def open_practice(
    device: Device, nav: Navigator, _source: str, link: Link, index: int, step: int, move: Move
) -> PracticeActivity | None:
    if index not in range(len(link.seated.match.rounds)):
        return None
    review = RoundReview(link.seated, index)
    return PracticeActivity(device, nav, review, step, move) if step in review.steps else None
