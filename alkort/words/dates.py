"""Days in the player's own time zone. The browser's formats won't do, since Chrome has none for Icelandic."""

import time

from alkort.words import _

_LAST_SECOND = 2**33  # Stored times are not to be trusted, and one far beyond this overflows.


def day(at_ms: float) -> str:
    return calendar_day(file_date(at_ms))


def calendar_day(iso_date: str) -> str:
    year, month, number = map(int, iso_date.split("-"))
    name = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[month - 1]
    return _("{day} {month} {year}").format(day=number, month=name, year=year).replace(" ", "\u00a0")


def file_date(at_ms: float) -> str:
    when = local(at_ms)
    return f"{when.tm_year}-{when.tm_mon:02}-{when.tm_mday:02}"


def local(at_ms: float) -> time.struct_time:
    return time.localtime(min(max(at_ms // 1000, 0), _LAST_SECOND))
