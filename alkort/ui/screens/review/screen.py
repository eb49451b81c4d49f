"""The review's panel."""

from collections.abc import Callable
from functools import partial

from pyscript import document

from alkort.app.review.review import Review
from alkort.coach.review import commentary
from alkort.coach.review.verdict import Grade
from alkort.moves import PASS, card_of
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element, Event
from alkort.ui.screens.review.figures import draw_chart, draw_options
from alkort.ui.widgets.cards import card_element
from alkort.ui.widgets.diagram import Diagram
from alkort.ui.widgets.panel import Panel, button
from alkort.words import _
from alkort.words.cards import label, spoken


class ReviewView(Panel[Review]):
    def build(self) -> None:
        screen, review = self.screen, self.screen.round
        self._diagram = Diagram(self.root, review.seated.players, review.seats[0])
        self._drawn: dict[Callable[[], None], object] = {}
        self._slider, rounds = self.find('[type="range"]'), self.find("select")
        for index in range(len(review.seated.match.rounds)):
            rounds.append(dom.make("option", "", commentary.round_name(review, index)))
        rounds.selectedIndex = review.round_index
        self.dialog.classList.add("reviewing")
        self.dialog.classList.toggle("replay", not screen.judges)
        self.heading.after(rounds)
        self.listeners.on(self._slider, "input", lambda _event: screen.go_to(int(self._slider.value)))
        self.listeners.on(rounds, "change", lambda _event: screen.change_round(rounds.selectedIndex))
        self.listeners.on(self.dialog, "keydown", self._on_key)
        self.listeners.on(self.root, "click", self._on_click)
        self.actions(
            {
                "previous": lambda: screen.go_to(screen.step - 1),
                "next": lambda: screen.go_to(screen.step + 1),
                "previous-trick": partial(screen.skip_trick, -1),
                "next-trick": partial(screen.skip_trick, 1),
                "judge": screen.toggle_judging,
                "answer": self._show_answer,
                "play-on": screen.play_on,
                "question": screen.ask_others,
                "replay": screen.replay,
                "turning-points": screen.open_summary,
            }
        )

    def draw(self) -> None:
        """Each part is redrawn only when its facts change, so that the focus stays put."""
        screen, review = self.screen, self.screen.round
        at = review, screen.step, screen.verdict
        parts = {
            self._draw_findings: (review, len(review.verdicts), screen.task),
            self._draw_mistakes: (review, review.mistakes),
            self._draw_hand: at,
            self._draw_step: (*at, screen.tried, screen.is_withheld, review.mistakes),
        }
        for part, facts in parts.items():
            if self._drawn.get(part) != facts:
                self._drawn[part] = facts
                part()
        if self.dialog.isConnected and document.activeElement.matches("body, [hidden]"):
            dom.focus(self._button("next"))

    def _button(self, action: str) -> Element:
        return dom.find_action(self.root, action)

    def _draw_findings(self) -> None:
        screen, review = self.screen, self.screen.round
        dom.fill(self.root, {".luck": screen.luck_line(), ".summary": commentary.summary(review)})
        judge, progress = self._button("judge"), self.find("progress")
        judge.textContent = _("Cancel") if screen.task else _("Go on")
        judge.hidden = progress.hidden = review.is_complete
        progress.setAttribute("value", len(review.verdicts) / max(len(review.decisions), 1))
        self._button("replay").hidden = review.round.result is None
        self._button("turning-points").hidden = not screen.has_summary
        draw_chart(self.find(".swing"), review)

    def _draw_mistakes(self) -> None:
        review, row = self.screen.round, self.find(".mistakes")
        row.replaceChildren()
        for step in sorted(review.mistakes, key=review.loss, reverse=True):
            grade, jump = dom.make("b", "grade"), button(commentary.when(review, step), "mistake")
            _name_grade(grade, review.verdicts[step].grade(review.verdicts[step].played))
            jump.dataset.step = step
            jump.append(grade)
            row.append(jump)

    def _draw_hand(self) -> None:
        screen, review, hand = self.screen, self.screen.round, self.find(".second-try")
        hand.replaceChildren()
        for move in review.view(screen.step).legal_moves() if screen.verdict else ():
            choice = button(_("No exchange") if move == PASS else "", f"try-{move}")
            if move != PASS:
                choice.append(card_element(card_of(move)))
            hand.append(choice)
        hand.hidden = screen.verdict is None
        self.root.classList.toggle(
            "own-turn", bool(screen.verdict) and review.mover(screen.step) == review.seats[0]
        )

    def _draw_step(self) -> None:
        screen, review, step = self.screen, self.screen.round, self.screen.step
        (title, grade, lines), comparison = screen.comment(), screen.comparison()
        supposed = comparison.example.hands if comparison and comparison.example else {}
        self._diagram.draw(screen.position, screen.seen_by, supposed)
        dom.fill(
            self.root,
            {
                ".happened": title,
                ".trick-count": commentary.standing(review, step - bool(screen.seen_by is not None)),
            },
        )
        _name_grade(self.find(".comment .grade"), grade)
        self.find(".assessment").replaceChildren(*(dom.make("p", "", line) for line in lines))
        # The page's own announcer is out of a screen reader's reach behind a modal panel.
        said = title, f"{_(commentary.GRADE_NAMES[grade])}." if grade else "", *lines
        dom.fill(self.root, {".spoken": spoken(" ".join(said))})
        draw_options(self.root, None if screen.is_withheld else screen.verdict)
        self._slider.setAttribute("max", review.steps[-1])
        self._slider.value = str(step)
        self._slider.setAttribute("aria-valuetext", spoken(commentary.what_happened(review, step)))
        self._draw_buttons()

    def _draw_buttons(self) -> None:
        screen, step, tried = self.screen, self.screen.step, self.screen.tried
        for action in ("previous", "previous-trick", "next", "next-trick"):
            dom.enable(self._button(action), step != (screen.round.steps[-1] if "next" in action else 0))
        for jump in dom.find_all(self.root, ".mistakes button"):
            dom.set_attribute(jump, "aria-current", jump.dataset.step == str(step) and "step")
        for choice in dom.find_all(self.root, ".second-try button"):
            choice.setAttribute("aria-pressed", str(choice.dataset.action == f"try-{screen.chosen}").lower())
        self._button("answer").hidden = not screen.is_withheld
        self._button("question").hidden = step not in screen.round.decisions
        play_on = self._button("play-on")
        dom.enable(play_on, step in screen.round.decisions)
        play_on.classList.toggle("primary", bool(tried) and not screen.is_withheld)
        with_card = tried and tried != PASS and _("Play on with {card}").format(card=label(card_of(tried)))
        play_on.textContent = with_card or _("Play on from here")

    def _on_key(self, event: Event) -> None:
        direction = {"ArrowLeft": -1, "ArrowRight": 1}.get(getattr(event, "key", ""))
        if direction and not (event.altKey or event.metaKey or event.target.matches("input, select")):
            event.preventDefault()
            if event.shiftKey:
                self.screen.skip_trick(direction)
            else:
                self.screen.go_to(self.screen.step + direction)

    def _on_click(self, event: Event) -> None:
        if jump := dom.closest(event.target, ".mistakes button"):
            self.screen.go_to(int(jump.dataset.step))
        elif choice := dom.closest(event.target, ".second-try button"):
            self.screen.try_move(choice.dataset.action.removeprefix("try-"))
            self._bring_comment_into_view()

    def _show_answer(self) -> None:
        self.screen.show_answer()
        self._bring_comment_into_view()

    def _bring_comment_into_view(self) -> None:
        """By scrolling the panel alone, which `scrollIntoView` would not do in an embed."""
        comment, stepper = (self.find(part).getBoundingClientRect() for part in (".comment", ".stepper"))
        self.body.scrollTop += max(comment.bottom + 6 - stepper.top, 0)


def _name_grade(element: Element, grade: Grade | None) -> None:
    element.textContent = _(commentary.GRADE_NAMES[grade]) if grade else ""
    dom.set_attribute(element, "data-verdict", grade and grade.name.lower())
