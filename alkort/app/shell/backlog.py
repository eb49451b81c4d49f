"""For a screen that shows what grading finds: finishes the rounds that were left ungraded."""

from collections.abc import Callable

from alkort.coach.skill.decisions import Grader
from alkort.coach.skill.grading import grade_next
from alkort.steps import Steps
from alkort.storage.store import Store
from alkort.table.clock import Chore, Clock


class Backlog:
    def __init__(self, store: Store, clock: Clock, on_graded: Callable[[], None]) -> None:
        self._store = store
        self._clock = clock
        self._on_graded = on_graded
        self._chore: Chore[None] | None = None

    def start(self) -> None:
        self._chore = self._chore or Chore(self._clock, self._working())

    def stop(self) -> None:
        if self._chore:
            self._chore.cancel()
        self._chore = None

    def _working(self) -> Steps[None]:
        while (yield from grade_next(self._store, Grader())):
            self._on_graded()
        self._chore = None
