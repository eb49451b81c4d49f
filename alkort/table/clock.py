"""Time, which is passed in, and long work done in slices so that the page never stalls."""

from collections.abc import Callable, Generator
from typing import Generic, Protocol, TypeAlias, TypeVar

Outcome = TypeVar("Outcome")
Cancel: TypeAlias = Callable[[], None]

SLICE_MS = 6


class Clock(Protocol):
    def now(self) -> float:
        """Milliseconds since 1970 began in UTC."""

    def call_later(self, delay_ms: int, action: Callable[[], None]) -> Cancel:
        """Run `action` in a task of its own, also when the delay is 0."""


class Task(Generic[Outcome]):
    """Drains a generator a few milliseconds at a time, then hands what it returned to `on_done`."""

    def __init__(
        self,
        clock: Clock,
        steps: Generator[object, None, Outcome],
        on_done: Callable[[Outcome], None] = lambda _outcome: None,
    ) -> None:
        self._clock = clock
        self._steps = steps
        self._on_done = on_done
        self.is_over = False
        self._cancel_slice = clock.call_later(0, self._run_slice)

    def cancel(self) -> None:
        self.is_over = True
        self._cancel_slice()

    def _run_slice(self) -> None:
        began = self._clock.now()
        while not self.is_over:
            try:
                next(self._steps)
            except StopIteration as finished:
                outcome: Outcome = finished.value
                break
            if not 0 <= self._clock.now() - began < SLICE_MS:
                self._cancel_slice = self._clock.call_later(0, self._run_slice)
                return
        else:
            return
        self.is_over = True
        self._on_done(outcome)
