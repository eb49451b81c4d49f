"""The page of one's own games: the results, the matches, and the ways to take them out and bring them in."""

from functools import partial
from typing import NamedTuple

from alkort.app.progress import set_aside
from alkort.app.progress.intake import Intake
from alkort.app.progress.rating import rating_values
from alkort.app.shell.app import App
from alkort.app.shell.offer import Offer, Way
from alkort.app.shell.routes import own_match
from alkort.app.shell.screen import Action, Frame, Row, Screen, Tile, Values
from alkort.rules import PLAYER_COUNTS
from alkort.storage import backup
from alkort.storage.figures import Recent, Statistics
from alkort.storage.ledger import OPPONENTS, OWN_BOT, TOGETHER, ByTable
from alkort.storage.statistics import STATISTICS
from alkort.storage.store import ASIDE
from alkort.words import N_, _, ngettext
from alkort.words.dates import date_in_words, day_at, file_date
from alkort.words.levels import LEVEL_NAMES, player_count

_FIRST_LISTED = 5
_OPPONENTS = {**LEVEL_NAMES, TOGETHER: N_("In company"), OWN_BOT: N_("This site’s own bot")}


class Games(Screen):
    name = N_("Your games")
    template = "progress/games"
    frame = Frame.PAGE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.intake = Intake(self)

    def values(self) -> Values:
        store = self.app.store
        figures, file_name = store.held(STATISTICS), f"alkort-data-{file_date(self.app.clock.now())}.json"
        rows = [
            self._row(match) for match in figures.recent[: None if "listed" in self.picked else _FIRST_LISTED]
        ]
        return {
            "rating": rating_values(self),
            **_results(figures),
            "rows": rows,
            "more": partial(self.pick, "listed", "all") if len(rows) < len(figures.recent) else None,
            "intake": self.intake.values(),
            # Written at the tap, so that it holds whatever another tab has played meanwhile.
            "export": Offer(_("Export your data"), partial(backup.export, store), Way.DOWNLOAD, file_name),
            "lasts": store.lasts,
            "set_aside": [set_aside.row(self.app, key) for key in store.keys(ASIDE)],
        }

    def _row(self, match: Recent) -> Row:
        title = f"{_outcome(match)} · {_(_OPPONENTS[match.level])}"
        action = Action("open-match", title, partial(self.nav.open, ("overview", own_match(match.id))))
        details = f"{player_count(match.players)} · {date_in_words(day_at(match.played_at or match.at))}"
        winner = int(match.theirs > match.ours) if match.over else None
        return Row(action, details, f"{match.ours}–{match.theirs}", winner)


def _results(figures: Statistics) -> Values:
    totals, streak, by_table = figures.against_bots(), figures.streak, figures.by_table()
    helped = totals.matches_assisted
    line = ngettext("{count} match used hints or undo.", "{count} matches used hints or undo.", helped)
    return {
        "totals": totals,
        "tiles": [
            Tile(_("Matches won"), *_share(totals.matches_won, totals.matches)),
            Tile(_("Rounds won"), *_share(totals.rounds_won, totals.rounds)),
            Tile(_("Wins in a row"), streak.current, _("best: {count}").format(count=streak.best)),
        ],
        "assisted": line.format(count=helped) if helped else "",
        "tables": [
            {"players": player_count(players), "levels": levels}
            for players in PLAYER_COUNTS
            if (levels := _levels(by_table, players))
        ],
    }


def _levels(by_table: ByTable, players: int) -> list[Values]:
    return [
        {
            "name": _(_OPPONENTS[level]),
            "matches": _share(totals.matches_won, totals.matches),
            "rounds": _share(totals.rounds_won, totals.rounds),
        }
        for level in OPPONENTS
        if (totals := by_table.get((players, level)))
    ]


class Wins(NamedTuple):
    percent: str
    in_words: str


def _share(won: int, played: int) -> Wins:
    percent = f"{(200 * won + played) // (2 * played)}%" if played else "–"
    return Wins(percent, _("{won} of {played}").format(won=won, played=played))


def _outcome(match: Recent) -> str:
    if not match.over:
        return _("Unfinished")
    if match.level == TOGETHER:
        return _("Finished")
    return _("Won") if match.won else _("Lost")
