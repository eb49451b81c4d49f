"""Every place that a player can be in, what opens it, and which addresses lead there.

A place is a route's name and its arguments, such as ("review", "match:1f3a", 0), so that the browser's
history can hold it. The places of what is played at the table are also stored, and must keep their meaning.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

Place: TypeAlias = tuple[str | int, ...]
Source: TypeAlias = str
"""Names a match to look at: see `alkort.app.shell.sources`."""

PASSING: Place = ("passing",)
"""A question or a glance, which neither a reload nor Forward brings back."""


class Route(NamedTuple):
    opener: str
    """A module under `alkort.app` and a name in it, imported at first use so that none delays the first deal.

    It is called with the `App` and the place's arguments. At once or in steps, it gives a
    screen, or another place to go to, or None for a place that no longer exists.
    """
    arguments: tuple[type, ...] = ()
    optional: int = 0
    """How many of the last arguments may be left out."""
    reads_match: bool = False
    """The first argument is a `Source`, and the opener gets its `Link` after it."""
    is_early: bool = False
    """Whether it opens with only the files that the first hand needs."""
    fragments: tuple[str, ...] = ()
    """The first words of the links that lead here. What follows the # is the argument."""
    parameter: bool = False
    """Whether an address's parameter of this name leads here. Its value is the argument."""

    def takes(self, arguments: Place) -> bool:
        kinds = tuple(map(type, arguments))
        return len(kinds) >= len(self.arguments) - self.optional and kinds == self.arguments[: len(kinds)]

    @property
    def pattern(self) -> str:
        """Python and JavaScript read it alike. A link counts however little of its first word is left."""
        beginnings = (word[:end] for word in self.fragments for end in range(1, len(word) + 1))
        return f"^(?:%[0-9a-f]{{2}}|[^a-z0-9%])*(?:{'|'.join(beginnings)})(?![a-z0-9])"


ROUTES = {
    "match": Route("play.match:open_match", (str,), is_early=True),  # Its id.
    "panel": Route("shell.screen:Panel", (str,), is_early=True),  # Its id in the static page.
    "tutorial": Route("learn.lessons:open_tutorial"),
    "lessons": Route("learn.lessons:LessonList"),
    "lesson": Route("learn.lessons:open_lesson", (str,), parameter=True),
    "puzzles": Route("learn.puzzles:PuzzleList"),
    # Its id, and the theme and the players that the next will have.
    "puzzle": Route("learn.puzzles:open_puzzle", (str, str, str), optional=2, parameter=True),
    "question": Route("learn.decisions:open_question", (str,), fragments=("question",)),
    "daily": Route("daily.daily:DailyCard", (int,), optional=1),  # A day.
    "daily-deals": Route("daily.daily:DailyDeals", (int,)),
    "same-cards": Route("daily.same_cards:open_same_cards", (str,), reads_match=True),
    "challenge": Route("daily.same_cards:open_challenge", (str,), fragments=("challenge",)),
    # The rival's playing, and one's own.
    "comparison": Route("daily.comparison:open_comparison", (str, str), reads_match=True),
    "ladder": Route("ladder.ladder:Ladder"),
    # A round's index, and whose seat if not that of the person at this device.
    "review": Route("review.review:open_review", (str, int, int), optional=1, reads_match=True),
    "replay": Route("review.replay:open_replay", (str, int), reads_match=True),  # A step.
    # A round's index, a step, a move or nothing, and a seat.
    "practice": Route(
        "review.practice:open_practice", (str, int, int, str, int), optional=1, reads_match=True
    ),
    "games": Route("progress.games:Games"),
    "link": Route("share.links:follow", (str,), fragments=("round", "match", "carry")),
    "overview": Route("share.overview:open_overview", (str,), reads_match=True),
    "share": Route("share.share:open_share", (str,), reads_match=True),
    "carry-on": Route("share.links:open_carry_on", (str,)),  # A match's id.
    "about": Route("share.about:open_about"),
    "embed": Route("share.embed:Embedding"),
    "together": Route("together.form:PlayTogether"),
    "last-table": Route("together.lobby:open_last_table"),
    "hosting": Route("together.lobby:open_lobby"),
    "invitation": Route("together.lobby:open_lobby", (str,), fragments=("table",)),
    "tally": Route("tally.tally:ScoreKeeper"),
}


def own_match(match_id: str) -> Source:
    return f"match:{match_id}"


def place_of_link(fragment: str) -> Place | None:
    """Where an address with this after its # leads, if that is one of our links.

    >>> place_of_link("Table%2D0123"), place_of_link("ques"), place_of_link("top")
    (('invitation', 'Table%2D0123'), ('question', 'ques'), None)
    """
    linked = (name for name, route in ROUTES.items() if route.fragments)
    return next(((name, fragment) for name in linked if re.match(ROUTES[name].pattern, fragment, re.I)), None)


def place_of_parameters(choices: Mapping[str, str]) -> Place | None:
    """Where an address's parameters lead, if they name a screen. A sentence may have gone on after an id."""
    for name, route in ROUTES.items():
        if route.parameter and (given := choices[name].strip()):
            return name, given.lower().rstrip(".,;:!?)")
    return (choices["open"],) if choices["open"] else None
