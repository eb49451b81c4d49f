"""The player's results."""

from functools import partial

from alkort.app.progress.rating import Rating
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.routes import own_match
from alkort.app.shell.screen import Action, Row, Screen
from alkort.bots import LEVELS
from alkort.storage import statistics
from alkort.storage.figures import Recent
from alkort.storage.ledger import TOGETHER, Totals
from alkort.words import _, ngettext
from alkort.words.dates import day
from alkort.words.levels import LEVEL_NAMES, player_count

_FIRST_LISTED = 5


class Results(Screen):
    kind = "statistics"

    def __init__(self, device: Device, nav: Navigator) -> None:
        self.store = store = device.store
        self.rating = Rating(nav.device, nav, self.changed)
        self._nav = nav
        self._listed = _FIRST_LISTED
        self.figures = statistics.load(store)

    def title(self) -> str:
        return _("Statistics")

    def enter(self) -> None:
        self.rating.backlog.start()

    def leave(self) -> None:
        self.rating.backlog.stop()

    def tiles(self) -> dict[str, tuple[str, str]]:
        """Each headline's figure and detail."""
        totals, streak = self.figures.against_bots(), self.figures.streak
        return {
            "matches": (
                _percent(totals.matches_won, totals.matches),
                won_of(totals.matches_won, totals.matches),
            ),
            "rounds": (_percent(totals.rounds_won, totals.rounds), won_of(totals.rounds_won, totals.rounds)),
            "streak": (str(streak.current), _("best: {count}").format(count=streak.best)),
        }

    def assisted(self) -> str:
        count = self.figures.against_bots().matches_assisted
        line = ngettext("{count} match used hints or undo.", "{count} matches used hints or undo.", count)
        return line.format(count=count) if count else ""

    def by_opponents(self, players: int) -> dict[str, Totals]:
        tables = self.figures.by_table()
        levels = (level for level in (*LEVELS, TOGETHER) if (players, level) in tables)
        return {_opponents(level): tables[players, level] for level in levels}

    @property
    def has_more(self) -> bool:
        return len(self.figures.recent) > self._listed

    def list_all(self) -> None:
        self._listed = len(self.figures.recent)
        self.changed()

    def rows(self) -> list[Row]:
        return [self._row(match) for match in self.figures.recent[: self._listed]]

    def _row(self, match: Recent) -> Row:
        title = f"{_outcome(match)} · {_opponents(match.level)}"
        action = Action("open-match", title, partial(self._nav.open, ("played", own_match(match.id))))
        details = f"{player_count(match.players)} · {day(match.at)}"
        winner = int(match.theirs > match.ours) if match.over else None
        return Row(action, details, f"{match.ours}–{match.theirs}", winner)


def won_of(won: int, played: int) -> str:
    return _("{won} of {played}").format(won=won, played=played)


def _outcome(match: Recent) -> str:
    if not match.over:
        return _("Unfinished")
    if match.level == TOGETHER:
        return _("Finished")
    return _("Won") if match.ours > match.theirs else _("Lost")


def _opponents(level: str) -> str:
    return _("In company") if level == TOGETHER else _(LEVEL_NAMES[level])


def _percent(won: int, played: int) -> str:
    return f"{(200 * won + played) // (2 * played)}%" if played else "–"
