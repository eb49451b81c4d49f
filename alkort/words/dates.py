"""Days in the player's own time zone. The browser's formats won't do, since Chrome has none for Icelandic."""

import time
from typing import TypeAlias

from alkort.words import _

Day: TypeAlias = int
"""A date, as the days since 1 January 1970."""

DAY_MS = 24 * 60 * 60 * 1000

_LAST_SECOND = 2**33  # Stored times are not to be trusted, and one far beyond this overflows.


def day_at(at_ms: float) -> Day:
    seconds = int(min(max(at_ms // 1000, 0), _LAST_SECOND))
    return (seconds + time.localtime(seconds).tm_gmtoff) * 1000 // DAY_MS


def ms_until_tomorrow(now_ms: float) -> int:
    year, month, number = _parts(day_at(now_ms) + 1)
    return int(time.mktime((year, month, number, 0, 0, 0, 0, 0, -1)) * 1000 - now_ms)


def iso_date(day: Day) -> str:
    """
    >>> iso_date(20812)
    '2026-12-25'
    """
    return "{:04}-{:02}-{:02}".format(*_parts(day))


def date_in_words(day: Day) -> str:
    year, month, number = _parts(day)
    name = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[month - 1]
    return _("{day} {month} {year}").format(day=number, month=name, year=year).replace(" ", "\u00a0")


def _parts(day: Day) -> tuple[int, ...]:
    return time.gmtime(day * DAY_MS // 1000)[:3]


def file_date(at_ms: float) -> str:
    return iso_date(day_at(at_ms))
