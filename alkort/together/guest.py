"""A friend's device. It knows only what the host tells its seat, and repeats its last move in every call."""

from dataclasses import replace

from alkort.match import Match
from alkort.moves import PASS, IllegalMove, Move, violation_by
from alkort.round import Round
from alkort.storage import settings
from alkort.storage.store import Store
from alkort.storage.together import TICKETS, fresh_secret, note_ticket
from alkort.table.clock import Clock
from alkort.table.pacing import Pacer, Pause
from alkort.table.scene import Phase
from alkort.table.seating import SeatedMatch
from alkort.together.courier import BEATS_TO_CONNECT, Courier
from alkort.together.messages import (
    LEAVE,
    READY,
    Call,
    Fields,
    Obstacle,
    OtherVersion,
    Presence,
    Update,
    decode_reply,
    tidy_name,
)
from alkort.together.network import HOST, TableNetwork
from alkort.together.participant import Participant


class Guest(Participant):
    """`choices` follows the player's own, and has their name."""

    def __init__(
        self, network: TableNetwork, clock: Clock, store: Store, invitation: str, choices: settings.Values
    ) -> None:
        self._store = store
        self._choices = choices
        self._call = Call(store.held(TICKETS).get(invitation) or fresh_secret(), "")
        self._told: Update | None = None
        self._told_obstacle: Obstacle | None = None
        self._rounds: tuple[Round, ...] = ()
        self._beats = self._unsent_beats = 0
        self._pacer = Pacer(clock, lambda: self._told.pace if self._told else "normal")
        note_ticket(store, invitation, self._call.token)
        self._courier = Courier(network, clock, "", invitation, self._read, self._beat)
        self._courier.watch(self._refresh)
        self._send(self._call)

    @property
    def played(self) -> SeatedMatch | None:
        if not (self._told and self._rounds):
            return None
        match = Match(self._told.target, "", self._rounds, tuple(played.deck for played in self._rounds))
        return SeatedMatch(self._told.match_id, match, tuple(seat.player for seat in self._told.seats))

    @property
    def has_unsent_move(self) -> bool:
        return bool(self._told and self._told.turn == self._call.turn and _is_asked(self._told))

    def react(self, reaction: str) -> None:
        self._send(self._call._replace(reaction=reaction, reaction_count=self._call.reaction_count + 1))

    def leave(self) -> None:
        self._send(self._call._replace(move=LEAVE))
        note_ticket(self._store, self.invitation, None)
        self.close()

    def _read(self, _peer: str, message: Fields | OtherVersion) -> None:
        if isinstance(message, OtherVersion):
            self._told_obstacle = Obstacle.OLD_HERE if message.is_newer else Obstacle.OLD_HOST
        elif reply := decode_reply(message):
            if isinstance(reply.content, Update):
                self._take_update(reply.content, reply.finished)
            else:
                self._take_obstacle(reply.content)
        self._send(self._call)
        self._refresh()

    def _beat(self) -> None:
        self._beats += 1
        self._unsent_beats = self._unsent_beats + 1 if self.has_unsent_move else 0
        if self._unsent_beats >= 2 and self._courier.is_present(HOST):
            self._unsent_beats = 0
            self._courier.stirred(HOST)
        self._send(self._call)
        self._refresh()

    def _refresh(self) -> None:
        """Show what the host last told, with what this device knows better."""
        update, obstacle = self._told, self._told_obstacle
        if not self.is_closed:
            is_alone = not self._courier.is_present(HOST) and (update or self._beats >= BEATS_TO_CONNECT)
            obstacle = self._courier.obstacle or (Obstacle.NO_HOST if is_alone else obstacle)
        if update and (scene := update.scene) and self.has_unsent_move:
            if scene.over:
                update = _with_seat(update, update.seat, update.seats[update.seat].presence, is_ready=True)
            else:
                view = replace(scene.view, to_move=None)
                update = update._replace(scene=scene._replace(phase=Phase.WAITING, view=view))
        if update and obstacle is Obstacle.NO_HOST:
            update = _with_seat(update, 0, Presence.AWAY, update.seats[0].is_ready)
        self._show(update, obstacle, self._rounds, self.has_unsent_move)

    def _take_update(self, update: Update, finished: tuple[int, Round] | None) -> None:
        if update.match_id != self._call.match_id:
            self._rounds = ()
        if finished and finished[0] == len(self._rounds):
            self._rounds += (finished[1],)
        self._told, self._told_obstacle = update, None
        self._call = self._call._replace(match_id=update.match_id, rounds_held=len(self._rounds))
        self._pacer.wait(Pause.TRICK, self._clear_trick)

    def _take_obstacle(self, obstacle: Obstacle) -> None:
        self._told_obstacle = obstacle
        if obstacle is Obstacle.CLOSED:
            note_ticket(self._store, self.invitation, None)
        if obstacle in (Obstacle.CLOSED, Obstacle.REMOVED):
            self._hang_up()

    def _clear_trick(self) -> None:
        if self._told and (cleared := self._told.with_trick_cleared()):
            self._told = cleared
            self._refresh()

    def _act(self, move: Move, update: Update) -> None:
        if not update.scene or not _is_asked(update):
            return
        view, phase = update.scene.view, update.scene.phase
        if phase is Phase.YOUR_TURN:
            if move not in view.legal_moves():
                raise IllegalMove(move, violation_by(move, view.hand, exchanging=view.exchanging))
        elif move != (PASS if phase is Phase.LOOKING else READY):
            return
        self._send(self._call._replace(move=move, turn=update.turn))
        self._refresh()

    def _send(self, call: Call) -> None:
        self._call = call._replace(name=tidy_name(self._choices["name0"]))
        if not self.is_closed:
            has_seat = bool(self._told and not self._told_obstacle)
            self._courier.tell(HOST, self._call._asdict(), is_trusted=has_seat)


def _is_asked(update: Update) -> bool:
    """Whether the table is waiting for this seat."""
    if update.scene and update.scene.over:
        return not update.seats[update.seat].is_ready
    return bool(update.scene and update.scene.phase in (Phase.YOUR_TURN, Phase.LOOKING))


def _with_seat(update: Update, seat: int, presence: Presence, is_ready: bool) -> Update:
    seats = list(update.seats)
    seats[seat] = seats[seat]._replace(presence=presence, is_ready=is_ready)
    return update._replace(seats=tuple(seats))
