"""A match between devices, as the host or a guest plays it. It has no hints and no undo, and never pauses."""

from functools import partial

from alkort.app.play.activity import Activity
from alkort.app.play.sounds import Note
from alkort.app.shell import sources
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Sheet
from alkort.app.together.seats import Seats
from alkort.app.together.words import explanation
from alkort.storage.statistics import note_round
from alkort.storage.together import AT_TABLE
from alkort.table.narration.names import seat_name
from alkort.table.narration.status import Status
from alkort.table.scene import Phase
from alkort.together.gathering import HOST_SEAT
from alkort.together.host import Host
from alkort.together.messages import Presence, Update
from alkort.together.participant import Obstacle, Participant
from alkort.words import _

_CHIME = (Note(0.3, 880, 0.4, 0.06), Note(0.5, 1175, 0.6, 0.06))


class RemoteMatch(Activity):
    def __init__(self, device: Device, nav: Navigator, participant: Participant) -> None:
        super().__init__(device, nav, participant)
        self._participant = participant
        self._counted = ("", 0)
        self._match_id = self._update.match_id
        participant.watch(self._follow_table)

    def enter(self) -> None:
        self.follow_client()
        self._follow_table()

    def on_dropped(self) -> None:
        if self._participant.obstacle is not Obstacle.OTHER_TAB:
            self.device.store.remove(AT_TABLE.name)
        self._participant.close()
        self.device.page.call_attention("")

    def question(self) -> str:
        """The seats show who is away. Words are for when the table waits for one of them."""
        away, awaited = self._seats(Presence.AWAY), self.scene.view.to_move
        is_held_up = HOST_SEAT in away or (self.scene.phase is Phase.WAITING and awaited in (None, *away))
        return self._absences() if away and is_held_up and not self.sheet() else ""

    def _absences(self) -> str:
        if obstacle := self._participant.obstacle:
            return explanation(obstacle)[1]
        lines = [
            *(_("{name} is away.").format(name=name) for name in self._names(self._seats(Presence.AWAY))),
            *(
                _("A bot plays until {name} is back.").format(name=name)
                for name in self._names(self._seats(Presence.STOOD_IN_FOR))
            ),
        ]
        return " ".join(lines)

    def status(self) -> Status:
        obstacle = (
            None if self._participant.is_closed else self._participant.obstacle
        )  # Or it is on the sheet.
        return Status(*explanation(obstacle)) if obstacle else super().status()

    def tools(self) -> tuple[Action, ...]:
        host, away = self._participant, self._seats(Presence.AWAY)
        if not (away and isinstance(host, Host)):
            return ()

        def stand_in() -> None:
            for seat in away:
                host.let_bot_stand_in(seat)

        return (Action("stand-in", _("Let a bot stand in"), stand_in),)

    def sheet(self) -> Sheet | None:
        if self._participant.is_closed and (obstacle := self._participant.obstacle):
            headline, advice = explanation(obstacle)
            here = [Action("retry", _("Play here"), partial(self.nav.go, self.place))]
            leave = Action("leave", _("Main menu"), self.nav.go)
            return Sheet(
                headline,
                (advice,),
                (*(here if obstacle is Obstacle.OTHER_TAB else ()), *self._review(), leave),
            )
        if not (sheet := super().sheet()):
            return None
        seats = self._update.seats
        awaited = [seat for seat in self._seats(Presence.HERE) if not seats[seat].is_ready]
        waiting = _("Not ready yet: {names}.").format(names=", ".join(self._names(awaited)))
        lines = waiting if awaited and seats[self._update.seat].is_ready else "", self._absences()
        return sheet._replace(lines=(*sheet.lines, *filter(None, lines)))

    def ending_actions(self) -> tuple[Action, ...]:
        is_last, is_ready = (
            self.scene.phase is Phase.MATCH_OVER,
            self._update.seats[self._update.seat].is_ready,
        )
        name, label = ("rematch", _("Rematch")) if is_last else ("continue", _("Next round"))
        onward = Action(name, _("Waiting…") if is_ready else label, self._participant.confirm, not is_ready)
        leave = [Action("leave", _("Main menu"), self.nav.go)] if is_last else []
        return onward, *self._review(), *(self.tools() or leave)

    def menu_actions(self) -> tuple[Action, ...]:
        seats = Action(
            "seats", _("At the table"), lambda: self.nav.open(Seats(self.device, self.nav, self._participant))
        )
        if not (played := self._participant.played):
            return (seats,)
        return seats, Action(
            "share", _("Share or save a record"), lambda: self.nav.open(("share", sources.own(played)))
        )

    @property
    def _update(self) -> Update:
        assert self._participant.update
        return self._participant.update

    def _seats(self, presence: Presence) -> list[int]:
        """The other seats that are so."""
        seats = enumerate(self._update.seats)
        return [seat for seat, taken in seats if taken.presence is presence and seat != self._update.seat]

    def _names(self, seats: list[int]) -> list[str]:
        return [seat_name(self.scene.players, seat) for seat in seats]

    def _review(self) -> tuple[Action, ...]:
        if not (played := self._participant.played):
            return ()
        last = len(played.match.rounds) - 1
        return (Action("review", _("Review"), lambda: self.nav.open(("review", sources.own(played), last))),)

    def _follow_table(self) -> None:
        """Also while a review covers the table."""
        participant, page, store = self._participant, self.device.page, self.device.store
        update, phase = self._update, participant.scene.phase
        played = participant.played
        if played and self._counted != (played.id, len(played.match.rounds)):
            self._counted = played.id, len(played.match.rounds)
            note_round(store, played)
            if played.match.winner is not None:
                store.remove(AT_TABLE.name)
        if update.match_id != self._match_id:
            self._match_id = update.match_id
            store.write(AT_TABLE, "" if isinstance(participant, Host) else participant.invitation)
        is_awaited = phase in (Phase.YOUR_TURN, Phase.LOOKING) or (
            phase is Phase.ROUND_OVER and not update.seats[update.seat].is_ready
        )
        notes = _CHIME if self.device.is_on("sound") else ()
        page.call_attention(_("Your turn") if is_awaited and not participant.is_closed else "", notes)
