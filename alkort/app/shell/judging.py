"""The one service that judges: views for whoever asks, and in the background every round that has ended."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from alkort.steps import Steps, loading_modules
from alkort.storage.store import Store
from alkort.table.clock import Clock, Task
from alkort.table.watched import Watched
from alkort.view import View

if TYPE_CHECKING:
    from alkort.coach.appraisals import Appraisals
    from alkort.coach.judge import Appraisal

_WAITING = "ungraded."
# The first hand does without these.
_LATE_MODULES = "storage.skill storage.mistakes coach.judge coach.appraisals coach.skill.grading"


class Judging(Watched):
    """It has `changed` whenever a round has got its grade."""

    def __init__(self, store: Store, clock: Clock, when_whole: Callable[[Callable[[], None]], None]) -> None:
        self._store = store
        self._clock = clock
        self._when_whole = when_whole
        self._expected: list[View] = []
        self._task: Task[None] | None = None

    @cached_property
    def appraisals(self) -> "Appraisals":
        from alkort.coach.appraisals import Appraisals

        return Appraisals(self._store)

    @property
    def waiting(self) -> int:
        """How many finished rounds have yet to be graded."""
        return len(self._store.keys(_WAITING))

    def appraising(self, view: View) -> Steps["Appraisal"]:
        """For `Screen.work`, so that it ends with the screen."""
        yield from loading_modules("alkort", _LATE_MODULES)
        return (yield from self.appraisals.appraising(view))

    def expect(self, view: View) -> None:
        """Appraise it while the player thinks, so that the hint and the verdict are ready."""
        self._expected.append(view)
        self.resume()

    def resume(self) -> None:
        """Take up whatever work there is, such as the rounds that an import has brought."""
        if self._expected or self.waiting:
            self._when_whole(self._start)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _start(self) -> None:
        self._task = self._task or Task(self._clock, self._working())

    def _working(self) -> Steps[None]:
        """The latest first, since that is what somebody may be waiting for."""
        yield from loading_modules("alkort", _LATE_MODULES)
        from alkort.coach.judge import is_a_choice
        from alkort.coach.skill.grading import grading
        from alkort.storage.skill import UNGRADED

        tried: set[str] = set()  # A damaged round stays where it is while storage is full.
        while (keys := {*self._store.keys(_WAITING)} - tried) or self._expected:
            if self._expected:
                if is_a_choice(view := self._expected.pop()):
                    yield from self.appraisals.appraising(view)
            elif ended := self._store.read(UNGRADED, key := max(keys)):
                yield from grading(self._store, self.appraisals, ended)
                self._store.remove(key)
                yield
                self.changed()
            else:
                tried.add(key)
            yield
        self._task = None
