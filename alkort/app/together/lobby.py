"""The way to a table between devices: joining it, and waiting there for the deal."""

from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.places import Place
from alkort.app.shell.screen import Action, Prompt, Screen, Sheet
from alkort.app.together.remote_match import RemoteMatch
from alkort.app.together.seats import Seats
from alkort.storage import settings
from alkort.storage.together import AT_TABLE, HOSTED, tickets_on
from alkort.together.guest import Guest
from alkort.together.host import Host
from alkort.together.invitation import MARK, invitation_in
from alkort.together.messages import Presence, Refusal
from alkort.together.network import Network
from alkort.together.participant import Obstacle, Participant
from alkort.words import _


def open_lobby(device: Device, nav: Navigator, fragment: str | None = None) -> Screen | None:
    """The table that an address's fragment invites to, or without one, this device's own."""
    if not (network := device.page.network()):
        why = _("This site is built without play between devices. Friends can still share this one.")
        return Prompt(Sheet(_("Play together"), (why,)))
    if fragment is None:
        return Lobby(device, nav, network, "") if device.store.read(HOSTED) else None
    if invitation := invitation_in(fragment):
        return Lobby(device, nav, network, invitation)
    return Prompt(
        Sheet(_("This link won’t open"), (_("It has been cut short or changed. Ask for it again."),))
    )


def places_left_at(device: Device, asked: settings.Values) -> list[Place]:
    """The table that the last visit was at when it ended, unless the address asks for another match."""
    invitation = device.store.read(AT_TABLE)
    if invitation in tickets_on(device.store):
        return [] if asked.keys() - {"lang", "theme", "pace"} else [("invitation", f"{MARK}{invitation}")]
    hosted = device.store.read(HOSTED) if invitation == "" else None
    return [("hosting",)] if hosted and not settings.asks_for_another(asked, hosted.seated) else []


class Lobby(Seats):
    """Without an invitation, it is the host's. Once cards are dealt it hands its line on to the match."""

    can_return = True

    def __init__(self, device: Device, nav: Navigator, network: Network, invitation: str) -> None:
        super().__init__(device, nav)
        self.fragment = invitation and MARK + invitation
        self._network = network
        self._invitation = invitation
        self._match: RemoteMatch | None = None

    def title(self) -> str:
        return _("A friend’s table") if self._invitation else _("Your table")

    def enter(self) -> None:
        # Whoever has a table or a ticket has pressed Invite or Join already.
        if not self.participant and (
            not self._invitation or self._invitation in tickets_on(self._device.store)
        ):
            self.connect()

    def leave(self) -> None:
        """The line stays open for as long as this is in the stack."""

    def on_dropped(self) -> None:
        if self.participant and not (self._match and self._match in self._nav.stack):
            self.participant.close()
            if self.participant.obstacle is not Obstacle.OTHER_TAB:
                self._device.store.remove(AT_TABLE.name)

    def connect(self) -> None:
        page, clock, store = self._device.page, self._device.clock, self._device.store
        if self.participant and not self.participant.is_closed:
            return
        participant: Participant
        if self._invitation:
            participant = Guest(self._network, clock, store, self._invitation, self.name)
        elif hosted := store.read(HOSTED):
            participant = Host(self._network, clock, store, hosted, lambda: page.choices["pace"])
        else:
            self._nav.close(self)
            return
        self.participant = participant
        participant.watch(self._follow)
        self._follow()

    def waiting_for(self) -> str:
        if not self.participant or self.participant.obstacle:
            return ""
        if isinstance(self.participant, Host):
            return "" if self.link else _("Opening the table…")
        if not (update := self.update):
            return _("Looking for the host…")
        is_away = update.seats[0].presence is Presence.AWAY
        return _("The host is away just now.") if is_away else _("Waiting for the host to deal…")

    def actions(self) -> tuple[Action, ...]:
        participant = self.participant
        if not participant:
            hosted = self._device.store.read(HOSTED)
            own = Action("return-to-own", _("Return to your table"), lambda: self._nav.go(("hosting",)))
            join = Action("join", _("Join"), self.connect)
            return (own, join) if hosted and hosted.invitation == self._invitation else (join,)
        if participant.obstacle in (Refusal.FULL, Obstacle.OTHER_TAB):
            return (Action("retry", _("Try again"), self.connect),)
        if isinstance(participant, Host):
            return (Action("begin", _("Deal the cards"), participant.begin), *super().actions())
        return super().actions()

    def _follow(self) -> None:
        participant, update, store = self.participant, self.update, self._device.store
        if self not in self._nav.stack or not participant:
            return
        if update and store.read(AT_TABLE) != self._invitation:
            store.write(AT_TABLE, self._invitation)
        if update and update.scene:
            self._match = self._match or RemoteMatch(self._device, self._nav, participant)
            self._match.place, self._match.fragment = self.place, self.fragment
            self._nav.replace(self, self._match)
        self.changed()
