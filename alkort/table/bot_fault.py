"""How somebody's own bot can go wrong, in words for its author."""

from dataclasses import dataclass
from enum import Enum

from alkort.round import Round
from alkort.words import N_, _

TIME_LIMIT_S = 5
"""For one move, or for running the file."""
_LONGEST_QUOTE = 200


class Mishap(Enum):
    RAISED = N_("It raised {found}")
    ILLEGAL_MOVE = N_("It returned {found}, but the legal moves were {expected}.")
    NO_CHOOSE = N_("It has no function choose(view).")
    LACKING_IMPORT = N_("It imports {found}, which a bot does not have in the browser.")
    TOO_SLOW = N_("It had not returned after {seconds} seconds.")
    NOT_RUN = N_("This page could not run it: {found}")


@dataclass(eq=False)
class BotFault(Exception):
    mishap: Mishap
    path: str
    line: int = 0
    """From 1, or 0 where no one line is to blame."""
    found: str = ""
    expected: str = ""
    position: Round | None = None

    def __post_init__(self) -> None:
        self.args = (self.mishap, self.path)  # Without them it could not leave the arena's process.

    def line_in(self, source: str) -> str:
        return "".join(source.split("\n")[self.line - 1 : self.line]).strip()

    def __str__(self) -> str:
        place = _("{file}, line {line}").format(file=self.path, line=self.line) if self.line else self.path
        found = self.found[:_LONGEST_QUOTE]
        cause = _(self.mishap.value).format(found=found, expected=self.expected, seconds=TIME_LIMIT_S)
        return f"{place}: {cause}"
