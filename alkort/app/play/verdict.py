"""The verdict on a result's sheet, read from the round's grades."""

from functools import partial

from alkort.app.shell import sources
from alkort.app.shell.screen import Action, Row, Screen, Values
from alkort.coach.review import summary
from alkort.coach.skill.grading import current_grade
from alkort.coach.skill.rated import Unrated, seats_here, why_unrated
from alkort.rules import side_of
from alkort.table.seating import SeatedMatch
from alkort.words import _


def verdict_values(screen: Screen, seated: SeatedMatch) -> Values | None:
    """None until the last round has been graded for everybody here."""
    store, players, here = screen.app.store, seated.players, seats_here(seated)
    grades = {seat: grade for seat in here if (grade := current_grade(store, seated, -1, seat))}
    if len(grades) < len(here):
        return None
    first = grades[here[0]]
    lines = [summary.how_cards_lay(players, here[0], first.worth)]
    lines += [summary.how_played(players, seat, grade.mistakes) for seat, grade in grades.items()]
    moments = [moment for seat in here if (moment := _moment(screen, seated, seat))]
    return {
        "line": " ".join(lines),
        "moments": list(map(Row, moments)),
        "note": "" if first.counts else _((why_unrated(store, seated) or Unrated.SEEN).value),
        "busy": None,
        "spoken": " ".join((*lines, *(f"{moment.label}." for moment in moments))),
    }


def _moment(screen: Screen, seated: SeatedMatch, seat: int) -> Action | None:
    """The round's costliest mistake, or the whole match's if that has been lost."""
    last = len(seated.match.rounds) - 1
    rounds = range(last + 1) if seated.match.winner == 1 - side_of(seat) else (last,)
    grades = ((current_grade(screen.app.store, seated, index, seat), index) for index in rounds)
    found = [(grade.costliest, index) for grade, index in grades if grade and grade.costliest]
    if not found:
        return None
    moment, index = max(found)
    label = summary.what_was_better(seated.players, seat, moment)
    if index != last:
        label = _("The match’s costliest move was in round {number}. {moment}").format(
            number=index + 1, moment=label
        )
    return Action("moment", label, partial(_open, screen, seated, index, seat))


def _open(screen: Screen, seated: SeatedMatch, index: int, seat: int) -> None:
    screen.nav.open(("review", sources.own(seated), index, seat))
