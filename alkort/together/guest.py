"""A friend's device. It knows only what the host tells its seat, and repeats its last move in every call."""

from dataclasses import replace

from alkort.match import Match
from alkort.moves import PASS, IllegalMove, Move, violation_by
from alkort.round import Round
from alkort.storage.store import Store
from alkort.storage.together import note_ticket, tickets_on
from alkort.table.clock import Clock
from alkort.table.scene import Phase
from alkort.table.seating import SeatedMatch
from alkort.together.messages import (
    LEAVE,
    READY,
    Answer,
    Call,
    OtherVersion,
    Presence,
    Refusal,
    Update,
    read_answer,
    tidy_name,
    write_call,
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

_BEATS_UNTIL_REDIAL = 10
_HOST_BURST = 400  # A long match's rounds come one after another.


class Guest(Participant):
    def __init__(self, network: Network, clock: Clock, store: Store, invitation: str, name: str) -> None:
        super().__init__(clock, invitation)
        self._store = store
        self._call = Call(tickets_on(store).get(invitation) or fresh_secret(), tidy_name(name))
        self._told: Update | None = None
        self._rounds: tuple[Round, ...] = ()
        self._host: str | None = None
        self._last_number = 0
        self._silent_beats = 0
        self._is_in_touch = False
        self._allowance = Allowance(clock.now(), _HOST_BURST)
        note_ticket(store, invitation, self._call.token)
        self._line = network.join(invitation, self)

    @property
    def played(self) -> SeatedMatch | None:
        if not (self._told and self._rounds):
            return None
        match = Match(self._told.target, "", self._rounds, tuple(played.deck for played in self._rounds))
        return SeatedMatch(self._told.match_id, match, tuple(seat.player for seat in self._told.seats))

    def leave(self) -> None:
        self._call = self._call._replace(move=LEAVE)
        self._send()
        note_ticket(self._store, self.invitation, None)
        self.close()

    def opened(self, invitation: str) -> None:
        """A guest has the invitation already."""

    def met(self, peer: str) -> None:
        self._host, self._last_number = peer, 0
        self._send()

    def lost(self, peer: str) -> None:
        if peer == self._host and not self.is_closed:
            self._host, self._is_in_touch = None, False
            self._refresh(self.obstacle)

    def heard(self, peer: str, text: str) -> None:
        if self.is_closed or peer != self._host or not self._allowance.spend(self._clock.now()):
            return
        answer = read_answer(text)
        if isinstance(answer, OtherVersion):
            self._silent_beats, self._is_in_touch = 0, False
            self._refresh(Obstacle.OLD_HERE if answer.is_newer else Obstacle.OLD_HOST)
        elif answer and answer.number > self._last_number:
            self._silent_beats, self._last_number = 0, answer.number
            self._take_in(answer)

    def _take_in(self, answer: Answer) -> None:
        _number, update, finished = answer
        if isinstance(update, Refusal):
            if update is not Refusal.REMOVED:  # Or the link would lead straight back in, with a new token.
                note_ticket(self._store, self.invitation, None)
            self.close()
            self._refresh(update)
            return
        if update.match_id != self._call.match_id:
            self._rounds = ()
        is_new_round = finished is not None and finished[0] == len(self._rounds)
        if finished and is_new_round:
            self._rounds += (finished[1],)
        self._told, self._is_in_touch = update, True
        self._call = self._call._replace(match_id=update.match_id, rounds_held=len(self._rounds))
        shown = self.update
        self._refresh(None)
        if is_new_round:
            self._send()
            if self.update == shown:
                self._tell_watchers()

    def _act(self, move: Move, update: Update) -> None:
        if not update.scene or not _is_asked(update):
            return
        view, phase = update.scene.view, update.scene.phase
        if phase is Phase.YOUR_TURN:
            if move not in view.legal_moves():
                raise IllegalMove(move, violation_by(move, view.hand, exchanging=view.exchanging))
        elif move != (PASS if phase is Phase.LOOKING else READY):
            return
        self._call = self._call._replace(move=move, turn=update.turn)
        self._send()
        self._refresh(self.obstacle)

    def _beat(self) -> None:
        fault, obstacle = self._line.fault(), self.obstacle
        self._silent_beats += 1
        self._is_in_touch &= self._silent_beats < BEATS_UNTIL_AWAY
        if self._silent_beats >= BEATS_OF_PATIENCE or fault == Obstacle.FORBIDDEN.value:
            obstacle = Obstacle(fault) if fault else Obstacle.NO_HOST
        if self._silent_beats % _BEATS_UNTIL_REDIAL == 0:
            self._line.redial()
        self._send()
        self._refresh(obstacle)

    def _send(self) -> None:
        if self._host and not self.is_closed:
            self._line.send(self._host, write_call(self._call))

    def _refresh(self, obstacle: Obstacle | Refusal | None) -> None:
        """Show what the host last told, with what this device knows better."""
        update = self._told
        if update and (scene := update.scene) and update.turn == self._call.turn and _is_asked(update):
            if scene.over:
                update = _with_seat(update, update.seat, update.seats[update.seat].presence, is_ready=True)
            else:
                view = replace(scene.view, to_move=None)
                update = update._replace(scene=scene._replace(phase=Phase.WAITING, view=view))
        if update and not self._is_in_touch:
            update = _with_seat(update, 0, Presence.AWAY, update.seats[0].is_ready)
        self._show(update, obstacle)


def _is_asked(update: Update) -> bool:
    """Whether the table is waiting for this seat."""
    if update.scene and update.scene.over:
        return not update.seats[update.seat].is_ready
    return bool(update.scene and update.scene.phase in (Phase.YOUR_TURN, Phase.LOOKING))


def _with_seat(update: Update, seat: int, presence: Presence, is_ready: bool) -> Update:
    seats = list(update.seats)
    seats[seat] = seats[seat]._replace(presence=presence, is_ready=is_ready)
    return update._replace(seats=tuple(seats))
