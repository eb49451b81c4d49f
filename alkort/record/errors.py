"""Why a text is refused."""

from enum import Enum

from alkort.moves import Violation

_LONGEST_QUOTE = 40


class Cause(Enum):
    """The catalogue has these too, for a player."""

    TOO_LARGE = "it is over 1 MB, which no record is"
    NOT_TEXT = "a record is read from its text or bytes, not from a value of type {found}"
    NOT_UTF8 = "it is not UTF-8 text: if it is a record, save it again as UTF-8"
    EMPTY = "it is empty"
    NO_HEADING = "no line says 'Alkort record 1', so it is not a record"
    NEWER = "it is in version {found} of the format, which needs a newer release"
    SEVERAL = "another record begins here, and only one can be read at a time"
    ENDS_EARLY = "the record ends before '{expected}'"
    UNEXPECTED_LINE = "expected '{expected}', found '{found}'"
    BAD_VALUE = "expected {expected}, found '{found}'"
    BAD_SEED = "'{found}' is not a seed of up to 64 characters"
    BAD_NAME = "in the name '{found}', % must be followed by two hex digits of UTF-8"
    NOT_A_CARD = "'{found}' is not a card of the 44-card pack"
    CARD_COUNT = "expected {expected} cards, found {found}"
    DEALT_TWICE = "{found} is dealt twice"
    WRONG_SEAT = "it is the turn of seat {expected}, not of seat {found}"
    ILLEGAL_MOVE = "{found} is illegal: {rule}"
    MATCH_OVER = "the match is over, but the text goes on with '{found}'"


class RecordError(ValueError):
    """The one error that reading raises. `line` counts from 1, and is 1 where the whole text is at fault."""

    def __init__(
        self,
        cause: Cause,
        line: int = 1,
        found: object = "",
        expected: object = "",
        violation: Violation | None = None,
    ) -> None:
        super().__init__(cause, line, found, expected, violation)
        self.cause = cause
        self.line = line
        self.found = _quotable(str(found))
        self.expected = str(expected)
        self.violation = violation

    def __str__(self) -> str:
        rule = self.violation.value if self.violation else ""
        reason = self.cause.value.format(found=self.found, expected=self.expected, rule=rule)
        return f"line {self.line}: {reason}"


def _quotable(text: str) -> str:
    """Short, and free of anything that a terminal would act on."""
    start = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:_LONGEST_QUOTE])
    return start + "…" * (len(text) > _LONGEST_QUOTE)
