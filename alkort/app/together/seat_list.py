"""Who is at a table between devices, its link, and what the host can do about each seat."""

from functools import partial

from alkort.app.shell.app import App
from alkort.app.shell.offer import Offer
from alkort.app.shell.screen import Action, Screen, Values
from alkort.app.together import words
from alkort.app.together.controls import hints_switch
from alkort.rules import side_of
from alkort.table.narration.names import initial, seat_name
from alkort.together.gathering import HOST_SEAT
from alkort.together.host import Host
from alkort.together.invitation import fragment_of
from alkort.together.messages import Presence, Update, tidy_name
from alkort.together.participant import Participant
from alkort.words import N_, _
from alkort.words.levels import LEVEL_NAMES


class SeatList(Screen):
    name = N_("At the table")
    template = "together/lobby"

    def __init__(self, app: App, participant: Participant | None = None) -> None:
        super().__init__(app)
        self.participant = participant
        self._stop_watching = participant.watch(self.changed) if participant else lambda: None

    def on_dropped(self) -> None:
        self._stop_watching()

    def values(self) -> Values:
        update, obstacle = self._update, self.participant and self.participant.obstacle
        host = self._host if update else None
        return {
            "doorstep": None,
            "obstacle": obstacle
            and dict(zip(("headline", "advice"), words.explanation(obstacle), strict=True)),
            "askers": [self._asker(host, token) for token in host.askers] if host else [],
            "invitation": self._invitation(host.invitation) if host and host.invitation else None,
            "sides": [self._side(update, is_own) for is_own in (True, False)] if update else [],
            "name": None,
            "hints": host and hints_switch(self.app),
            "terms": words.terms(update) if update else "",
            "awaited": "",
            "quit": update and Action("quit", self._quit_label(), self._ask_to_quit),
            "onward": None,
        }

    @property
    def _update(self) -> Update | None:
        return self.participant.update if self.participant and not self.participant.is_closed else None

    @property
    def _host(self) -> Host | None:
        return self.participant if isinstance(self.participant, Host) else None

    def _invitation(self, invitation: str) -> Values:
        page, is_large = self.app.page, self.picked.get("code") == "large"
        link = f"{page.address}#{fragment_of(invitation, tidy_name(page.choices['name0']))}"
        return {
            "link": link,
            "offer": Offer(_("Send the link"), link),
            "enlarge": partial(self.pick, "code", "" if is_large else "large"),
            "is_large": str(is_large).lower(),
        }

    def _asker(self, host: Host, token: str) -> Values:
        assert host.update
        seats = [
            Action("give-seat", self._offer_of(host.update, seat), partial(host.give_seat, token, seat))
            for seat in host.seats_to_give
        ]
        return {
            "line": words.asking(host.askers[token]),
            "has_room": bool(seats),
            "actions": [*seats, Action("turn-away", _("Say no"), partial(host.turn_away, token))],
        }

    def _offer_of(self, update: Update, seat: int) -> str:
        is_partner = side_of(seat) == side_of(HOST_SEAT)
        label = _("Seat as your partner ({name})") if is_partner else _("Seat as an opponent ({name})")
        return label.format(name=self._name(update, seat))

    def _side(self, update: Update, is_own: bool) -> Values:
        side = side_of(update.seat if is_own else update.seat + 1)
        seats = [seat for seat in update.rules.clockwise_from(update.seat) if side_of(seat) == side]
        return {
            "label": _("Your side") if is_own else _("The other side"),
            "side": side,
            "seats": [self._row(update, seat) for seat in seats],
        }

    def _name(self, update: Update, seat: int) -> str:
        if update.seats[seat].presence is Presence.FREE:
            return _("Free seat")
        return seat_name([taken.player for taken in update.seats], seat)

    def _row(self, update: Update, seat: int) -> Values:
        player, presence = update.seats[seat][:2]
        level = _(LEVEL_NAMES[player.level]) if player.level else ""
        here = _("This device") if seat == update.seat else _("The host") if seat == HOST_SEAT else _("Here")
        details = {
            Presence.FREE: _("Or a bot: {level}").format(level=level),
            Presence.BOT: _("Bot: {level}").format(level=level),
            Presence.HERE: here,
            Presence.AWAY: _("Away"),
            Presence.STOOD_IN_FOR: _("Away, with a bot standing in"),
        }
        return {
            "name": self._name(update, seat),
            "initial": ""
            if presence is Presence.FREE
            else initial([one.player for one in update.seats], seat),
            "presence": presence.value,
            "detail": details[presence],
            "actions": self._hosts_actions(update, seat) if seat != update.seat and not level else [],
        }

    def _hosts_actions(self, update: Update, seat: int) -> list[Action]:
        if not (host := self._host):
            return []
        actions = []
        if not update.scene and len(update.seats) == 4:
            actions.append(Action("change-sides", _("Change sides"), partial(host.change_sides, seat)))
        if update.scene and update.seats[seat].presence is Presence.AWAY:
            actions.append(Action("stand-in", _("Use a bot"), partial(host.let_bot_stand_in, seat)))
        question = _("{name} loses the seat. From now on, whoever opens the link must ask you for one.")
        ask = partial(self.nav.ask, _("Remove this guest?"), question.format(name=self._name(update, seat)))
        return [
            *actions,
            Action("remove", _("Remove"), partial(ask, _("Remove"), partial(host.remove, seat))),
        ]

    def _quit_label(self) -> str:
        return _("Close the table") if self._host else _("Leave the table")

    def _ask_to_quit(self) -> None:
        participant, update = self.participant, self._update
        assert participant
        assert update

        def quit_table() -> None:
            participant.leave()
            self.nav.go()

        if self._host and any(not seat.player.level for seat in update.seats[1:]):
            question = _("The table ends for everybody, and its link stops working.")
            self.nav.ask(_("Close the table?"), question, self._quit_label(), quit_table)
        elif update.scene and not self._host:
            self.nav.ask(_("Leave the table?"), _("A bot takes your seat."), self._quit_label(), quit_table)
        else:
            quit_table()
