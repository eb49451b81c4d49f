"""One day's attempt, saved after every move so that it stands through a reload or a second tab."""

from collections.abc import Callable
from typing import Any, NamedTuple

from alkort import bots
from alkort.coach.daily.deals import DEALS, PLAYERS, Day, match_of, net_points, par
from alkort.coach.daily.results import DayResult, note_result, numbers
from alkort.match import Match
from alkort.moves import Move
from alkort.storage.store import Format, Store, expect
from alkort.table.clock import Clock, Task
from alkort.table.seating import SeatedMatch

DAYS_KEPT = 7


class Attempt(NamedTuple):
    day: Day
    began: int
    bots: tuple[int, ...]
    match: Match
    pars: tuple[int, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for played in self.match.rounds for move in played.moves)

    @property
    def points(self) -> tuple[int, ...]:
        """Of the deals that are finished."""
        return tuple(net_points(played) for played in self.match.rounds if played.result)

    @property
    def seated(self) -> SeatedMatch:
        return SeatedMatch(f"daily-{self.day}", self.match, PLAYERS)

    @property
    def result(self) -> DayResult | None:
        complete = len(self.points) == len(self.pars) == DEALS
        return DayResult(self.began, self.bots, self.points, self.pars) if complete else None

    def continues(self, earlier: "Attempt") -> bool:
        return self.moves[: len(earlier.moves)] == earlier.moves


def _encode(attempt: Attempt) -> dict[str, Any]:
    moves = [" ".join(played.moves) for played in attempt.match.rounds]
    return {
        "day": attempt.day,
        "began": attempt.began,
        "bots": attempt.bots,
        "moves": moves,
        "pars": attempt.pars,
    }


def _decode(saved: dict[str, Any]) -> Attempt:
    day, pars, moves = expect(saved["day"], int), numbers(saved["pars"]), expect(saved["moves"], list)
    if len(moves) > DEALS or len(pars) > DEALS:
        raise ValueError(f"a day has {DEALS} deals")
    match = match_of(day, [made.split() for made in moves])
    return Attempt(day, expect(saved["began"], int), numbers(saved["bots"]), match, pars)


def _merge(stored: Attempt, imported: Attempt) -> Attempt:
    """The first attempt stands, as far as it got."""
    if imported.began != stored.began:
        return min(stored, imported, key=lambda attempt: attempt.began)
    further = (len(imported.moves), len(imported.pars)) > (len(stored.moves), len(stored.pars))
    return imported if further and imported.continues(stored) else stored


ATTEMPT = Format[Attempt]("daily-attempt", 1, _encode, _decode, _merge)


def key_of(day: Day) -> str:
    return f"{ATTEMPT.name}.{day}"


def has_begun(store: Store, day: Day) -> bool:
    return store.text(key_of(day)) is not None


def attempt_on(store: Store, day: Day) -> Attempt | None:
    attempt = store.read(ATTEMPT, key_of(day))
    return attempt if attempt and attempt.day == day else None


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
        self._forget_before(day - DAYS_KEPT)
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

    def _forget_before(self, first_day: Day) -> None:
        """Old attempts go, but their results stay."""
        for key in self._store.keys(ATTEMPT.name + "."):
            day = key.rpartition(".")[2]
            if day.isdecimal() and int(day) < first_day:
                self._store.remove(key)
