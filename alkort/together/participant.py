"""What the host's device and a guest's have in common: each is the client of one seat."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum

from alkort.moves import Move
from alkort.table.clock import Cancel, Clock
from alkort.table.scene import Scene
from alkort.table.seating import SeatedMatch
from alkort.together.messages import READY, Presence, Refusal, Update
from alkort.together.network import Line

BEAT_MS = 2000
"""Waits are counted in beats, so that a phone which has slept does not take its own silence for a fault."""
BEATS_UNTIL_AWAY = 4
BEATS_OF_PATIENCE = 6
"""After these, a failure to connect is explained. The trying goes on."""

_BURST = 40
_MESSAGES_PER_MS = 20 / 1000


class Obstacle(Enum):
    FORBIDDEN = "forbidden"
    OFFLINE = "offline"
    NO_RELAY = "no-relay"
    NO_ROUTE = "no-route"
    NO_HOST = "no-host"
    OLD_HERE = "old-here"
    OLD_HOST = "old-host"
    OTHER_TAB = "other-tab"


def fresh_secret() -> str:
    return os.urandom(16).hex()


class Allowance:
    """How many more messages a peer may send just now. Those of a flood are dropped unread."""

    def __init__(self, now: float, burst: int = _BURST) -> None:
        self._left: float = burst
        self._burst = burst
        self._at = now

    def spend(self, now: float) -> bool:
        self._left = min(self._burst, self._left + max(0, now - self._at) * _MESSAGES_PER_MS)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Participant(ABC):
    """A `Client` once `update` has a scene."""

    _line: Line

    def __init__(self, clock: Clock, invitation: str) -> None:
        self.invitation = invitation
        self.update: Update | None = None
        self.obstacle: Obstacle | Refusal | None = None
        self.is_closed = False
        self._clock = clock
        self._turn = 0
        self._watchers: list[Callable[[], None]] = []
        self._cancel_beat: Cancel = clock.call_later(BEAT_MS, self._keep_time)

    @property
    def scene(self) -> Scene:
        if not (self.update and self.update.scene):
            raise LookupError("nothing is dealt yet")
        absent = Presence.AWAY, Presence.STOOD_IN_FOR
        players = tuple(seat.player._replace(away=seat.presence in absent) for seat in self.update.seats)
        return self.update.scene._replace(turn=self._turn, players=players)

    @property
    @abstractmethod
    def played(self) -> SeatedMatch | None:
        """The finished rounds, with all their cards, for the review, the record and the statistics."""

    def watch(self, watcher: Callable[[], None]) -> None:
        self._watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], None]) -> None:
        self._watchers.remove(watcher)

    def move(self, move: Move, turn: int) -> None:
        """Raises `IllegalMove`."""
        if self.update and turn == self._turn and not self.is_closed:
            self._act(move, self.update)

    def confirm(self) -> None:
        """Be ready for the next round, or a rematch. It is dealt once everybody is."""
        if self.update and self.update.scene and self.update.scene.over:
            self.move(READY, self._turn)

    def close(self) -> None:
        """Hang up, but keep the seat."""
        if not self.is_closed:
            self.is_closed = True
            self._cancel_beat()
            self._line.close()

    @abstractmethod
    def leave(self) -> None:
        """Go for good."""

    @abstractmethod
    def _act(self, move: Move, update: Update) -> None: ...

    @abstractmethod
    def _beat(self) -> None: ...

    def _keep_time(self) -> None:
        self._cancel_beat = self._clock.call_later(BEAT_MS, self._keep_time)
        self._beat()

    def _show(self, update: Update | None, obstacle: Obstacle | Refusal | None) -> None:
        if (update, obstacle) != (self.update, self.obstacle):
            self._turn += _position(update) != _position(self.update)
            self.update, self.obstacle = update, obstacle
            self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in tuple(self._watchers):
            watcher()


def _position(update: Update | None) -> object:
    """Somebody's coming or going is no new turn."""
    return update and update.scene and (update.match_id, update.scene._replace(players=()))
