"""Where a player can be. A place is a name and its arguments, so the browser's history can hold it as it is.

The names are stored, and must keep their meaning. `alkort.app.shell.routes` makes a screen of each.
"""

from typing import Literal, TypeAlias

Source: TypeAlias = str
"""Names a match to look at: see `alkort.app.shell.sources`."""

Place: TypeAlias = (
    tuple[Literal["tutorial", "lessons", "puzzles", "daily", "statistics", "tally"]]
    | tuple[Literal["records", "data", "embed", "together", "hosting"]]
    | tuple[Literal["invitation"], str]  # The fragment of its link.
    | tuple[Literal["match", "carry-on"], str]  # A match's id.
    | tuple[Literal["lesson"], str]
    | tuple[Literal["puzzle"], str, str, str]  # Its id, and the theme and players that the next will have.
    | tuple[Literal["daily", "daily-deals"], int]  # A day.
    | tuple[Literal["link", "record", "played", "share", "same-cards", "turning-points"], Source]
    | tuple[Literal["review"], Source, int]  # A round's index.
    | tuple[Literal["replay"], Source, int]  # A step.
    | tuple[Literal["practice"], Source, int, int, str]  # A round's index, a step, and a move or nothing.
    | tuple[Literal["panel"], str]  # The id of a panel in the static page, which shows it by itself.
    | tuple[Literal["passing"]]  # A question or a glance, which neither a reload nor Forward brings back.
)


def own_match(match_id: str) -> Source:
    return f"match:{match_id}"
