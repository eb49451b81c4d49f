"""How long the table waits, so that a person can follow the play."""

from collections import deque
from collections.abc import Callable
from enum import Enum

from alkort.table.clock import Cancel, Clock

# Each pace, as a percentage of the normal length of waits and animations.
PACES = {"normal": 100, "slow": 160, "fast": 50, "instant": 0}

_THOUGHTS_REMEMBERED = 12
_LONGEST_PADDING_MS = 2000


class Pause(Enum):
    """Milliseconds at the normal pace."""

    DEAL = 1100
    EXCHANGE = 3200
    BOT_MOVE = 850
    TRICK = 2300


class Pacer:
    """One wait at a time. A tap can skip it, and an open panel can hold it."""

    def __init__(self, clock: Clock, pace: Callable[[], str]) -> None:
        self._pace = pace
        self._clock = clock
        self._then: Callable[[], None] | None = None
        self._cancel_timer: Cancel | None = None
        self._held = False
        self._thoughts_ms: deque[int] = deque(maxlen=_THOUGHTS_REMEMBERED)

    def wait(self, pause: Pause, then: Callable[[], None]) -> None:
        self.cancel()
        self._then = then
        percent = PACES[self._pace()]
        length = pause.value * percent // 100
        if pause is Pause.BOT_MOVE and percent >= PACES["normal"]:
            length = max([length, *self._thoughts_ms])
        self._cancel_timer = self._clock.call_later(length, self._time_up)

    def note_thought(self, took_ms: float) -> None:
        """Bots wait as long as one lately thought, since a quicker move would show a lack of choice."""
        self._thoughts_ms.append(min(int(took_ms), _LONGEST_PADDING_MS))

    def skip(self) -> None:
        then = self._then
        self.cancel()
        if then:
            then()

    def hold(self, held: bool) -> None:
        self._held = held
        if not held and self._then and not self._cancel_timer:
            self.wait(Pause.BOT_MOVE, self._then)

    def cancel(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        self._then = self._cancel_timer = None

    def _time_up(self) -> None:
        self._cancel_timer = None
        if not self._held:
            self.skip()
