"""One decision, which the judge marks: a question from a link, or one of the player's own mistakes."""

from dataclasses import replace
from functools import partial

from alkort.app.learn.exercise import Exercise
from alkort.app.share.embed import link_and_code
from alkort.app.share.links import refusal
from alkort.app.shell import sources
from alkort.app.shell.app import App
from alkort.app.shell.menu import way_to_a_match
from alkort.app.shell.screen import Action, Screen, Sheet
from alkort.coach.judge import Appraisal, Verdict, same_choice
from alkort.coach.question import Explanation, explained
from alkort.coach.review.commentary import grade_name
from alkort.coach.scripts import ENDLESS, seated_at
from alkort.coach.skill.mistakes import due, note_try, position_of
from alkort.match import FULL_TARGET
from alkort.moves import Move, is_play
from alkort.round import Round
from alkort.rules import side_of
from alkort.steps import Steps
from alkort.storage.fragment import BadLink
from alkort.storage.mistakes import MISTAKES, Mistake
from alkort.storage.question import fragment_of, read
from alkort.table.narration.status import Status
from alkort.table.scene import Phase, Scene
from alkort.table.seating import Player, bot
from alkort.table.watched import Watched
from alkort.view import View
from alkort.words import N_, _, ngettext
from alkort.words.dates import date_in_words, day_at


class StillTable(Watched):
    """A client with no table behind it. A card can be laid down and taken up again, and nobody replies."""

    def __init__(self, view: View) -> None:
        seats = range(view.rules.players)
        players = tuple(Player() if seat == view.seat else bot(seat, "expert") for seat in seats)
        self.scene = self._asking = Scene(
            Phase.YOUR_TURN, 0, view, players, round_index=0, results=(), target=ENDLESS, assisted=False
        )
        self.chosen: Move | None = None

    def move(self, move: Move, turn: int) -> None:
        view = replace(self._asking.view, to_move=None)
        if is_play(move):
            hand = tuple(card for card in view.hand if card != move)
            view = replace(view, hand=hand, trick=view.trick.after(view.seat, move))
        self._show(move, self._asking._replace(phase=Phase.WAITING, view=view))

    def take_back(self) -> None:
        self._show(None, self._asking)

    def _show(self, chosen: Move | None, scene: Scene) -> None:
        self.chosen, self.scene = chosen, scene._replace(turn=self.scene.turn + 1)
        self.changed()


class DecisionExercise(Exercise):
    def __init__(self, app: App, view: View) -> None:
        self._table = StillTable(view)
        super().__init__(app, self._table)
        self._view = view
        self._explanations: dict[Move, Explanation] = {}

    @property
    def aids(self) -> bool:
        """The player saw neither the showing nor the earlier tricks, or has long forgotten them."""
        return True

    def invitation(self) -> str:
        raise NotImplementedError

    def conclusion(self, explanation: Explanation) -> Sheet:
        raise NotImplementedError

    def on_verdict(self, verdict: Verdict) -> None:
        """A move has been tried and judged."""

    def enter(self) -> None:
        self.follow_client()

    def on_scene(self) -> None:
        self.stop_work()
        self.work(self._explaining(self._table.chosen))

    def status(self) -> Status:
        if not self._table.chosen:
            return super().status()
        return Status("" if self.sheet() else _("Weighing your choice…"))

    def question(self) -> str:
        view, side = self._view, side_of(self._view.seat)
        if self._table.chosen or view.exchanging:
            return ""
        if not view.needs or min(view.needs) > FULL_TARGET:
            return self.invitation()
        line = _("For the match you need {ours} more, and they need {theirs}.")
        return f"{self.invitation()} {line.format(ours=view.needs[side], theirs=view.needs[1 - side])}"

    def sheet(self) -> Sheet | None:
        explanation = self._explanations.get(self._table.chosen or "")
        return explanation and self.conclusion(explanation)

    def try_another(self) -> Action:
        return Action("try-again", _("Try another"), self._table.take_back)

    def _explaining(self, move: Move | None) -> Steps[None]:
        """Before a move is chosen, this only has the appraisal made."""
        appraisal = yield from self.app.judging.appraising(self._view)
        if move and move not in self._explanations:
            self.on_verdict(appraisal.verdict(move))
            self._explanations[move] = yield from explained(self._view, appraisal, move)
            self.changed()


def open_question(app: App, fragment: str) -> Screen:
    try:
        return QuestionExercise(app, read(fragment))
    except BadLink as refused:
        return refusal(app, refused)


def share_question(app: App, view: View) -> None:
    app.nav.open(link_and_code(app, lambda: _("What would you play?"), {}, fragment_of(view)))


class QuestionExercise(DecisionExercise):
    """Its link holds only that seat's view."""

    name = N_("What would you play?")

    def __init__(self, app: App, view: View) -> None:
        super().__init__(app, view)
        self.fragment = fragment_of(view)

    def invitation(self) -> str:
        return _("Pick a card, and see how it compares.")

    def tools(self) -> tuple[Action, ...]:
        return (Action("link", _("Share"), partial(share_question, self.app, self._view)),)

    def conclusion(self, explanation: Explanation) -> Sheet:
        actions = self.try_another(), way_to_a_match(self.app)
        actions = actions if explanation.verdict.is_mistake else actions[::-1]
        return Sheet(
            grade_name(explanation.verdict), explanation.lines(self.scene.players), (*actions, *self.tools())
        )


def next_mistake(app: App) -> Mistake | None:
    """One whose position is damaged is put away."""
    for mistake in due(app.store, app.clock.now()):
        if position_of(mistake):
            return mistake
        note_try(app.store, mistake, is_right=True, now=app.clock.now())
    return None


def mistakes_line(app: App) -> str:
    """About those not yet put right, if there are any."""
    if count := len(due(app.store, app.clock.now())):
        return ngettext("{count} is ready to try.", "{count} are ready to try.", count).format(count=count)
    count = sum(not mistake.solved for mistake in app.store.held(MISTAKES))
    line = ngettext("{count} comes back tomorrow.", "{count} come back tomorrow.", count)
    return line.format(count=count) if count else ""


def open_mistake(app: App, mistake_id: str) -> Screen | None:
    mistake = next((each for each in app.store.held(MISTAKES) if each.id == mistake_id), None)
    position = mistake and position_of(mistake)
    return MistakeExercise(app, mistake, position) if mistake and position else None


class MistakeExercise(DecisionExercise):
    """Only the day's first try can put it right. The answer is held back until a sound move is found."""

    name = N_("A second chance")

    def __init__(self, app: App, mistake: Mistake, position: Round) -> None:
        assert position.to_move is not None
        super().__init__(app, replace(position.view(position.to_move), needs=mistake.needs))
        self._mistake = mistake
        self._position = position

    def invitation(self) -> str:
        return _("You were here on {day}. Find a better move.").format(
            day=date_in_words(day_at(self._mistake.at))
        )

    def on_verdict(self, verdict: Verdict) -> None:
        self._note_try(is_right=not verdict.is_mistake)

    def tools(self) -> tuple[Action, ...]:
        return self.clues(), self._answer()

    def menu_actions(self) -> tuple[Action, ...]:
        return (self.puzzle_list(),)

    def conclusion(self, explanation: Explanation) -> Sheet:
        verdict = explanation.verdict
        if verdict.is_mistake:
            is_same = same_choice(verdict.move, self._mistake.played)
            line = _("That is the choice you made then.") if is_same else _("That gives points away too.")
            return Sheet(_("There is a better move"), (line,), (self.try_another(), self._answer()))
        onward = self.puzzle_list()
        if upcoming := next_mistake(self.app):
            onward = self.onward("next-puzzle", _("Next puzzle"), "puzzle", upcoming.id)
        actions = onward, Action("play-on", _("Play on"), partial(self._play_on, verdict.move))
        lines = explanation.lines(self.scene.players)
        if self._mistake.solved:
            return Sheet(_("Put right!"), lines, actions)
        return Sheet(_("That’s better"), (*lines, _("This one comes back another day.")), actions)

    def _answer(self) -> Action:
        def show(appraisal: Appraisal) -> None:
            self.show_answer(appraisal.best)

        def give_up() -> None:
            self._note_try(is_right=False)
            self._table.take_back()
            self.work(self.app.judging.appraising(self._view), show)

        return Action("hint", _("Answer"), give_up)

    def _note_try(self, is_right: bool) -> None:
        self._mistake = note_try(self.app.store, self._mistake, is_right, self.app.clock.now())

    def _play_on(self, move: Move) -> None:
        played = self._position.after(move)
        source = sources.own(seated_at(played, self.scene.players))
        self.nav.open(("practice", source, 0, len(played.moves), move))
