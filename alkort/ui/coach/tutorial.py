"""The tutorial: the list of lessons, and one lesson at the table."""

from functools import partial
from typing import TYPE_CHECKING

from alkort.coach.scripts import scripted, seated_at
from alkort.coach.tutorial.lesson import Lesson, worded
from alkort.coach.tutorial.lessons import LESSONS
from alkort.moves import Move
from alkort.storage.tutorial import lessons_done, note_done
from alkort.table.scene import Phase, Scene
from alkort.table.table import Table
from alkort.ui import dom
from alkort.ui.activity import Action, Activity, Sheet
from alkort.ui.coach import soon
from alkort.ui.panel import Panel
from alkort.words import _

if TYPE_CHECKING:
    from alkort.ui.app import App


def open_tutorial(app: "App") -> None:
    """A newcomer goes straight to the table. Anyone who has begun picks up from the list."""
    soon(app, partial(_open_list, app) if lessons_done(app.store) else partial(_begin, app, LESSONS[0]))


def _begin(app: "App", lesson: Lesson) -> None:
    app.play(LessonActivity(app, lesson))


def _open_list(app: "App") -> None:
    done, root = lessons_done(app.store), dom.template(__file__, "tutorial.html")
    upcoming = next((lesson for lesson in LESSONS if lesson.id not in done), None)
    for number, lesson in enumerate(LESSONS, 1):
        item = dom.stamp(root, "lesson")
        dom.fill(item, {".number": "✓" if lesson.id in done else number, "b": _(lesson.title)})
        dom.fill(item, {"small": worded(lesson.summary) if lesson.id in done else ""})
        dom.find(item, ".sr-only").hidden = lesson.id not in done
        button = dom.find(item, "button")
        button.dataset.action = f"lesson-{lesson.id}"
        button.className = "done" if lesson.id in done else "primary" if lesson is upcoming else ""
        dom.set_attribute(button, "autofocus", lesson is upcoming)
        dom.find(root, "ol").append(item)
    panel = Panel(_("Learn Alkort"), root)

    def choose(lesson: Lesson) -> None:
        panel.close()
        _begin(app, lesson)

    panel.actions({f"lesson-{lesson.id}": partial(choose, lesson) for lesson in LESSONS})


class LessonActivity(Activity):
    def __init__(self, app: "App", lesson: Lesson) -> None:
        super().__init__(Table(seated_at(lesson.start), app.clock, think=scripted(lesson.reply)))
        self._app = app
        self._lesson = lesson
        self._number = LESSONS.index(lesson) + 1
        self._missed = False

    def heading(self) -> str:
        return f"{self._number}/{len(LESSONS)} · {_(self._lesson.title)}"

    def on_scene(self, scene: Scene) -> None:
        self._missed = False
        if self._lesson.is_over(scene.view):
            self.table.pacer.cancel()  # A lesson may end in the middle of a round.
            note_done(self._app.store, self._lesson.id)

    def objection(self, move: Move) -> str:
        objection = self._lesson.question(self.table.scene.view).objection(move) or ""
        self._missed |= bool(objection)
        return objection

    def caption(self, scene: Scene) -> str:
        view, asked = scene.view, self._lesson.asked(scene.view)
        if scene.phase is Phase.YOUR_TURN:
            return worded(self._lesson.question(view).prompt)
        has_played = any(play.seat == view.seat for play in scene.trick.plays)
        return (
            worded(asked[-1].praise) if asked and (has_played or scene.phase is Phase.EXCHANGE_SHOWN) else ""
        )

    def marked(self, scene: Scene) -> tuple[Move, ...]:
        return tuple(self._lesson.question(scene.view).right.split()) if self._missed else ()

    def tools(self, scene: Scene) -> tuple[Action, ...]:
        return (self._to_list(),)

    def sheet(self, scene: Scene) -> Sheet | None:
        if not self._lesson.is_over(scene.view):
            return None
        app, summary = self._app, (worded(self._lesson.summary),)
        if self._number < len(LESSONS):
            onward = Action("next-lesson", _("Next lesson"), partial(_begin, app, LESSONS[self._number]))
            return Sheet(_(self._lesson.title), summary, (onward, self._to_list()))
        if saved := app.unfinished():
            onward = Action("play", _("Back to your match"), partial(app.play_match, saved))
        else:
            onward = Action("play", _("Play a match"), app.play_new_match)
        return Sheet(_("You’re ready to play"), summary, (onward, self._to_list()))

    def way_back(self) -> tuple[str, ...]:
        return ("tutorial",)

    def _to_list(self) -> Action:
        return Action("lessons", _("All lessons"), partial(_open_list, self._app))
