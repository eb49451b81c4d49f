"""Who is at a table between devices, its link, and what the host can do about each seat."""

from functools import partial
from typing import NamedTuple

from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Screen
from alkort.app.together.words import explanation, presence_line
from alkort.rules import side_of
from alkort.table.narration.names import initial, seat_name
from alkort.together.host import Host
from alkort.together.invitation import link_to
from alkort.together.messages import Presence, Update
from alkort.together.participant import Participant
from alkort.words import _
from alkort.words.levels import player_count
from alkort.words.play import points


class SeatRow(NamedTuple):
    seat: int
    name: str
    initial: str
    presence: Presence
    detail: str
    actions: tuple[Action, ...]


class Seats(Screen):
    kind = "lobby"
    can_return = False

    def __init__(self, device: Device, nav: Navigator, participant: Participant | None = None) -> None:
        self.participant = participant
        self._device = device
        self._nav = nav

    def title(self) -> str:
        return _("At the table")

    def enter(self) -> None:
        if self.participant:
            self.participant.watch(self.changed)

    def leave(self) -> None:
        if self.participant:
            self.participant.unwatch(self.changed)

    @property
    def update(self) -> Update | None:
        return self.participant.update if self.participant and not self.participant.is_closed else None

    @property
    def link(self) -> str:
        """For the host to send."""
        invitation = self.participant.invitation if isinstance(self.participant, Host) and self.update else ""
        return invitation and link_to(self._device.page.address, invitation)

    @property
    def name(self) -> str:
        return self._device.page.choices["name0"]

    def waiting_for(self) -> str:
        return ""

    def obstacle(self) -> tuple[str, str] | None:
        obstacle = self.participant and self.participant.obstacle
        return explanation(obstacle) if obstacle else None

    def terms(self) -> str:
        if not (update := self.update):
            return ""
        rules, shown = update.rules, _("Highest cards are shown only to a partner.")
        lines = [
            _("{players}, to {points}.").format(
                players=player_count(rules.players), points=points(update.target)
            )
        ]
        if rules.reveal != "table":
            lines.append(shown if rules.shows(0, 2) else _("No cards are shown."))
        if rules.opening_seven:
            lines.append(_("A seven may open the round."))
        return " ".join(lines)

    def sides(self) -> list[list[SeatRow]]:
        """This device's own side first."""
        if not (update := self.update):
            return []
        seats = update.rules.clockwise_from(update.seat)
        sides = side_of(update.seat), side_of(update.seat + 1)
        return [[self._row(update, seat) for seat in seats if side_of(seat) == side] for side in sides]

    def actions(self) -> tuple[Action, ...]:
        if not self.update:
            return ()
        label = _("Close the table") if isinstance(self.participant, Host) else _("Leave the table")
        return (Action("quit", label, self._ask_to_quit),)

    def _row(self, update: Update, seat: int) -> SeatRow:
        presence = update.seats[seat].presence
        players = [taken.player for taken in update.seats]
        name = _("Free seat") if presence is Presence.FREE else seat_name(players, seat)
        detail = presence_line(presence)
        if presence is Presence.HERE and seat == update.seat:
            detail = _("This device")
        elif presence is Presence.HERE and seat == 0:
            detail = _("The host")
        return SeatRow(
            seat,
            name,
            "" if presence is Presence.FREE else initial(players, seat),
            presence,
            detail,
            self._hosts_actions(update, seat, name),
        )

    def _hosts_actions(self, update: Update, seat: int, name: str) -> tuple[Action, ...]:
        host, presence = self.participant, update.seats[seat].presence
        if not isinstance(host, Host) or seat == update.seat or presence in (Presence.FREE, Presence.BOT):
            return ()
        question = _("{name} loses the seat, and cannot come back from the same browser.").format(name=name)
        remove = partial(
            self._nav.ask, _("Remove this guest?"), question, _("Remove"), partial(host.remove, seat)
        )
        actions = [Action("remove", _("Remove"), remove)]
        if update.scene and presence is Presence.AWAY:
            actions.append(Action("stand-in", _("Let a bot stand in"), partial(host.let_bot_stand_in, seat)))
        if not update.scene and len(update.seats) == 4:
            actions.append(Action("change-sides", _("Change sides"), partial(host.change_sides, seat)))
        return tuple(reversed(actions))

    def _ask_to_quit(self) -> None:
        participant, update = self.participant, self.update

        def quit_table() -> None:
            if participant:
                participant.leave()
            self._nav.go()

        if (
            isinstance(participant, Host)
            and update
            and any(not seat.player.level for seat in update.seats[1:])
        ):
            question = _("The table ends for everybody, and its link stops working.")
            self._nav.ask(_("Close the table?"), question, _("Close the table"), quit_table)
        elif update and update.scene:
            self._nav.ask(
                _("Leave the table?"),
                _("You can’t come back to this match."),
                _("Leave the table"),
                quit_table,
            )
        else:
            quit_table()
