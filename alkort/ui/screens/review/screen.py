"""The review's panel."""

from functools import partial

from pyscript import document

from alkort.app.review import Review
from alkort.coach.review import commentary
from alkort.moves import Move
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Event
from alkort.ui.screens.review.chart import draw_chart
from alkort.ui.screens.review.comment import CommentView
from alkort.ui.screens.review.diagram import Diagram
from alkort.ui.widgets.panel import Panel
from alkort.words import _
from alkort.words.cards import spoken


class ReviewView(Panel[Review]):
    def build(self) -> None:
        screen, review = self.screen, self.screen.round
        self._diagram = Diagram(self.root, review.seated.players, review.seats[0])
        self._comment = CommentView(self.root)
        self._drawn: object = None
        self._slider, rounds = self.find('[type="range"]'), self.find("select")
        for index in range(len(review.seated.match.rounds)):
            rounds.append(dom.make("option", "", commentary.round_name(review, index)))
        rounds.selectedIndex = review.round_index
        self.dialog.classList.add("reviewing")
        self.dialog.classList.toggle("replay", not screen.judging)
        self.heading.after(rounds)
        self.listeners.on(self._slider, "input", lambda _event: screen.go_to(int(self._slider.value)))
        self.listeners.on(rounds, "change", lambda _event: screen.change_round(rounds.selectedIndex))
        self.listeners.on(self.dialog, "keydown", self._on_key)
        self.listeners.on(self.find(".second-try"), "click", self._on_try)
        self.actions(
            {
                "previous": lambda: screen.go_to(screen.step - 1),
                "next": lambda: screen.go_to(screen.step + 1),
                "previous-trick": partial(screen.skip_trick, -1),
                "next-trick": partial(screen.skip_trick, 1),
                "next-mistake": self._go_to_mistake,
                "judge": screen.toggle_judging,
                "retry": partial(self._try, None),
                "answer": screen.show_answer,
                "play-on": screen.play_on,
            }
        )

    def draw(self) -> None:
        screen, review = self.screen, self.screen.round
        dom.fill(self.root, {".summary": commentary.summary(review)})
        judge, progress = dom.find_action(self.root, "judge"), self.find("progress")
        judge.textContent, judge.hidden = _("Cancel") if screen.task else _("Go on"), review.is_complete
        progress.setAttribute("value", len(review.verdicts) / max(len(review.decisions), 1))
        progress.hidden = review.is_complete
        dom.enable(dom.find_action(self.root, "next-mistake"), bool(review.mistakes))
        draw_chart(self.find(".swing"), review)
        words = self._comment.draw(screen)
        # The page's own announcer is out of a screen reader's reach behind a modal panel.
        if (facts := (review, screen.step, screen.retry, screen.is_withheld)) != self._drawn:
            self._drawn = facts
            self._draw_step()
            dom.fill(self.root, {".spoken": spoken(words)})
        elif review.is_complete:
            dom.fill(self.root, {".spoken": spoken(commentary.summary(review))})
        if self.dialog.isConnected and document.activeElement.matches("body, [hidden]"):
            dom.focus(self.find('.second-try button, [data-action="next"]'))

    def _draw_step(self) -> None:
        review, step, retry = self.screen.round, self.screen.step, self.screen.retry
        shown_step = step - 1 if retry else step
        self._diagram.draw(review.positions[shown_step], review.mover(step) if retry else None)
        dom.fill(self.root, {".trick-count": commentary.standing(review, shown_step)})
        self._slider.setAttribute("max", review.steps[-1])
        self._slider.value = str(step)
        self._slider.setAttribute("aria-valuetext", spoken(commentary.what_happened(review, step)))
        for action in ("previous", "previous-trick", "next", "next-trick"):
            dom.enable(
                dom.find_action(self.root, action), step != (review.steps[-1] if "next" in action else 0)
            )

    def _on_key(self, event: Event) -> None:
        direction = {"ArrowLeft": -1, "ArrowRight": 1}.get(getattr(event, "key", ""))
        is_taken = event.altKey or event.metaKey or event.target.matches("input, select, .second-try *")
        if direction and not is_taken:
            event.preventDefault()
            if event.shiftKey:
                self.screen.skip_trick(direction)
            else:
                self.screen.go_to(self.screen.step + direction)

    def _on_try(self, event: Event) -> None:
        if (choice := dom.closest(event.target, "button")) and event.detail < 2:
            self._try(choice.dataset.action.removeprefix("try-"))

    def _try(self, move: Move | None) -> None:
        self.screen.try_move(move)
        self._bring_comment_into_view()

    def _go_to_mistake(self) -> None:
        self.screen.go_to_mistake()
        self._bring_comment_into_view()

    def _bring_comment_into_view(self) -> None:
        """By scrolling the panel alone, which `scrollIntoView` would not do in an embed."""
        wanted = dom.find_all(self.root, ".assessment, .offers:not(.afterthought)")[-1]
        overhang = (
            wanted.getBoundingClientRect().bottom + 8 - self.find(".stepper").getBoundingClientRect().top
        )
        self.body.scrollTop += max(overhang, 0)
