"""The tutorial: the list of lessons, and one lesson at the table."""

from functools import partial

from alkort.app.learn.exercise import Exercise, not_found
from alkort.app.play.activity import TableActivity
from alkort.app.share.embed import link_action
from alkort.app.shell.app import App
from alkort.app.shell.menu import way_to_a_match
from alkort.app.shell.routes import Place
from alkort.app.shell.screen import Action, Frame, Row, Screen, Sheet, Values
from alkort.coach.scripts import scripted, seated_at
from alkort.coach.tutorial.lesson import Lesson, worded
from alkort.coach.tutorial.lessons import LESSONS
from alkort.moves import Move
from alkort.storage.progress import LESSON, TUTORIAL
from alkort.storage.store import Store
from alkort.table.cast import FIRST_CAST
from alkort.table.scene import Phase
from alkort.words import N_, _, page_name


def open_tutorial(app: App) -> Screen:
    """A newcomer goes straight to the table. Anyone who has finished a lesson picks up from the list."""
    return LessonList(app) if app.store.held(TUTORIAL) else LessonExercise(app, LESSONS[0])


def open_lesson(app: App, lesson_id: str) -> Screen | Place:
    if lesson := next((each for each in LESSONS if each.id == lesson_id), None):
        return LessonExercise(app, lesson)
    app.page.notify(not_found(_("There is no lesson “{name}”. Here are all of them."), lesson_id))
    return ("lessons",)


def upcoming(store: Store, after: int = 0) -> Lesson | None:
    """The first lesson that is not done, going on from that many and round to the start."""
    done = store.held(TUTORIAL)
    return next((lesson for lesson in (*LESSONS[after:], *LESSONS) if lesson.id not in done), None)


class LessonList(Screen):
    name = N_("Learn Alkort")
    template = "learn/lessons"
    frame = Frame.PAGE
    hosts = FIRST_CAST[1:]

    def values(self) -> Values:
        return {
            "lessons": [self._row(number, lesson) for number, lesson in enumerate(LESSONS, 1)],
            "strategy": page_name("strategy", self.app.page.choices["lang"]),
            "link": link_action(self.app, self.title, open="tutorial"),
        }

    def _row(self, number: int, lesson: Lesson) -> Row:
        begin = partial(self.nav.go, ("lessons",), ("lesson", lesson.id))
        action = Action(f"lesson-{lesson.id}", f"{number}. {_(lesson.title)}", begin)
        if lesson.id in self.app.store.held(TUTORIAL):
            return Row(action, _("Done.") + " " + worded(lesson.summary), "✓", side=0)
        return Row(action, look="primary" if lesson is upcoming(self.app.store) else None)


class LessonExercise(Exercise, TableActivity):
    def __init__(self, app: App, lesson: Lesson) -> None:
        self._key = f"{LESSON.name}.{lesson.id}"
        start = lesson.resumed(app.store.held(LESSON, self._key))
        super().__init__(app, app.set_table(seated_at(start), scripted(lesson.reply)))
        self._lesson = lesson
        self._number = LESSONS.index(lesson) + 1
        self._had_finished = upcoming(app.store) is None

    @property
    def aids(self) -> bool:
        """The lessons speak of the marks on the cards."""
        return True

    def title(self) -> str:
        return f"{self._number}/{len(LESSONS)} · {_(self._lesson.title)}"

    def on_scene(self) -> None:
        lesson, view, store = self._lesson, self.scene.view, self.app.store
        if lesson.is_over(view):
            self.table.stop()  # A lesson may end in the middle of a round.
            store.add(TUTORIAL, frozenset({lesson.id}))
            store.remove(self._key)
        elif lesson.asked(view):
            store.write(LESSON, self.table.seated.match.round.moves[-lesson.steps_taken(view) :], self._key)

    def why_not(self, move: Move) -> str:
        return self._lesson.question(self.scene.view).objection(move) or ""

    def on_slip(self) -> None:
        self.feedback = self.feedback._replace(
            marked=tuple(self._lesson.question(self.scene.view).right.split())
        )

    def question(self) -> str:
        scene, asked = self.scene, self._lesson.asked(self.scene.view)
        if scene.phase is Phase.YOUR_TURN and not self._lesson.is_over(scene.view):
            return worded(self._lesson.question(scene.view).prompt)
        has_played = any(play.seat == scene.view.seat for play in scene.trick.plays)
        is_praised = asked and (has_played or scene.phase is Phase.EXCHANGE_SHOWN)
        return worded(asked[-1].praise) if is_praised else ""

    def tools(self) -> tuple[Action, ...]:
        link = link_action(self.app, lambda: _(self._lesson.title), lesson=self._lesson.id)
        return Action("lessons", _("All lessons"), partial(self.nav.open, ("lessons",))), link

    def sheet(self) -> Sheet | None:
        if not self._lesson.is_over(self.scene.view):
            return None
        title, following = _(self._lesson.title), next(iter(LESSONS[self._number :]), None)
        if any(screen.place[0] == "match" for screen in self.nav.stack):  # It was offered after a heavy loss.
            onward = Action("play", _("Back to your match"), partial(self.nav.close, self))
        elif lesson := following if self._had_finished else upcoming(self.app.store, after=self._number):
            onward = self.onward("next-lesson", _("Next lesson"), "lesson", lesson.id)
        else:
            title, onward = _("You’re ready to play"), way_to_a_match(self.app)
        return Sheet(title, (worded(self._lesson.summary),), (onward, *self.tools()))
