"""The player's own calendar: which day it is, and the days in a row that they have played."""

import time
from typing import TypeAlias

from alkort.storage.daily import Day, awaiting_par, results_on
from alkort.storage.store import Store
from alkort.words.dates import local

DAY_MS = 24 * 60 * 60 * 1000

Played: TypeAlias = dict[Day, int]
"""By the day of each challenge that was played through, when it was begun."""


def day_at(at_ms: float) -> Day:
    return int((at_ms + local(at_ms).tm_gmtoff * 1000) // DAY_MS)


def ms_until_tomorrow(now_ms: float) -> int:
    year, month, day = local(now_ms)[:3]
    return int(time.mktime((year, month, day + 1, 0, 0, 0, 0, 0, -1)) * 1000 - now_ms)


def iso_date(day: Day) -> str:
    """
    >>> iso_date(20812)
    '2026-12-25'
    """
    return "{:04}-{:02}-{:02}".format(*time.gmtime(day * DAY_MS // 1000))


def days_played(store: Store) -> Played:
    """A day counts once its deals are played, whether or not par has been worked out."""
    waiting = {attempt.day: attempt.began for attempt in awaiting_par(store)}
    return waiting | {day: result.began for day, result in results_on(store).items()}


def streak(played: Played, today: Day) -> int:
    """Challenges played without missing a day. Today doesn't break it while it can still be played."""
    return next((count for first, last, count in _runs(played) if first - 1 <= today <= last + 1), 0)


def best_streak(played: Played) -> int:
    return max((count for _first, _last, count in _runs(played)), default=0)


def _runs(played: Played) -> list[tuple[Day, Day, int]]:
    """The first day, the last day and the challenges of each unbroken run, the latest first.

    A challenge covers its own day and the player's date when it began. They differ after travel, and in
    results from the first release, whose days turned at midnight UTC.
    """
    runs: list[tuple[Day, Day, int]] = []
    for day, began in sorted(played.items()):
        dated = day_at(began)
        first, last = sorted((day, dated if abs(dated - day) <= 1 else day))
        if runs and first <= runs[0][1] + 1:
            runs[0] = runs[0][0], max(last, runs[0][1]), runs[0][2] + 1
        else:
            runs.insert(0, (first, last, 1))
    return runs
