"""The rating as the statistics show it, for two players or for four."""

from collections.abc import Callable
from typing import NamedTuple

from alkort.app.shell.backlog import Backlog
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.bots import LEVELS
from alkort.coach.skill.standing import FIRM_ROUNDS, Standing, standing
from alkort.scoring import POINT
from alkort.storage.skill import grades_on, ungraded_keys
from alkort.words import N_, _, ngettext
from alkort.words.levels import LEVEL_NAMES
from alkort.words.numbers import decimal

_DIRECTIONS = {
    1: N_("You give away less than you used to."),
    0: N_("No clear change so far."),
    -1: N_("You give away more than you used to."),
    None: N_("Too few rounds yet to tell a trend."),
}


class Told(NamedTuple):
    headline: str
    meaning: str
    basis: str
    direction: str


def figure(points: float) -> str:
    return decimal(round(POINT * points))


class Rating:
    def __init__(self, device: Device, nav: Navigator, changed: Callable[[], None]) -> None:
        self._device = device
        self._nav = nav
        self._changed = changed
        self.backlog = Backlog(device.store, device.clock, changed)
        self._chosen: int | None = None
        self._grades = grades_on(device.store)

    @property
    def players(self) -> int:
        """Until the player chooses, as in the latest round that counts."""
        latest = next((grade.players for grade in self._grades if grade.counts), None)
        return self._chosen or latest or int(self._device.page.choices["players"])

    @property
    def standing(self) -> Standing | None:
        return standing(self._grades, self.players)

    def choose(self, players: int) -> None:
        self._chosen = players
        self._changed()

    def refresh(self) -> None:
        """Before each drawing: a round may have been graded since, or data imported."""
        self._grades = grades_on(self._device.store)
        self.backlog.start()

    def waiting(self) -> str:
        graded = tuple(grade.id for grade in self._grades)  # These wait only to be searched for a mistake.
        count = sum(not key.endswith(graded) for key in ungraded_keys(self._device.store))
        line = ngettext(
            "{count} round is still being graded.", "{count} rounds are still being graded.", count
        )
        return line.format(count=count) if count else ""

    def suggestion(self) -> str:
        level = (rated := self.standing) and rated.next_level
        return _("You are ready for the next level: {level}").format(level=_name(level)) if level else ""

    def take_on_next_level(self) -> None:
        """Fills in the menu. A match in progress stays as it is."""
        if (rated := self.standing) and rated.next_level:
            self._device.page.choose("players", str(rated.players))
            self._device.page.choose("level", rated.next_level)
            self._nav.go()


def told(rated: Standing) -> Told:
    loss, margin, rounds = rated.skill
    meaning = (
        _("You give away {loss} points a round, give or take {margin}.")
        if rounds >= FIRM_ROUNDS
        else _("So far you give away {loss} points a round.")
    )
    basis = ngettext("From {count} round.", "From your last {count} rounds.", rounds).format(count=rounds)
    if rated.is_provisional:
        basis += " " + _("It will firm up as you play.")
    return Told(
        _headline(rated.reached),
        meaning.format(loss=figure(max(loss, 0)), margin=figure(margin)),
        basis,
        _(_DIRECTIONS[rated.direction]),
    )


def _headline(reached: str | None) -> str:
    if reached is None:
        return _("On the way to {level}").format(level=_name(LEVELS[0]))
    if reached == LEVELS[-1]:
        return _("Level with {level}").format(level=_name(reached))
    above = LEVELS[LEVELS.index(reached) + 1]
    return _("Between {lower} and {higher}").format(lower=_name(reached), higher=_name(above))


def _name(level: str) -> str:
    return _(LEVEL_NAMES[level])
