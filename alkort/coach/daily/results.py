"""The finished challenges, the streak that they make, and the text to share."""

import time

from alkort.coach.daily.deals import DAY_MS
from alkort.storage.daily import Day, DayResult, Results
from alkort.words import _, ngettext

# Shapes as well as colours, for those who can't tell the colours apart.
_ABOVE, _LEVEL, _BELOW = "🟩", "⚪", "🔻"


def streak(results: Results, today: Day) -> int:
    """Days finished in a row. Today doesn't break it while it can still be played."""
    last = day = today if today in results else today - 1
    while day in results:
        day -= 1
    return last - day


def best_streak(results: Results) -> int:
    return max((streak(results, day) for day in results if day + 1 not in results), default=0)


def iso_date(day: Day) -> str:
    """
    >>> iso_date(20812)
    '2026-12-25'
    """
    return "{:04}-{:02}-{:02}".format(*time.gmtime(day * DAY_MS // 1000))


def against_par(margin: int) -> str:
    if not margin:
        return _("Level with par")
    if margin > 0:
        return ngettext("{count} point above par", "{count} points above par", margin).format(count=margin)
    return ngettext("{count} point below par", "{count} points below par", -margin).format(count=-margin)


def share_text(day: Day, result: DayResult, days_in_a_row: int) -> str:
    """Only margins over par: no card and no score, which would tell how a deal lies."""
    return "\n".join(
        [
            _("Alkort daily challenge {date}").format(date=iso_date(day)),
            "".join(_ABOVE if margin > 0 else _BELOW if margin else _LEVEL for margin in result.margins),
            against_par(sum(result.margins)),
            _("Streak {days} · bots v{version}").format(days=days_in_a_row, version=result.version),
        ]
    )
