"""What the host's device and a guest's have in common: each is the client of one seat."""

from abc import ABC, abstractmethod

from alkort.moves import Move
from alkort.table.scene import Scene
from alkort.table.seating import SeatedMatch
from alkort.table.watched import Watched
from alkort.together.courier import Courier
from alkort.together.messages import READY, Obstacle, Presence, Update


class Participant(Watched, ABC):
    """A `Client` once `update` has a scene."""

    update: Update | None = None
    obstacle: Obstacle | None = None
    is_closed = False
    _courier: Courier
    _turn = 0
    _shown: object = None

    @property
    def invitation(self) -> str:
        """A host has it once its line is open."""
        return self._courier.invitation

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

    @property
    def has_unsent_move(self) -> bool:
        return False

    def move(self, move: Move, turn: int) -> None:
        """Raises `IllegalMove`."""
        if self.update and turn == self._turn and not self.is_closed:
            self._act(move, self.update)

    def confirm(self) -> None:
        """Be ready for the next round, or a rematch. It is dealt once everybody is."""
        if self.update and self.update.scene and self.update.scene.over:
            self.move(READY, self._turn)

    def close(self) -> None:
        """Tell the others that this device is away, and hang up. The seat is kept."""
        if not self.is_closed:
            self._courier.say_goodbye()
            self._hang_up()

    @abstractmethod
    def react(self, reaction: str) -> None: ...

    @abstractmethod
    def leave(self) -> None:
        """Go for good."""

    @abstractmethod
    def _act(self, move: Move, update: Update) -> None: ...

    def _hang_up(self) -> None:
        self.is_closed = True
        self._courier.close()

    def _show(self, update: Update | None, obstacle: Obstacle | None, *more: object) -> None:
        """`more` is whatever else a screen draws."""
        if (shown := (update, obstacle, more)) != self._shown:
            self._shown = shown
            self._turn += _position(update) != _position(self.update)
            self.update, self.obstacle = update, obstacle
            self.changed()


def _position(update: Update | None) -> object:
    """Somebody's coming or going is no new turn."""
    return update and update.scene and (update.match_id, update.scene._replace(players=()))
