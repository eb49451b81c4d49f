"""A finished challenge in words, and the text to share."""

from alkort.app.daily.days import iso_date
from alkort.storage.daily import Day, DayResult
from alkort.words import _, ngettext

# Shapes as well as colours, for those who can't tell the colours apart.
_ABOVE, _LEVEL, _BELOW = "🟩", "⚪", "🔻"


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
