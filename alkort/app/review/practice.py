"""A reviewed round played again at the same score, from its deal or from a decision. It is not counted."""

from dataclasses import replace
from functools import partial

from alkort.app.play.activity import TableActivity
from alkort.app.play.coach import Coach
from alkort.app.shell.app import App
from alkort.app.shell.screen import Action, Sheet
from alkort.moves import Move
from alkort.randomness import fresh_seed
from alkort.storage.link import Link
from alkort.table.scene import Phase
from alkort.table.seating import Player, SeatedMatch, bot
from alkort.words import N_, _


class PracticeActivity(TableActivity):
    """`move`, if legal, is made at once. Only a round that is played from its deal gets a verdict."""

    name = N_("Practice")

    def __init__(self, app: App, seated: SeatedMatch, move: Move) -> None:
        super().__init__(app, app.set_table(seated))
        start = seated.match.round
        self._first_move = move if move in start.legal_moves() else ""
        self._coach = None if start.moves or move else Coach(self, lambda: self.table.seated)

    def on_scene(self) -> None:
        if self._first_move and self.scene.phase is Phase.YOUR_TURN:
            self.app.clock.call_later(0, partial(self.client.move, self._first_move, self.scene.turn))
            self._first_move = ""

    def tools(self) -> tuple[Action, ...]:
        return (Action("review", _("Back to the review"), lambda: self.nav.close(self)),)

    def sheet(self) -> Sheet | None:
        sheet = super().sheet()
        return sheet and sheet._replace(
            actions=self.tools(), parts=self._coach.verdict() if self._coach else ()
        )


def open_practice(
    app: App,
    _source: str,
    link: Link,
    index: int,
    step: int,
    move: Move,
    seat: int = -1,
) -> PracticeActivity | None:
    """From just before that step's move, or for `seat` from the deal if the step is 0."""
    seated, match = link.seated, link.seated.match
    if index not in range(len(match.rounds)) or step not in range(len(match.rounds[index].moves) + 1):
        return None
    start = match.rounds[index].rewound(max(step - 1, 0))
    own = start.to_move if step else seat if seat in seated.people else seated.own_seat
    players = tuple(
        Player() if each == own else player if player.level else bot(each, "expert")
        for each, player in enumerate(seated.players)
    )
    again = SeatedMatch(fresh_seed(), replace(match, rounds=(*match.rounds[:index], start)), players)
    return PracticeActivity(app, again, move)
