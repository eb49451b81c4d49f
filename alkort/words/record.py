"""Why a record is refused, for a player."""

from alkort.record import Cause, RecordError
from alkort.words import N_, _
from alkort.words.play import refusal

_ABOUT_THE_WHOLE = {
    Cause.TOO_LARGE: N_("This is over 1 MB, far more than any record."),
    Cause.NOT_TEXT: N_("There is nothing here to read."),
    Cause.NOT_UTF8: N_("This file is not UTF-8 text. Save it again as UTF-8, or paste its text."),
    Cause.EMPTY: N_("There is nothing here to read."),
    Cause.NO_HEADING: N_("This is not a record: no line says “Alkort record 1”."),
    Cause.NEWER: N_("This record is from a newer Alkort. Reload the page while online, then try again."),
}
_ABOUT_A_LINE = {
    Cause.SEVERAL: N_("Another record begins here. Open one at a time."),
    Cause.ENDS_EARLY: N_("The record ends here, but “{expected}” should follow."),
    Cause.UNEXPECTED_LINE: N_("“{expected}” should come here, not “{found}”."),
    Cause.BAD_VALUE: N_("“{found}” is not allowed here. The choices are: {expected}."),
    Cause.BAD_SEED: N_("“{found}” is not a seed of up to 64 characters."),
    Cause.BAD_NAME: N_("The name “{found}” has been damaged."),
    Cause.NOT_A_CARD: N_("“{found}” is not a card of the 44-card pack."),
    Cause.CARD_COUNT: N_("There should be {expected} cards, not {found}."),
    Cause.DEALT_TWICE: N_("{found} is dealt twice."),
    Cause.WRONG_SEAT: N_("It is the turn of seat {expected}, not of seat {found}."),
    Cause.ILLEGAL_MOVE: N_("“{found}” breaks a rule. {rule}"),
    Cause.MATCH_OVER: N_("The match is over, but the text goes on with “{found}”."),
}


def why_refused(error: RecordError) -> str:
    if error.cause in _ABOUT_THE_WHOLE:
        return _(_ABOUT_THE_WHOLE[error.cause])
    rule = refusal(error.violation) if error.violation else ""
    reason = _(_ABOUT_A_LINE[error.cause]).format(found=error.found, expected=error.expected, rule=rule)
    return _("Line {number}: {reason}").format(number=error.line, reason=reason)
