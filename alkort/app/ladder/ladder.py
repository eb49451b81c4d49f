"""The ladder's page. Nothing on it is locked."""

from functools import partial

from alkort.app.ladder.rungs import Rung, next_level, rungs
from alkort.app.shell.menu import play_new
from alkort.app.shell.screen import Action, Frame, Screen, Values
from alkort.table.cast import opponents_at
from alkort.words import N_, _
from alkort.words.levels import LEVEL_NAMES, table_sizes

_MARKS = N_("A win"), N_("A win with no help"), N_("Played as well as they do")


class Ladder(Screen):
    name = N_("The ladder")
    template = "ladder/ladder"
    frame = Frame.PAGE

    def values(self) -> Values:
        players = self.app.page.choices["players"]
        ladder = rungs(self.app.store, int(players))
        upcoming = next_level(ladder)
        earned = sum(sum(rung.marks) for rung in ladder)
        line = _("{earned} of {total} stars").format(earned=earned, total=len(_MARKS) * len(ladder))
        return {
            "players": self.picker("players", _("Players"), table_sizes(), players),
            "earned": line,
            "is_champion": ladder[-1].is_won,
            "rungs": [self._row(rung, int(players), rung.level == upcoming) for rung in ladder],
        }

    def _row(self, rung: Rung, players: int, is_next: bool) -> Values:
        opponents = opponents_at(rung.level, players)
        play = partial(self._take_on, rung.level)
        return {
            "play": Action(f"rung-{rung.level}", _(LEVEL_NAMES[rung.level]), play),
            "names": " · ".join(one.name for one in opponents),
            "portraits": [one.portrait for one in opponents],
            "is_next": is_next,
            "look": "primary" if is_next else None,
            "marks": [
                {"name": _(name), "is_earned": has} for name, has in zip(_MARKS, rung.marks, strict=True)
            ],
        }

    def pick(self, name: str, value: str) -> None:
        self.app.page.choose(name, value)
        self.changed()

    def _take_on(self, level: str) -> None:
        self.app.page.choose("level", level)
        self.app.page.choose("bot", "none")  # A site's own bot is not on the ladder.
        play_new(self.app)
