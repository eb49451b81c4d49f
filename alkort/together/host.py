"""The device that holds the cards. It saves each change before it tells anybody."""

from contextlib import suppress
from dataclasses import replace

from alkort import bots
from alkort.moves import IllegalMove, Move
from alkort.record.deals import finished_part
from alkort.storage import settings
from alkort.storage.store import Store
from alkort.storage.together import HOSTED, Hosted, fresh_secret
from alkort.table.clock import Clock
from alkort.table.seating import SeatedMatch
from alkort.table.table import Think
from alkort.together.courier import Courier
from alkort.together.gathering import HOST_SEAT, Gathering
from alkort.together.messages import (
    LEAVE,
    READY,
    Call,
    Fields,
    Obstacle,
    OtherVersion,
    Presence,
    Reply,
    Update,
    decode_call,
    encode_reply,
    tidy_name,
)
from alkort.together.network import TableNetwork
from alkort.together.participant import Participant

_SEATLESS_HEARD = 6  # At one time. Each makes every event longer.


class Host(Participant):
    """`choices` follows the player's own, and has their name, the pace, and whether hints are allowed."""

    def __init__(
        self,
        network: TableNetwork,
        clock: Clock,
        store: Store,
        hosted: Hosted,
        choices: settings.Values,
        think: Think = bots.think,
    ) -> None:
        self.askers: dict[str, str] = {}
        """The names of those who wait for the host to give them a seat, by token."""
        self._store = store
        self._choices = choices
        self._calls: dict[str, Call] = {}
        """The latest from each peer. A guest may have several tabs, which all show the same seat."""
        self._told: dict[str, Update | Obstacle] = {}
        self._newer_peer = ""
        self._gathering = Gathering(hosted._replace(tab=fresh_secret()), clock, choices, think)
        self._saved: Hosted | None = None
        self._saved_text = store.text(HOSTED.name)
        self._courier = Courier(network, clock, hosted.key, "", self._read, self._beat)
        self._courier.watch(self._refresh)
        self._gathering.watch(self._refresh)
        self._gathering.start()
        self._refresh()

    @property
    def played(self) -> SeatedMatch | None:
        seated, scene = self._gathering.hosted.seated, self.update and self.update.scene
        if not (scene and scene.results):
            return None
        match = finished_part(replace(seated.match, rounds=seated.match.rounds[: len(scene.results)]))
        players = (player._replace(remote=seat != HOST_SEAT) for seat, player in enumerate(seated.players))
        return SeatedMatch(seated.id, match, tuple(players)) if match else None

    @property
    def seats_to_give(self) -> list[int]:
        """Those that are free, a bot's or an absent player's."""
        seats = self.update.seats if self.update else ()
        return [seat for seat, taken in enumerate(seats) if taken.presence is not Presence.HERE]

    def begin(self) -> None:
        if not self.is_closed:
            self._gathering.rename(HOST_SEAT, tidy_name(self._choices["name0"]))
            self._gathering.begin()

    def change_sides(self, seat: int) -> None:
        self._gathering.change_sides(seat)

    def remove(self, seat: int) -> None:
        if seat != HOST_SEAT and (occupant := self._gathering.hosted.occupants[seat]):
            self.turn_away(occupant.token)

    def turn_away(self, token: str) -> None:
        self._gathering.turn_away(token)

    def give_seat(self, token: str, seat: int) -> None:
        if token in self.askers and seat in self.seats_to_give:
            self._gathering.give_seat(seat, token, self.askers[token])

    def let_bot_stand_in(self, seat: int) -> None:
        """Until the guest is back. One who is here, however slow, is waited for."""
        if self.update and self.update.seats[seat].presence is Presence.AWAY:
            self._gathering.set_stand_in(seat, True)

    def react(self, reaction: str) -> None:
        self._gathering.react(HOST_SEAT, reaction)

    def leave(self) -> None:
        if self._holds_the_table():
            for peer in self._calls:
                self._courier.tell(peer, encode_reply(Reply(Obstacle.CLOSED)), is_trusted=False)
            self._store.remove(HOSTED.name)
            self.close()

    def _read(self, peer: str, message: Fields | OtherVersion) -> None:
        if not self._holds_the_table():
            return
        if isinstance(message, OtherVersion):
            self._newer_peer = peer if message.is_newer else self._newer_peer
            self._courier.tell(peer, {}, is_trusted=False)  # Any letter shows our version.
        elif (call := decode_call(message)) and self._is_listened_to(peer, call):
            before, self._calls[peer] = self._calls.get(peer, call), call
            if (seat := self._heed(call)) is not None:
                self._gathering.rename(seat, call.name)
                if call.reaction_count != before.reaction_count:
                    self._gathering.react(seat, call.reaction)
        self._refresh()

    def _beat(self) -> None:
        self._refresh()
        if not self.is_closed:
            self._gathering.rename(HOST_SEAT, tidy_name(self._choices["name0"]))
            for call in list(self._calls.values()):  # A seat may have come free, or a move have come early.
                self._heed(call)

    def _refresh(self) -> None:
        if not self._holds_the_table():
            return
        gathering, courier = self._gathering, self._courier
        if courier.invitation not in ("", gathering.hosted.invitation):
            gathering.hosted = gathering.hosted._replace(invitation=courier.invitation)
        if gathering.hosted is not self._saved:
            self._saved, self._saved_text = gathering.hosted, HOSTED.dumps(gathering.hosted)
            self._store.put_text(HOSTED.name, self._saved_text)
        self._calls = {peer: call for peer, call in self._calls.items() if courier.is_present(peer)}
        present = {HOST_SEAT, *filter(None, (gathering.seat_of(call.token) for call in self._calls.values()))}
        self._told = {peer: self._reply(peer, call, present) for peer, call in self._calls.items()}
        # Or a guest on the relays might never be shown a finished trick.
        gathering.hold(courier.is_behind and self._choices["pace"] != "instant")
        waiting = (
            self._calls[peer] for peer, told in self._told.items() if told in (Obstacle.ASKED, Obstacle.FULL)
        )
        self.askers = {call.token: call.name for call in waiting}
        obstacle = Obstacle.OLD_HERE if courier.is_present(self._newer_peer) else courier.obstacle
        self._show(gathering.update_for(HOST_SEAT, present), obstacle, self.askers, self.invitation)

    def _is_listened_to(self, peer: str, call: Call) -> bool:
        if peer in self._calls:
            return call.token == self._calls[peer].token  # One tab, one seat.
        seatless = sum(isinstance(told, Obstacle) for told in self._told.values())
        return seatless < _SEATLESS_HEARD or self._gathering.seat_of(call.token) is not None

    def _heed(self, call: Call) -> int | None:
        """Returns the caller's seat."""
        gathering = self._gathering
        if call.move == LEAVE:
            gathering.vacate(call.token)
            return None
        if (seat := gathering.admit(call.token, call.name)) is None:
            return None
        gathering.set_stand_in(seat, False)
        update = gathering.update_for(seat, set())
        # Nobody moves on before their device has every round, to review and to count.
        is_due = update.scene and (call.move != READY or call.rounds_held == len(update.scene.results))
        if call.move and call.turn == update.turn and is_due:
            with suppress(IllegalMove):
                gathering.act(seat, call.move)
        return seat

    def _reply(self, peer: str, call: Call, present: set[int]) -> Update | Obstacle:
        gathering, before = self._gathering, self._told.get(peer)
        if (seat := gathering.seat_of(call.token)) is None:
            waiting = Obstacle.FULL if len(present) == len(gathering.hosted.occupants) else Obstacle.ASKED
            obstacle = Obstacle.REMOVED if call.token in gathering.hosted.removed else waiting
            self._courier.tell(peer, encode_reply(Reply(obstacle)), is_trusted=False)
            return obstacle
        update, finished = gathering.update_for(seat, present), None
        held = call.rounds_held if call.match_id == update.match_id else 0
        if update.scene and held < len(update.scene.results):
            finished = held, gathering.match_of(seat).match.rounds[held]
        is_foreseen = isinstance(before, Update) and update in (before, before.with_trick_cleared())
        self._courier.tell(
            peer,
            encode_reply(Reply(update, finished)),
            is_trusted=True,
            can_wait=is_foreseen and not finished,
        )
        return update

    def _act(self, move: Move, update: Update) -> None:
        self._gathering.act(HOST_SEAT, move)

    def _hang_up(self) -> None:
        self._gathering.stop()
        super()._hang_up()

    def _holds_the_table(self) -> bool:
        """Hangs up once another tab has taken the table over, closed it or opened a new one."""
        if not self.is_closed and self._store.text(HOSTED.name) != self._saved_text:
            self._hang_up()
            self._show(self.update, Obstacle.OTHER_TAB)
        return not self.is_closed
