"""A match between devices, as the host or a guest plays it. It has no undo, and never pauses."""

from collections.abc import Mapping
from functools import partial

from alkort.app.play.activity import Activity
from alkort.app.play.coach import Coach
from alkort.app.shell import sources
from alkort.app.shell.app import App, Note
from alkort.app.shell.screen import Action, Sheet
from alkort.app.together.reactions import ReactionBubbles
from alkort.app.together.seat_list import SeatList
from alkort.app.together.words import asking, explanation
from alkort.storage.statistics import note_round
from alkort.storage.together import AT_TABLE
from alkort.table.narration.names import seat_name
from alkort.table.narration.status import Status
from alkort.table.scene import Phase
from alkort.table.seating import SeatedMatch
from alkort.together.host import Host
from alkort.together.messages import SEATLESS, Obstacle, Presence, Update
from alkort.together.participant import Participant
from alkort.words import _

_CHIME = (Note(0.3, 880, 0.4, 0.06), Note(0.5, 1175, 0.6, 0.06))


class RemoteMatch(Activity):
    def __init__(self, app: App, participant: Participant) -> None:
        super().__init__(app, participant)
        self._participant = participant
        self._host = participant if isinstance(participant, Host) else None
        self.coach = Coach(self, self._just_played)
        self._reactions = ReactionBubbles(self, participant)
        self._counted = ("", 0)
        self._match_id = self._update.match_id
        participant.watch(self._follow_table)

    def enter(self) -> None:
        self.follow_client()
        self._follow_table()

    def on_dropped(self) -> None:
        if self._participant.obstacle is not Obstacle.OTHER_TAB:
            self.app.store.remove(AT_TABLE.name)
        self._participant.close()
        self.app.page.call_attention("")

    def on_scene(self) -> None:
        if self._update.was_played_for:
            self.coach.note_help()

    def bubbles(self) -> Mapping[int, str]:
        return self._reactions.showing

    def question(self) -> str:
        return "" if self.sheet() else " ".join(self._requests())

    def status(self) -> Status:
        is_unsent, awaited = self._participant.has_unsent_move, self.scene.view.to_move
        if self.sheet():
            return super().status()
        if obstacle := self._participant.obstacle:
            headline, advice = explanation(obstacle)
            return Status(
                headline, _("Your move is not sent yet. It will go by itself.") if is_unsent else advice
            )
        if is_unsent:
            return Status(_("Sending your move…"))
        if self.scene.phase is Phase.WAITING:
            if away := [seat for seat in self._seats(Presence.AWAY) if awaited in (None, seat)]:
                advice = (
                    _("Wait, or let a bot stand in.") if self._host else _("The host can let a bot stand in.")
                )
                return Status(_("{name} is away").format(name=self._name(away[0])), self.remark() or advice)
            if awaited in self._seats(Presence.STOOD_IN_FOR):
                return Status(_("A bot is standing in"), self.remark() or " ".join(self._absences()))
        return super().status()

    def tools(self) -> tuple[Action, ...]:
        hint = [self.coach.hint()] if self._update.allows_hints else []
        return *hint, *(self._hosts_tool() or (self._reactions.action(),))

    def sheet(self) -> Sheet | None:
        obstacle = self._participant.obstacle
        if obstacle and obstacle in (*SEATLESS, Obstacle.OTHER_TAB):
            return self._seatless(obstacle)
        if not (sheet := super().sheet()):
            return None
        news = explanation(obstacle)[:1] if obstacle else (*self._readiness(), *self._absences())
        return sheet._replace(lines=(*sheet.lines, *news, *self._requests()), parts=self.coach.verdict())

    def ending_actions(self) -> tuple[Action, ...]:
        is_last, is_ready = self.scene.phase is Phase.MATCH_OVER, self._is_ready(self._update.seat)
        name, label = ("rematch", _("Rematch")) if is_last else ("continue", _("Next round"))
        onward = Action(name, _("Waiting…") if is_ready else label, self._participant.confirm, not is_ready)
        leave = [Action("leave", _("Main menu"), self.nav.go)] if is_last else []
        return onward, *self._review(), *(self._hosts_tool() or (self._reactions.action(), *leave))

    def menu_actions(self) -> tuple[Action, ...]:
        seats = Action("seats", _("At the table"), self._open_seats)
        if not (played := self._participant.played):
            return (seats,)
        return seats, Action(
            "share", _("Share or save a record"), lambda: self.nav.open(("share", sources.own(played)))
        )

    @property
    def _update(self) -> Update:
        assert self._participant.update
        return self._participant.update

    def _just_played(self) -> SeatedMatch | None:
        """For the coach. The rounds that a latecomer catches up on were somebody else's."""
        played = self._participant.played
        return played if played and len(played.match.rounds) == self.scene.round_index + 1 else None

    def _seats(self, presence: Presence) -> list[int]:
        """The other seats that are so."""
        seats = enumerate(self._update.seats)
        return [seat for seat, taken in seats if taken.presence is presence and seat != self._update.seat]

    def _name(self, seat: int) -> str:
        return seat_name(self.scene.players, seat)

    def _is_ready(self, seat: int) -> bool:
        return self._update.seats[seat].is_ready

    def _readiness(self) -> list[str]:
        others = self._seats(Presence.HERE)
        awaited = [self._name(seat) for seat in others if not self._is_ready(seat)]
        if self._is_ready(self._update.seat):
            return [_("Not ready yet: {names}.").format(names=", ".join(awaited))] if awaited else []
        return [_("The table is waiting for you.")] if others and not awaited else []

    def _absences(self) -> list[str]:
        lines = {
            Presence.AWAY: _("{name} is away."),
            Presence.STOOD_IN_FOR: _("A bot plays until {name} is back."),
        }
        return [
            line.format(name=self._name(seat)) for why, line in lines.items() for seat in self._seats(why)
        ]

    def _requests(self) -> list[str]:
        return list(map(asking, self._host.askers.values())) if self._host else []

    def _hosts_tool(self) -> tuple[Action, ...]:
        """Where this device is cut off, it is not the guests who are away."""
        host, away = self._host, self._seats(Presence.AWAY)
        if not host or host.obstacle:
            return ()
        if host.askers:
            return (Action("answer", _("Give a seat…"), self._open_seats),)

        def stand_in() -> None:
            for seat in away:
                host.let_bot_stand_in(seat)

        return (Action("stand-in", _("Use a bot"), stand_in),) if away else ()

    def _seatless(self, obstacle: Obstacle) -> Sheet:
        headline, advice = explanation(obstacle)
        labels = {Obstacle.OTHER_TAB: _("Play here"), Obstacle.REMOVED: _("Try again")}
        retry = (
            [Action("retry", labels[obstacle], partial(self.nav.go, self.place))]
            if obstacle in labels
            else []
        )
        return Sheet(
            headline, (advice,), (*retry, *self._review(), Action("leave", _("Main menu"), self.nav.go))
        )

    def _open_seats(self) -> None:
        self.nav.open(SeatList(self.app, self._participant))

    def _review(self) -> tuple[Action, ...]:
        if not (played := self._participant.played):
            return ()
        last = len(played.match.rounds) - 1
        return (Action("review", _("Review"), lambda: self.nav.open(("review", sources.own(played), last))),)

    def _follow_table(self) -> None:
        """Also while a review covers the table."""
        participant, page, store = self._participant, self.app.page, self.app.store
        update, phase = self._update, participant.scene.phase
        played = participant.played
        if played and self._counted != (played.id, len(played.match.rounds)):
            self._counted = played.id, len(played.match.rounds)
            note_round(store, played)
            if played.match.winner is not None:
                store.remove(AT_TABLE.name)
        if update.match_id != self._match_id:
            self._match_id = update.match_id
            store.write(AT_TABLE, "" if self._host else participant.invitation)
        is_awaited = phase in (Phase.YOUR_TURN, Phase.LOOKING) or (
            phase is Phase.ROUND_OVER and not self._is_ready(update.seat)
        )
        notes = _CHIME if self.app.is_on("sound") else ()
        page.call_attention(_("Your turn") if is_awaited and not participant.is_closed else "", notes)
