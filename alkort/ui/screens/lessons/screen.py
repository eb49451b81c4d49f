"""The list of lessons."""

from functools import partial

from alkort.app.learn.lessons import Lessons, upcoming
from alkort.coach.tutorial.lesson import worded
from alkort.coach.tutorial.lessons import LESSONS
from alkort.storage.tutorial import lessons_done
from alkort.table.cast import FIRST_CAST
from alkort.ui.browser import dom
from alkort.ui.widgets.panel import Page
from alkort.words import _


class LessonsView(Page[Lessons]):
    hosts = FIRST_CAST[1:]

    def build(self) -> None:
        done, next_up = lessons_done(self.screen.store), upcoming(self.screen.store)
        for number, lesson in enumerate(LESSONS, 1):
            item, is_done = dom.stamp(self.root, "lesson"), lesson.id in done
            summary = worded(lesson.summary) if is_done else ""
            dom.fill(item, {".number": "✓" if is_done else number, "b": _(lesson.title), "small": summary})
            dom.find(item, ".sr-only").hidden = not is_done
            button = dom.find(item, "button")
            button.dataset.action = f"lesson-{lesson.id}"
            button.className = "done" if is_done else "primary" if lesson is next_up else ""
            dom.set_attribute(button, "autofocus", lesson is next_up)
            self.find("ol").append(item)
        self.actions({f"lesson-{lesson.id}": partial(self.screen.begin, lesson) for lesson in LESSONS})
        self.find("a").setAttribute("href", self.screen.strategy_page)
        self.actions({"link": self.screen.share_link})
