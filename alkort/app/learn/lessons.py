"""The tutorial: the list of lessons, and one lesson at the table."""

from functools import partial

from alkort.app.learn.puzzles import quoted
from alkort.app.play.activity import TableActivity
from alkort.app.share.embed import link_action
from alkort.app.shell.device import Device
from alkort.app.shell.menu import play, play_new
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.routes import Place
from alkort.app.shell.screen import Action, Screen, Sheet, Words
from alkort.coach.scripts import scripted, seated_at
from alkort.coach.tutorial.lesson import Lesson, worded
from alkort.coach.tutorial.lessons import LESSONS
from alkort.moves import Move
from alkort.storage.store import Store
from alkort.storage.tutorial import lessons_done, note_done
from alkort.table.scene import Phase
from alkort.words import _, page_name


def open_tutorial(device: Device, nav: Navigator) -> Screen:
    """A newcomer goes straight to the table. Anyone who has begun picks up from the list."""
    return Lessons(device, nav) if lessons_done(device.store) else LessonActivity(device, nav, LESSONS[0])


def open_lesson(device: Device, nav: Navigator, lesson_id: str) -> Screen | Place:
    if lesson := next((each for each in LESSONS if each.id == lesson_id), None):
        return LessonActivity(device, nav, lesson)
    device.page.notify(_("There is no lesson “{name}”. Here are all of them.").format(name=quoted(lesson_id)))
    return ("lessons",)


def upcoming(store: Store, after: int = 0) -> Lesson | None:
    """The first lesson that is not done, going on from that many and round to the start."""
    done = lessons_done(store)
    return next((lesson for lesson in (*LESSONS[after:], *LESSONS) if lesson.id not in done), None)


class Lessons(Screen):
    kind = "lessons"

    def __init__(self, device: Device, nav: Navigator) -> None:
        self.store = device.store
        self.share_link = link_action(device, nav, self.title, open="tutorial").run
        self._nav = nav

    def title(self) -> str:
        return _("Learn Alkort")

    @property
    def strategy_page(self) -> str:
        return page_name("strategy", self._nav.device.page.choices["lang"])

    def begin(self, lesson: Lesson) -> None:
        self._nav.go(("lessons",), ("lesson", lesson.id))


class LessonActivity(TableActivity):
    def __init__(self, device: Device, nav: Navigator, lesson: Lesson) -> None:
        super().__init__(device, nav, device.set_table(seated_at(lesson.start), scripted(lesson.reply)))
        self._lesson = lesson
        self._number = LESSONS.index(lesson) + 1
        self._had_finished = upcoming(device.store) is None

    @property
    def aids(self) -> bool:
        """The lessons speak of the marks on the cards."""
        return True

    def title(self) -> str:
        return f"{self._number}/{len(LESSONS)} · {_(self._lesson.title)}"

    def on_scene(self) -> None:
        if self._lesson.is_over(self.scene.view):
            self.table.stop()  # A lesson may end in the middle of a round.
            note_done(self.device.store, self._lesson.id)

    def objection(self, move: Move) -> Words | None:
        question = self._lesson.question(self.scene.view)
        if not question.objection(move):
            return None
        self.said = self.said._replace(marked=tuple(question.right.split()))
        return lambda: question.objection(move) or ""

    def question(self) -> str:
        scene, asked = self.scene, self._lesson.asked(self.scene.view)
        if scene.phase is Phase.YOUR_TURN and not self._lesson.is_over(scene.view):
            return worded(self._lesson.question(scene.view).prompt)
        has_played = any(play.seat == scene.view.seat for play in scene.trick.plays)
        return (
            worded(asked[-1].praise) if asked and (has_played or scene.phase is Phase.EXCHANGE_SHOWN) else ""
        )

    def tools(self) -> tuple[Action, ...]:
        link = link_action(self.device, self.nav, lambda: _(self._lesson.title), lesson=self._lesson.id)
        return Action("lessons", _("All lessons"), lambda: self.nav.open(("lessons",))), link

    def sheet(self) -> Sheet | None:
        if not self._lesson.is_over(self.scene.view):
            return None
        device, nav, summary = self.device, self.nav, (worded(self._lesson.summary),)
        if any(
            screen.place[0] == "match" for screen in nav.stack
        ):  # It was offered there, after a heavy loss.
            back = Action("play", _("Back to your match"), lambda: nav.close(self))
            return Sheet(_(self._lesson.title), summary, (back, *self.tools()))
        following = next(iter(LESSONS[self._number :]), None)
        if lesson := following if self._had_finished else upcoming(device.store, after=self._number):
            onward = Action("next-lesson", _("Next lesson"), lambda: nav.replace(self, ("lesson", lesson.id)))
            return Sheet(_(self._lesson.title), summary, (onward, *self.tools()))
        if saved := device.unfinished():
            onward = Action("play", _("Back to your match"), partial(play, device, nav, saved))
        else:
            onward = Action("play", _("Play a match"), partial(play_new, device, nav))
        return Sheet(_("You’re ready to play"), summary, (onward, *self.tools()))
