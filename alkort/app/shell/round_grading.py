"""The appraiser's work: first the round at the table, and in between the rounds that were left ungraded."""

from collections.abc import Callable

from alkort.app.shell.screen import Aside
from alkort.coach.skill import luck
from alkort.coach.skill.decisions import Grader
from alkort.coach.skill.grading import grade, grade_next
from alkort.coach.skill.standing import standing
from alkort.round import Round
from alkort.rules import side_of
from alkort.steps import Steps
from alkort.storage.skill import RoundGrade, grade_of, grades_on, note_grade, ungraded_of
from alkort.storage.store import Store
from alkort.table.seating import SeatedMatch
from alkort.words import _
from alkort.words.levels import LEVEL_NAMES


class RoundGrading:
    def __init__(
        self, store: Store, current: Callable[[], SeatedMatch], on_graded: Callable[[], None]
    ) -> None:
        self._store = store
        self._current = current
        self._on_graded = on_graded
        self._grader = Grader()
        self._followed: Round | None = None
        self._graded: tuple[Round, RoundGrade, str | None] | None = None
        """The latest round to end, with the level to suggest after it."""

    def catch_up(self) -> Steps[None]:
        backlog = self._backlog()
        while True:
            seated = self._current()
            if seated.match.round is not self._followed:
                played, seat = seated.match.round, seated.people[0]
                yield from self._settle(played, seat) if played.result else self._grader.losses(played, seat)
                self._followed = played
            elif next(backlog, True):
                return
            yield

    def aside(self, seated: SeatedMatch) -> Aside | None:
        if not self._graded or self._graded[0] != seated.match.round:
            return None
        _round, found, next_level = self._graded
        note = "" if found.counts else _("A round with a hint or an undo is not rated.")
        if next_level and seated.match.winner == side_of(seated.people[0]):
            note = _("You are ready for the next level: {level}").format(level=_(LEVEL_NAMES[next_level]))
        return Aside(luck.line(found), luck.figures(found), note)

    def _settle(self, played: Round, seat: int) -> Steps[None]:
        found = grade_of(self._store, played, seat)
        if not found and (ended := ungraded_of(self._store, played, seat)):
            note_grade(self._store, found := (yield from grade(self._grader, ended)))
            yield
        if found:
            rating = standing(grades_on(self._store), played.rules.players)
            self._graded = played, found, rating.next_level if rating and found.counts else None
            yield
            self._on_graded()

    def _backlog(self) -> Steps[None]:
        while (yield from grade_next(self._store, self._grader)):
            pass
