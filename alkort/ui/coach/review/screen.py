"""The review's panel: where the reader is, and the judging that goes on behind it."""

from functools import partial
from typing import TYPE_CHECKING

from pyscript import document

from alkort.coach.review import commentary
from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.verdict import Grade
from alkort.moves import Move
from alkort.table.clock import Task
from alkort.ui import dom
from alkort.ui.coach import soon
from alkort.ui.coach.review.chart import draw_chart
from alkort.ui.coach.review.comment import Comment, Retry
from alkort.ui.coach.review.diagram import Diagram
from alkort.ui.dom import Event
from alkort.ui.panel import Panel
from alkort.words import _
from alkort.words.cards import spoken

if TYPE_CHECKING:
    from alkort.ui.app import App


class ReviewScreen:
    def __init__(self, app: "App", review: RoundReview, step: int = 0, judging: bool = True) -> None:
        self._app = app
        self._review = review
        self._reviews = {review.round_index: review}
        self._step = step
        self._judging = judging
        self._task: Task[None] | None = None
        self._retry: Retry | None = None
        self._answered: set[tuple[int, int]] = set()

        self._root = root = dom.template(__file__, "review.html")
        self._diagram = Diagram(root, review.seated.players, review.seats[0])
        self._comment = Comment(root)
        self._slider, self._rounds = dom.find(root, '[type="range"]'), dom.find(root, "select")
        for index in range(len(review.seated.match.rounds)):
            self._rounds.append(dom.make("option", text=commentary.round_name(review, index)))
        self._rounds.selectedIndex = review.round_index

        self._panel = panel = Panel(
            _("Review") if judging else _("All hands open"), root, on_close=self._stop
        )
        panel.dialog.classList.add("reviewing")
        panel.dialog.classList.toggle("replay", not judging)
        panel.heading.after(self._rounds)
        panel.listeners.on(self._slider, "input", lambda _event: self._go_to(int(self._slider.value)))
        panel.listeners.on(self._rounds, "change", lambda _event: self._change_round())
        panel.listeners.on(panel.dialog, "keydown", self._on_key)
        panel.listeners.on(dom.find(root, ".second-try"), "click", self._on_try)
        panel.actions(
            {
                "previous": lambda: self._go_to(self._step - 1),
                "next": lambda: self._go_to(self._step + 1),
                "previous-trick": partial(self._skip_trick, -1),
                "next-trick": partial(self._skip_trick, 1),
                "next-mistake": self._go_to_mistake,
                "judge": self._toggle_judging,
                "retry": lambda: self._try(None),
                "answer": self._show_answer,
                "play-on": self._play_on,
            }
        )
        self._start()

    def _start(self) -> None:
        if self._judging:
            self._task = Task(self._app.clock, self._review.judge_all(self._draw_findings), self._on_judged)
        self._slider.max = self._review.steps[-1]
        self._draw_findings()
        self._go_to(self._step)

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _toggle_judging(self) -> None:
        if self._task:
            self._stop()
            self._draw_findings()
        else:
            self._start()

    def _on_judged(self, _nothing: None) -> None:
        from alkort.storage.statistics import note_review

        review, self._task = self._review, None
        if review.round.result:
            note_review(self._app.store, review.seated, review.round_index, review.thousandths_lost)
        self._draw_findings()
        self._say(commentary.summary(review))

    def _change_round(self) -> None:
        self._stop()
        index = self._rounds.selectedIndex
        if index not in self._reviews:
            self._reviews[index] = RoundReview(self._review.seated, index)
        self._review, self._step, self._retry = self._reviews[index], 0, None
        self._comment = Comment(self._root)
        self._start()

    def _go_to(self, step: int) -> None:
        self._step, self._retry = max(0, min(step, self._review.steps[-1])), None
        self._draw_step()

    def _skip_trick(self, direction: int) -> None:
        positions, step = self._review.positions, self._step + direction
        while step in self._review.steps and positions[step].trick.plays:
            step += direction
        self._go_to(step)

    def _go_to_mistake(self) -> None:
        mistakes = self._review.mistakes
        self._go_to(next((step for step in mistakes if step > self._step), mistakes[0]))
        self._bring_comment_into_view()

    def _on_key(self, event: Event) -> None:
        direction = {"ArrowLeft": -1, "ArrowRight": 1}.get(getattr(event, "key", ""))
        if direction and not (
            event.altKey or event.metaKey or event.target.matches("input, select, .second-try *")
        ):
            event.preventDefault()
            if event.shiftKey:
                self._skip_trick(direction)
            else:
                self._go_to(self._step + direction)

    def _on_try(self, event: Event) -> None:
        if (choice := dom.closest(event.target, "button")) is not None and event.detail < 2:
            self._try(choice.dataset.action.removeprefix("try-"))

    def _try(self, move: Move | None) -> None:
        verdict = self._review.verdicts[self._step]
        if move and verdict.grade(move) is not Grade.MISTAKE:
            self._answered.add((self._review.round_index, self._step))
        self._retry = Retry(move)
        self._draw_step()
        self._bring_comment_into_view()

    def _show_answer(self) -> None:
        self._answered.add((self._review.round_index, self._step))
        self._go_to(self._step)

    def _play_on(self) -> None:
        from alkort.ui.coach.review.practice import PracticeActivity

        self._stop()
        self._panel.close()
        soon(self._app, partial(self._app.play, PracticeActivity(self._app, self._review, self._step)))

    def _draw_findings(self) -> None:
        review, root = self._review, self._root
        dom.fill(root, {".summary": commentary.summary(review)})
        judge, progress = dom.find(root, '[data-action="judge"]'), dom.find(root, "progress")
        judge.textContent, judge.hidden = _("Cancel") if self._task else _("Go on"), review.is_complete
        progress.value = len(review.verdicts) / max(len(review.decisions), 1)
        progress.hidden = review.is_complete
        self._enable("next-mistake", bool(review.mistakes))
        draw_chart(dom.find(root, ".swing"), review)
        self._draw_comment()

    def _draw_step(self) -> None:
        review, step = self._review, self._step
        shown_step = step - 1 if self._retry else step
        self._diagram.draw(review.positions[shown_step], review.mover(step) if self._retry else None)
        dom.fill(self._root, {".trick-count": commentary.standing(review, shown_step)})
        self._slider.value = step
        self._slider.setAttribute("aria-valuetext", spoken(commentary.what_happened(review, step)))
        for action in ("previous", "previous-trick"):
            self._enable(action, step > 0)
        for action in ("next", "next-trick"):
            self._enable(action, step < review.steps[-1])
        self._say(self._draw_comment())

    def _draw_comment(self) -> str:
        answered = (self._review.round_index, self._step) in self._answered
        words = self._comment.draw(self._review, self._step, self._retry, answered, self._judging)
        if self._panel.dialog.open and document.activeElement.matches("body, [hidden]"):
            dom.focus(dom.find(self._root, '.second-try button, [data-action="next"]'))
        return words

    def _bring_comment_into_view(self) -> None:
        """By scrolling the panel alone, which `scrollIntoView` would not do in an embed."""
        body, stepper = self._panel.body, dom.find(self._root, ".stepper")
        wanted = dom.find_all(self._root, ".assessment, .offers:not(.afterthought)")[-1]
        overhang = wanted.getBoundingClientRect().bottom + 8 - stepper.getBoundingClientRect().top
        body.scrollTop += max(overhang, 0)

    def _enable(self, action: str, enabled: bool) -> None:
        dom.find(self._root, f'[data-action="{action}"]').setAttribute(
            "aria-disabled", str(not enabled).lower()
        )

    def _say(self, words: str) -> None:
        """The page's own announcer is out of a screen reader's reach behind a modal panel."""
        dom.fill(self._root, {".spoken": spoken(words)})
