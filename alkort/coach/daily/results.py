"""The finished challenges, the streak that they make, and the text to share."""

import time
from typing import Any, NamedTuple, TypeAlias

from alkort.coach.daily.deals import DAY_MS, DEALS, Day
from alkort.storage.store import Format, Store, expect
from alkort.words import _, ngettext

# Shapes as well as colours, for those who can't tell the colours apart.
_ABOVE, _LEVEL, _BELOW = "🟩", "⚪", "🔻"


class DayResult(NamedTuple):
    began: int
    """When, in milliseconds. Of two attempts at one day, the earlier stands."""
    bots: tuple[int, ...]
    """The bots' version; more than one if a release came in the middle of the attempt."""
    points: tuple[int, ...]
    pars: tuple[int, ...]

    @property
    def margins(self) -> tuple[int, ...]:
        return tuple(points - par for points, par in zip(self.points, self.pars, strict=True))

    @property
    def version(self) -> str:
        return "+".join(map(str, self.bots))


Results: TypeAlias = dict[Day, DayResult]


def numbers(saved: object) -> tuple[int, ...]:
    return tuple(expect(number, int) for number in expect(saved, list))


def _decode(saved: dict[str, Any]) -> Results:
    results = {
        expect(day, int): DayResult(expect(began, int), numbers(bots), numbers(points), numbers(pars))
        for day, began, bots, points, pars in expect(saved["days"], list)
    }
    if not all(len(result.points) == len(result.pars) == DEALS for result in results.values()):
        raise ValueError(f"a day has {DEALS} deals")
    return results


def _merge(stored: Results, imported: Results) -> Results:
    return stored | {day: min(result, stored.get(day, result)) for day, result in imported.items()}


DAILY = Format[Results](
    name="daily",
    version=1,
    encode=lambda results: {"days": [[day, *results[day]] for day in sorted(results)]},
    decode=_decode,
    merge=_merge,
)


def results_on(store: Store) -> Results:
    return store.read(DAILY) or {}


def note_result(store: Store, day: Day, result: DayResult) -> None:
    store.write(DAILY, _merge(results_on(store), {day: result}))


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
