"""“What would you play?”: one decision at the table, from a link that holds only that seat's view."""

from dataclasses import replace
from functools import partial

from alkort.app.play.activity import Activity
from alkort.app.share.embed import LinkAndCode
from alkort.app.share.links import refusal
from alkort.app.shell.device import Device
from alkort.app.shell.menu import play, play_new
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Screen, Sheet
from alkort.coach.question import Answer, answer
from alkort.match import TARGETS
from alkort.moves import Move, is_play
from alkort.rules import side_of
from alkort.storage.fragment import BadLink
from alkort.storage.question import fragment_of, read
from alkort.table.clock import Task
from alkort.table.narration.status import Status
from alkort.table.scene import Phase, Scene
from alkort.table.seating import Player, bot
from alkort.table.watched import Watched
from alkort.view import View
from alkort.words import _


def share_question(device: Device, nav: Navigator | None, view: View) -> LinkAndCode:
    """Given a navigator, the panel also offers to open the question."""
    fragment = fragment_of(view)
    try_it = partial(nav.open, ("question", fragment)) if nav else None
    return LinkAndCode(device.page.address, lambda: _("What would you play?"), {}, fragment, try_it)


def open_question(device: Device, nav: Navigator, fragment: str) -> Screen:
    try:
        return QuestionActivity(device, nav, read(fragment))
    except BadLink as refused:
        return refusal(refused)


class StillTable(Watched):
    """A client with no table behind it. A card can be laid down and taken up again, and nobody replies."""

    def __init__(self, view: View) -> None:
        players = tuple(
            Player() if seat == view.seat else bot(seat, "expert") for seat in range(view.rules.players)
        )
        self.scene = self._asking = Scene(
            Phase.YOUR_TURN, 0, view, players, round_index=0, results=(), target=TARGETS[-1], assisted=False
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


class QuestionActivity(Activity):
    """Nothing is saved or counted."""

    def __init__(self, device: Device, nav: Navigator, view: View) -> None:
        self._table = StillTable(view)
        super().__init__(device, nav, self._table)
        self.fragment = fragment_of(view)
        self._view = view
        self._answers: dict[Move, Answer] = {}
        self._judging: Task[Answer] | None = None

    @property
    def aids(self) -> bool:
        """The reader saw neither the showing nor the earlier tricks."""
        return True

    def title(self) -> str:
        return _("What would you play?")

    def enter(self) -> None:
        self.follow_client()

    def leave(self) -> None:
        if self._judging:
            self._judging.cancel()

    def on_scene(self) -> None:
        self.leave()
        if (move := self._table.chosen) and move not in self._answers:
            self._judging = Task(self.device.clock, answer(self._view, move), self._on_answer)

    def status(self) -> Status:
        if not self._table.chosen:
            return super().status()
        return Status("" if self.sheet() else _("Weighing your choice…"))

    def question(self) -> str:
        view = self._view
        if self._table.chosen or view.exchanging:
            return ""
        if not view.needs:
            return _("Pick a card, and see how it compares.")
        side = side_of(view.seat)
        line = _("Pick a card. For the match you need {ours} more, and they need {theirs}.")
        return line.format(ours=view.needs[side], theirs=view.needs[1 - side])

    def tools(self) -> tuple[Action, ...]:
        return (
            Action("link", _("Share"), lambda: self.nav.open(share_question(self.device, None, self._view))),
        )

    def sheet(self) -> Sheet | None:
        if not (told := self._answers.get(self._table.chosen or "")):
            return None
        device, nav = self.device, self.nav
        again = Action("try-again", _("Try another"), self._table.take_back)
        if saved := device.unfinished():
            onward = Action("play", _("Back to your match"), partial(play, device, nav, saved))
        else:
            onward = Action("play", _("Play a match"), partial(play_new, device, nav))
        actions = (again, onward) if told.verdict.is_mistake else (onward, again)
        return Sheet(told.title, told.lines(self.scene.players), (*actions, *self.tools()))

    def _on_answer(self, told: Answer) -> None:
        self._answers[told.verdict.played] = told
        self.changed()
