"""The device that holds the cards. It saves each change before it tells anybody."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from alkort import bots
from alkort.moves import IllegalMove, Move
from alkort.record.deals import finished_part
from alkort.storage.store import Store
from alkort.storage.together import HOSTED, Hosted
from alkort.table.clock import Clock
from alkort.table.seating import SeatedMatch
from alkort.table.table import Think
from alkort.together.gathering import HOST_SEAT, Gathering
from alkort.together.messages import (
    LEAVE,
    READY,
    Answer,
    Call,
    OtherVersion,
    Presence,
    Refusal,
    Update,
    read_call,
    write_answer,
    write_version,
)
from alkort.together.network import Network
from alkort.together.participant import (
    BEATS_OF_PATIENCE,
    BEATS_UNTIL_AWAY,
    Allowance,
    Obstacle,
    Participant,
    fresh_secret,
)


@dataclass(slots=True)
class _Caller:
    """One tab of a guest's. A guest may have several, which all show the same seat."""

    allowance: Allowance
    silent_beats: int = 0
    call: Call | None = None
    told: Update | Refusal | None = None
    is_newer: bool = False


class Host(Participant):
    def __init__(
        self,
        network: Network,
        clock: Clock,
        store: Store,
        hosted: Hosted,
        pace: Callable[[], str],
        think: Think = bots.think,
    ) -> None:
        super().__init__(clock, hosted.invitation)
        self._store = store
        self._callers: dict[str, _Caller] = {}
        self._numbers = count(1)
        self._faulty_beats = 0
        self._gathering = Gathering(hosted._replace(tab=fresh_secret()), clock, pace, think, self._publish)
        self._saved: Hosted | None = None
        self._saved_text = store.text(HOSTED.name)
        self._line = network.host(hosted.key, self)
        self._gathering.start()
        self._publish()

    @property
    def played(self) -> SeatedMatch | None:
        seated, scene = self._gathering.hosted.seated, self.update and self.update.scene
        if not (scene and scene.results):
            return None
        match = finished_part(replace(seated.match, rounds=seated.match.rounds[: len(scene.results)]))
        players = (player._replace(remote=seat != HOST_SEAT) for seat, player in enumerate(seated.players))
        return SeatedMatch(seated.id, match, tuple(players)) if match else None

    def begin(self) -> None:
        if not self.is_closed:
            self._gathering.begin()

    def change_sides(self, seat: int) -> None:
        self._gathering.change_sides(seat)

    def remove(self, seat: int) -> None:
        self._gathering.remove(seat)

    def let_bot_stand_in(self, seat: int) -> None:
        """Until the guest is back. One who is here, however slow, is waited for."""
        if self.update and self.update.seats[seat].presence is Presence.AWAY:
            self._gathering.set_stand_in(seat, True)

    def close(self) -> None:
        self._gathering.stop()
        super().close()

    def leave(self) -> None:
        if self._holds_the_table():
            for peer in self._callers:
                self._line.send(peer, write_answer(Answer(next(self._numbers), Refusal.CLOSED)))
            self._store.remove(HOSTED.name)
            self.close()

    def opened(self, invitation: str) -> None:
        self.invitation = invitation
        self._gathering.hosted = self._gathering.hosted._replace(invitation=invitation)
        self._publish()
        self._tell_watchers()

    def met(self, peer: str) -> None:
        """A peer is told nothing until it calls."""

    def lost(self, peer: str) -> None:
        if self._callers.pop(peer, None):
            self._publish()

    def heard(self, peer: str, text: str) -> None:
        now = self._clock.now()
        caller = self._callers.setdefault(peer, _Caller(Allowance(now)))
        if not caller.allowance.spend(now) or not (call := read_call(text)) or not self._holds_the_table():
            return
        caller.silent_beats = 0
        if isinstance(call, OtherVersion):
            caller.is_newer = call.is_newer
            self._line.send(peer, write_version())
        elif caller.call is None or caller.call.token == call.token:  # One tab, one seat.
            caller.call, caller.told = call, None
            self._heed(call)
        self._publish()

    def _heed(self, call: Call) -> None:
        gathering = self._gathering
        if (seat := gathering.admit(call.token, call.name)) is None:
            return
        if call.move == LEAVE:
            gathering.remove(seat)
            return
        gathering.set_stand_in(seat, False)
        update = gathering.update_for(seat, set())
        if not (call.move and update.scene) or call.turn != update.turn:
            return
        # Nobody moves on before their device has every round, to review and to count.
        if call.move != READY or call.rounds_held == len(update.scene.results):
            with suppress(IllegalMove):
                gathering.act(seat, call.move)

    def _act(self, move: Move, update: Update) -> None:
        self._gathering.act(HOST_SEAT, move)

    def _beat(self) -> None:
        for peer, caller in list(self._callers.items()):
            caller.silent_beats += 1
            if caller.silent_beats >= BEATS_UNTIL_AWAY:
                del self._callers[peer]
        self._faulty_beats += 1
        self._publish()

    def _publish(self) -> None:
        if not self._holds_the_table():
            return
        gathering = self._gathering
        if gathering.hosted is not self._saved:
            self._saved, self._saved_text = gathering.hosted, HOSTED.dumps(gathering.hosted)
            self._store.put_text(HOSTED.name, self._saved_text)
        seats = {peer: gathering.seat_of(one.call.token) for peer, one in self._callers.items() if one.call}
        present = {HOST_SEAT, *(seat for seat in seats.values() if seat)}
        for peer, seat in seats.items():
            self._answer(peer, gathering.update_for(seat, present) if seat else None)
        self._show(gathering.update_for(HOST_SEAT, present), self._find_obstacle(present))

    def _answer(self, peer: str, update: Update | None) -> None:
        caller = self._callers[peer]
        assert caller.call
        content = update or self._gathering.refusal_of(caller.call.token)
        if content is None or content == caller.told:
            return
        caller.told, finished = content, None
        if update and update.scene:
            held = caller.call.rounds_held if caller.call.match_id == update.match_id else 0
            if held < len(update.scene.results):
                finished = held, self._gathering.hosted.seated.match.rounds[held]
        self._line.send(peer, write_answer(Answer(next(self._numbers), content, finished)))

    def _find_obstacle(self, present: set[int]) -> Obstacle | None:
        if any(caller.is_newer for caller in self._callers.values()):
            return Obstacle.OLD_HERE
        fault = self._line.fault()
        # Those who have met need no relay, and a guest who finds no route is told so on their own device.
        if fault in ("", Obstacle.NO_ROUTE.value) or len(present) > 1:
            self._faulty_beats = 0
            return None
        is_settled = fault == Obstacle.FORBIDDEN.value or self._faulty_beats >= BEATS_OF_PATIENCE
        return Obstacle(fault) if is_settled else None

    def _holds_the_table(self) -> bool:
        """Hangs up once another tab has taken the table over, closed it or opened a new one."""
        if not self.is_closed and self._store.text(HOSTED.name) != self._saved_text:
            self.close()
            self._show(self.update, Obstacle.OTHER_TAB)
        return not self.is_closed
