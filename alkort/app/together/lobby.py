"""The way to a table between devices: joining it, and waiting there for the deal."""

from functools import partial

from alkort.app.shell.app import App
from alkort.app.shell.routes import Place
from alkort.app.shell.screen import Action, Frame, Prompt, Screen, Sheet, Values
from alkort.app.together.controls import name_field
from alkort.app.together.remote_match import RemoteMatch
from alkort.app.together.seat_list import SeatList
from alkort.storage import settings
from alkort.storage.together import AT_TABLE, HOSTED, TICKETS, note_ticket
from alkort.together.guest import Guest
from alkort.together.host import Host
from alkort.together.invitation import fragment_of, invitation_in
from alkort.together.messages import Obstacle
from alkort.together.network import TableNetwork
from alkort.together.participant import Participant
from alkort.words import _


def open_lobby(app: App, fragment: str | None = None) -> Screen | None:
    """The table that an address's fragment invites to, or without one, this device's own."""
    if not (network := app.page.network()):
        why = _("This site is built without play between devices. Friends can still share this one.")
        return Prompt(app, Sheet(_("Play together"), (why,)))
    if fragment is None:
        return Lobby(app, network) if app.store.read(HOSTED) else None
    if invited := invitation_in(fragment):
        return Lobby(app, network, *invited)
    return Prompt(
        app, Sheet(_("This link won’t open"), (_("It has been cut short or changed. Ask for it again."),))
    )


def open_last_table(app: App) -> Place | None:
    """The table that the last visit was at when it ended, unless the address asks for another match."""
    invitation, asked = app.store.read(AT_TABLE), app.page.asked
    if invitation and invitation in app.store.held(TICKETS):
        return (
            None
            if asked.keys() - {"lang", "theme", "size", "pace"}
            else ("invitation", fragment_of(invitation))
        )
    hosted = app.store.read(HOSTED) if invitation == "" else None
    return ("hosting",) if hosted and not settings.asks_for_another(asked, hosted.seated) else None


class Lobby(SeatList):
    """Without an invitation, it is the host's. Once cards are dealt it hands its line on to the match."""

    frame = Frame.PAGE

    def __init__(self, app: App, network: TableNetwork, invited_to: str = "", host_name: str = "") -> None:
        super().__init__(app)
        self.fragment = invited_to and fragment_of(invited_to, host_name)
        self._network = network
        self._invited_to = invited_to
        self._host_name = host_name
        self._match: RemoteMatch | None = None

    def title(self) -> str:
        return _("A friend’s table") if self._invited_to else _("Your table")

    def enter(self) -> None:
        # Whoever has a table or a ticket has pressed Invite or Join already.
        if not self.participant and self._invited_to in ("", *self.app.store.held(TICKETS)):
            self._connect()

    def on_dropped(self) -> None:
        if not self.participant or self._match in self.nav.stack:
            return
        if self._update and not self.nav.stack:
            self.app.page.notify(_("Your seat is kept. “Play together” leads back to it."))
        self.participant.close()
        if self.participant.obstacle is not Obstacle.OTHER_TAB:
            self.app.store.remove(AT_TABLE.name)

    def values(self) -> Values:
        is_over = self.participant and self.participant.is_closed
        return {
            **super().values(),
            "doorstep": None if self.participant else self._doorstep(),
            "name": None if is_over else name_field(self.app),
            "awaited": self._awaited(),
            "onward": self._onward(),
        }

    def _doorstep(self) -> Values:
        hosted, name = self.app.store.read(HOSTED), self._host_name
        own = Action("return-to-own", _("Return to your table"), partial(self.nav.go, ("hosting",)))
        named = _("{name} invites you to a game of Alkort").format(name=name)
        return {
            "greeting": named if name else _("You are invited to a game of Alkort"),
            "return_to_own": own if hosted and hosted.invitation == self._invited_to else None,
        }

    def _awaited(self) -> str:
        if not self.participant or self.participant.obstacle:
            return ""
        if self._host:
            return "" if self._host.invitation else _("Opening the table…")
        return _("Waiting for the host to deal…") if self._update else _("Looking for the host…")

    def _onward(self) -> Action | None:
        if not self.participant:
            return Action("join", _("Join"), self._connect)
        if self.participant.obstacle is Obstacle.REMOVED:
            return Action("retry", _("Ask for a seat"), self._ask_again)
        if self.participant.obstacle is Obstacle.OTHER_TAB:
            return Action("retry", _("Play here"), self._connect)
        return Action("begin", _("Deal the cards"), self._host.begin) if self._host else None

    def _ask_again(self) -> None:
        note_ticket(self.app.store, self._invited_to, None)
        self._connect()

    def _connect(self) -> None:
        choices, clock, store = self.app.page.choices, self.app.clock, self.app.store
        participant: Participant
        if self._invited_to:
            participant = Guest(self._network, clock, store, self._invited_to, choices)
        elif hosted := store.read(HOSTED):
            participant = Host(self._network, clock, store, hosted, choices)
        else:
            self.nav.close(self)
            return
        self.participant = participant
        participant.watch(self._follow)
        self._follow()

    def _follow(self) -> None:
        participant, update, store = self.participant, self._update, self.app.store
        if self not in self.nav.stack or not participant:
            return
        if update and store.read(AT_TABLE) != self._invited_to:
            store.write(AT_TABLE, self._invited_to)
        if update and update.scene:
            self._match = self._match or RemoteMatch(self.app, participant)
            self._match.place, self._match.fragment = self.place, self.fragment
            self.nav.replace(self, self._match)
        self.changed()
