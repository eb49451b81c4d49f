"""What stands between a table and a screen: it is shown one scene at a time, and sends moves back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from alkort.moves import Move
from alkort.table.clock import Clock
from alkort.table.scene import Phase, Scene
from alkort.table.table import Table
from alkort.table.watched import Watched

CURTAIN_DELAY_MS = 500


class Client(Protocol):
    @property
    def scene(self) -> Scene: ...

    def watch(self, watcher: Callable[[], None]) -> object:
        """Call `watcher` whenever the scene changes."""

    def move(self, move: Move, turn: int) -> None: ...


class SeatClient(Watched):
    """One person, in one seat."""

    def __init__(self, table: Table, seat: int) -> None:
        self._table = table
        self._seat = seat
        table.watch(self.changed)

    @property
    def scene(self) -> Scene:
        return self._table.scene(self._seat)

    def move(self, move: Move, turn: int) -> None:
        self._table.move(self._seat, move, turn)


class SharedDevice(Watched):
    """Friends who pass one device. A hand shows only between its owner lifting the curtain and acting."""

    def __init__(self, table: Table, clock: Clock) -> None:
        self._table = table
        self._clock = clock
        table.watch(self.changed)
        self._holder = table.seated.people[0]
        self._lifted_in_turn: int | None = None
        self._just_moved = False

    @property
    def scene(self) -> Scene:
        table = self._table
        if self._lifted_in_turn == table.turn:
            return table.scene(self._holder)
        if table.awaited is None:
            return _for_onlookers(table.scene(self._holder))
        scene = _for_onlookers(table.scene(table.awaited))
        return scene._replace(phase=Phase.WAITING if self._just_moved else Phase.CURTAIN)

    def lift_curtain(self) -> None:
        if (seat := self._table.awaited) is not None and not self._just_moved:
            self._holder, self._lifted_in_turn = seat, self._table.turn
            self.changed()

    def move(self, move: Move, turn: int) -> None:
        if turn == self._lifted_in_turn == self._table.turn:
            # The next curtain comes a moment later, or the second half of a double press would lift it.
            self._just_moved = True
            self._clock.call_later(CURTAIN_DELAY_MS, self._lower_curtain)
            self._table.move(self._holder, move, turn)

    def _lower_curtain(self) -> None:
        self._just_moved = False
        self.changed()


def _for_onlookers(scene: Scene) -> Scene:
    """The scene without what only its seat may know."""
    view = scene.view
    public = replace(
        view,
        hand=(),
        to_move=None if view.exchanging else view.to_move,
        exchanges=tuple(exchange._replace(kept=None) for exchange in view.exchanges),
        shown=view.shown if view.rules.reveal == "table" else (None,) * len(view.shown),
    )
    return scene._replace(view=public)
