"""The review of one seat's play in a round. It opens on the costliest move, or says that there was none."""

from functools import partial

from alkort.app.learn.decisions import share_question
from alkort.app.review import figures
from alkort.app.review.diagram import diagram
from alkort.app.review.replay import Replay
from alkort.app.shell.app import App
from alkort.app.shell.routes import Source
from alkort.app.shell.screen import Action, Row, Values
from alkort.coach.comparison import Comparison, compare
from alkort.coach.judge import Verdict
from alkort.coach.review import commentary, summary
from alkort.coach.review.judged_round import JudgedRound
from alkort.coach.review.turning_points import TurningPoint, turning_points
from alkort.coach.skill.grading import current_grade
from alkort.coach.skill.rated import note_shown
from alkort.moves import PASS, Move, card_of, is_play
from alkort.steps import Steps
from alkort.storage.link import Link
from alkort.table.narration.names import seat_name
from alkort.table.seating import SeatedMatch
from alkort.view import View
from alkort.words import N_, _
from alkort.words.cards import spoken
from alkort.words.numbers import decimal


class Review(Replay):
    name = N_("Review")

    def __init__(self, app: App, source: Source, seated: SeatedMatch, index: int, seat: int) -> None:
        self.app, self.seated, self.index = app, seated, index
        self._source = source
        self._rounds: dict[tuple[int, int], JudgedRound] = {}
        self._comparisons: dict[tuple[View, Move], Comparison | None] = {}
        """None while it is being worked out."""
        self._answered: set[View] = set()
        self._tried: Move | None = None
        self._has_moved = False
        super().__init__(app, seated, self._round(index, seat))

    def enter(self) -> None:
        note_shown(self.app.store, self.judged.round)
        self._comparisons = {key: found for key, found in self._comparisons.items() if found}
        self._on_verdict()
        self.work(self._judging())

    def go_to(self, step: int, tried: Move | None = None) -> None:
        self._tried, self._has_moved = tried, True
        super().go_to(step)
        self._explain()

    def turn_to(self, index: int, seat: int, step: int | None = None) -> None:
        self.stop_work()
        self.index, self.judged, self._tried = index, self._round(index, seat), None
        self.step, self._has_moved = step or 0, step is not None
        self.enter()

    def pick(self, name: str, value: str) -> None:
        picked = {"round": self.index, "seat": self.judged.seat, name: int(value)}
        self.turn_to(picked["round"], picked["seat"])

    def try_move(self, move: Move) -> None:
        if not self.judged.appraisals[self.step].verdict(move).is_mistake:
            self._answered.add(self.judged.decisions[self.step])
        self.go_to(self.step, None if move == self.judged.verdict(self.step).move else move)

    def _round(self, index: int, seat: int) -> JudgedRound:
        """With all that is known of it already."""
        if (index, seat) not in self._rounds:
            judged = self._rounds[index, seat] = JudgedRound.of(self.seated.match, index, seat)
            known, decisions = self.app.judging.appraisals.known, judged.decisions.items()
            judged.appraisals = {step: found for step, view in decisions if (found := known(view))}
            grade = current_grade(self.app.store, self.seated, index, seat)
            judged.worth = grade.worth if grade else None
        return self._rounds[index, seat]

    def _judging(self) -> Steps[None]:
        """This round, and then the others for the turning points."""
        for index in (self.index, *range(len(self.seated.match.rounds) * self._has_turning_points)):
            judged = self._round(index, self.judged.seat)
            yield
            yield from judged.judging(self.app.judging.appraising, self._on_verdict)
        self.changed()

    def _on_verdict(self) -> None:
        if not self._has_moved and self.judged.is_complete and self.judged.mistakes:
            self.step, self._has_moved = self.judged.mistakes[0], True
        self._explain()
        self.changed()

    def _explain(self) -> None:
        """Find out why the best move is better than the one in view, which can take a search."""

        def on_done(comparison: Comparison) -> None:
            self._comparisons[view, comparison.worse] = comparison
            self.changed()

        if worse := self._to_explain():
            view = self.judged.decisions[self.step]
            if (view, worse.move) not in self._comparisons:
                self._comparisons[view, worse.move] = None
                self.work(compare(view, worse.best, worse.move), on_done)

    @property
    def _has_turning_points(self) -> bool:
        return self.seated.match.winner is not None and len(self.seated.match.rounds) > 1

    @property
    def _verdict(self) -> Verdict | None:
        """On the move in view: the one tried, or else the one played."""
        appraisal = self.judged.appraisals.get(self.step)
        return appraisal.verdict(self._tried or self.judged.round.moves[self.step - 1]) if appraisal else None

    @property
    def _is_withheld(self) -> bool:
        """The verdict has named the answer to the costliest mistake. At the others, a try comes first."""
        return (
            self.step in self.judged.mistakes[1:] and self.judged.decisions[self.step] not in self._answered
        )

    def _to_explain(self) -> Verdict | None:
        """The mistake in view, or else the one that was made here."""
        if not self._verdict or self._is_withheld:
            return None
        return next((one for one in (self._verdict, self.judged.verdict(self.step)) if one.is_mistake), None)

    def values(self) -> Values:
        judged, step, verdict = self.judged, self.step, self._verdict
        play_on = _("Play on from here")
        if self._tried and is_play(self._tried):
            play_on = _("Play on with {card}").format(card=summary.move_name(self._tried))
        answer = partial(self.try_move, verdict.best) if verdict and self._is_withheld else None
        return {
            **self._stepping(),
            **(self._decision(verdict) if verdict else self._plain_step()),
            "state": "judged" if judged.is_complete else None,
            "overview": self._overview(),
            "further": self._further(),
            "tried": self._tried,
            "answer": answer,
            "play_on": Action("play-on", play_on, partial(self._practise, step), step in judged.decisions),
        }

    def _plain_step(self) -> Values:
        players, current = self.seated.players, self.judged.positions[self.step]
        lines = [commentary.what_followed(players, current)]
        lines += [_("This decision has not been judged yet.")] * (self.step in self.judged.decisions)
        lines += [] if self.step else [_("Step through the round with the arrows.")]
        shown = diagram(players, self.judged.seat, current, None)
        return {**self._comment(self._happened(), lines), "diagram": shown, "grade": None, "tries": ()}

    def _decision(self, verdict: Verdict) -> Values:
        """A mistake or a try is shown as the mover saw it."""
        players, judged, view = self.seated.players, self.judged, self.judged.decisions[self.step]
        current, before = judged.positions[self.step], judged.positions[self.step - 1]
        lines, supposed = [commentary.margin(verdict), commentary.what_followed(players, current)], None
        if self._tried or verdict.is_mistake:
            current = (
                before.after(verdict.move) if is_play(verdict.move) else before
            )  # The stock stays unseen.
            lines, supposed = lines[:1], {}
        if self._is_withheld:
            lines = [commentary.assessment(verdict), _("Pick a better move, from what could be seen.")]
        elif (worse := self._to_explain()) and (why := self._comparisons.get((view, worse.move))):
            lines, supposed = (
                [commentary.margin(worse), *why.sentences],
                why.example.hands if why.example else {},
            )
        heading = commentary.what_is_tried(self._tried) if self._tried else self._happened()
        return {
            **self._comment(heading, lines, commentary.grade_name(verdict)),
            "diagram": diagram(players, judged.seat, current, supposed),
            "grade": commentary.grade(verdict),
            "tries": [
                {
                    "action": Action(f"try-{move}", "", partial(self.try_move, move)),
                    "card": None if move == PASS else card_of(move),
                    "pressed": str(move == verdict.move).lower(),
                }
                for move in view.legal_moves()
            ],
        }

    def _overview(self) -> Values:
        seated, judged, seat = self.seated, self.judged, self.judged.seat
        if judged.is_complete and judged.worth is not None:
            line = summary.how_played(seated.players, seat, len(judged.mistakes))
            if self.app.is_on("luck"):
                line = f"{summary.how_cards_lay(seated.players, seat, judged.worth)} {line}"
        else:
            line = _("Judged {done} of {total}").format(
                done=len(judged.appraisals), total=len(judged.decisions)
            )
        rounds = {index: commentary.round_name(seated, index) for index in range(len(seated.match.rounds))}
        people = {each: seat_name(seated.players, each) for each in seated.people}
        by_round = self.picker("round", _("Round"), rounds, self.index)
        by_seat = self.picker("seat", _("Whose moves"), people, seat)
        return {
            "line": line,
            "pickers": [by_round] * (len(rounds) > 1) + [by_seat] * (len(people) > 1),
            "total": decimal(sum(judged.losses.values())) if judged.is_complete and judged.losses else "",
            "losses": [
                {
                    "action": Action("loss", summary.when(judged.moment(step)), partial(self.go_to, step)),
                    "loss": decimal(loss),
                    "grade": commentary.grade(judged.verdict(step)),
                    "current": "step" if step == self.step else None,
                }
                for step, loss in judged.losses.items()
            ],
        }

    def _further(self) -> Values:
        judged, step = self.judged, self.step
        return {
            "question": partial(share_question, self.app, judged.decisions[step])
            if step in judged.decisions
            else None,
            "replay": partial(self._practise, 0) if judged.round.result else None,
            "chart": figures.chart(judged),
            "step": step,
            "last_step": len(judged.round.moves),
            "happened": spoken(self._happened()),
            "go_to": lambda chosen: self.go_to(int(chosen)),
            "options": figures.options(judged, step) if self._verdict and not self._is_withheld else (),
            "turning_points": self._turning_points() if self._has_turning_points else (),
        }

    def _turning_points(self) -> list[Row]:
        seat = self.judged.seat
        judged = {
            at: one for (at, _seat), one in self._rounds.items() if one.seat == seat and one.is_complete
        }
        return [self._row(point) for point in turning_points(self.seated, judged)]

    def _row(self, point: TurningPoint) -> Row:
        go = partial(self.turn_to, point.round_index, self.judged.seat, point.step)
        return Row(Action("turning-point", point.title, go), point.detail, point.figure, point.side)

    def _practise(self, step: int) -> None:
        """From the deal if `step` is 0. Otherwise with the move that is being tried, or from just before."""
        tried = self._tried if step and self._tried else ""
        self.nav.open(("practice", self._source, self.index, step, tried, self.judged.seat))


def open_review(app: App, source: Source, link: Link, index: int, seat: int | None = None) -> Review | None:
    seated = link.seated
    if index not in range(len(seated.match.rounds)):
        return None
    return Review(app, source, seated, index, seat if seat in seated.people else seated.own_seat)
