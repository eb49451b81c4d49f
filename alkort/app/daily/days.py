"""The days on which the daily challenge was played, and the streaks that they make."""

from alkort.storage.daily import DAILY, Results, awaiting_par
from alkort.storage.store import Store
from alkort.words.dates import Day, day_at


class Calendar:
    def __init__(self, began: dict[Day, int]) -> None:
        """By the day of each challenge that was played through, when it was begun.

        A challenge covers its own day and the player's date when it began. They differ after travel, and in
        results from the first release, whose days turned at midnight UTC.
        """
        self.days = began.keys()
        self._runs: list[tuple[Day, Day, int]] = []
        """The first day, the last day and the challenges of each unbroken run."""
        for day, at in sorted(began.items()):
            dated = day_at(at)
            first, last, count = *sorted((day, dated if abs(dated - day) <= 1 else day)), 1
            if self._runs and first <= self._runs[-1][1] + 1:
                first, last_before, count_before = self._runs.pop()
                last, count = max(last, last_before), count_before + 1
            self._runs.append((first, last, count))
        self.best_streak = max((count for _first, _last, count in self._runs), default=0)

    def streak(self, today: Day) -> int:
        """Challenges played without missing a day. Today doesn't break it while it can still be played."""
        runs = reversed(self._runs)
        return next((count for first, last, count in runs if first - 1 <= today <= last + 1), 0)


_latest: tuple[Results, dict[Day, int], Calendar] | None = None


def calendar_on(store: Store) -> Calendar:
    """A day counts once its deals are played, whether or not par has been worked out."""
    global _latest  # Years of days are slow to go through.
    results, waiting = store.held(DAILY), {attempt.day: attempt.began for attempt in awaiting_par(store)}
    if not _latest or _latest[0] is not results or _latest[1] != waiting:
        _latest = results, waiting, Calendar(waiting | {day: each.began for day, each in results.items()})
    return _latest[2]
