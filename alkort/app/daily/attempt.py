"""One day's attempt in play, saved after every move so that it stands through a reload or a second tab."""

from collections.abc import Callable

from alkort import bots
from alkort.app.daily.deals import par
from alkort.match import Match
from alkort.storage.daily import (
    ATTEMPT,
    DEALS,
    Attempt,
    Day,
    attempt_on,
    forget_attempts_before,
    key_of,
    match_of,
    note_result,
)
from alkort.storage.store import Store
from alkort.table.clock import Clock, Task

DAYS_KEPT = 7


class Challenge:
    """Keeps a day's attempt, and works out its pars in the background until it is stopped."""

    def __init__(self, store: Store, clock: Clock, day: Day, on_par: Callable[[], None]) -> None:
        self._store = store
        self._clock = clock
        self._on_par = on_par
        self._task: Task[int] | None = None
        attempt = attempt_on(store, day) or Attempt(day, int(clock.now()), (bots.VERSION,), match_of(day))
        if bots.VERSION not in attempt.bots and not attempt.result:
            # The deals still to play meet the new bots, so their pars must too.
            attempt = attempt._replace(
                bots=(*attempt.bots, bots.VERSION), pars=attempt.pars[: len(attempt.points)]
            )
        forget_attempts_before(store, day - DAYS_KEPT)
        self._write(attempt)
        self._work_out_par()

    def save(self, match: Match) -> bool:
        """Save the match. Returns False, and keeps the stored one, if another tab got there first."""
        self._catch_up()
        played = self.attempt._replace(match=match)
        if not played.continues(self.attempt):
            return False
        if match != self.attempt.match:
            self._write(played)
        return True

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _catch_up(self) -> None:
        if self._store.text(key_of(self.attempt.day)) != self._written:
            self._write(attempt_on(self._store, self.attempt.day) or self.attempt)

    def _write(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._written = ATTEMPT.dumps(attempt)
        self._store.put_text(key_of(attempt.day), self._written)
        if attempt.result:
            note_result(self._store, attempt.day, attempt.result)

    def _work_out_par(self) -> None:
        deal = len(self.attempt.pars)

        def on_done(points: int) -> None:
            self._catch_up()
            if len(self.attempt.pars) == deal:
                self._write(self.attempt._replace(pars=(*self.attempt.pars, points)))
            self._work_out_par()
            self._on_par()

        self._task = Task(self._clock, par(self.attempt.day, deal), on_done) if deal < DEALS else None
