"""A screen that takes text in, from a file or pasted."""

from alkort.app.shell.screen import Screen, Words
from alkort.steps import Steps
from alkort.table.clock import Clock, Task


class Intake(Screen):
    max_bytes = 0

    def __init__(self, clock: Clock) -> None:
        self.outcome: Words = str
        self.is_refused = False
        self._clock = clock
        self._task: Task[None] | None = None

    def take(self, data: str | bytes) -> None:
        if self._task:
            self._task.cancel()
        self.tell(str)
        self._task = Task(self._clock, self.taking(data))

    def taking(self, data: str | bytes) -> Steps[None]:
        raise NotImplementedError

    def tell(self, outcome: Words, is_refused: bool = False) -> None:
        self.outcome, self.is_refused = outcome, is_refused
        self.changed()
