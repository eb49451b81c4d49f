"""Days in the player's own time zone. The browser's formats won't do, since Chrome has none for Icelandic."""

import time

from alkort.words import _

_LAST_SECOND = 2**33  # Stored times are not to be trusted, and one far beyond this overflows.


def day(at_ms: float) -> str:
    when = local(at_ms)
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[when.tm_mon - 1]
    date = _("{day} {month} {year}").format(day=when.tm_mday, month=month, year=when.tm_year)
    return date.replace(" ", "\u00a0")


def file_date(at_ms: float) -> str:
    when = local(at_ms)
    return f"{when.tm_year}-{when.tm_mon:02}-{when.tm_mday:02}"


def local(at_ms: float) -> time.struct_time:
    return time.localtime(min(max(at_ms // 1000, 0), _LAST_SECOND))
