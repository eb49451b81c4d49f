"""The player's own mistakes as puzzles: the offer of them, and one at the table."""

from collections.abc import Callable
from functools import partial

from alkort.app.play.activity import TableActivity
from alkort.app.play.commands import Glance
from alkort.app.play.said import Said
from alkort.app.shell.backlog import Backlog
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Sheet, Words
from alkort.coach.contrasts import contrasts
from alkort.coach.scripts import seated_at
from alkort.coach.skill.decisions import same_choice
from alkort.coach.skill.mistakes import due, is_due, position_of
from alkort.moves import PASS, Move, card_of
from alkort.round import Round
from alkort.storage.mistakes import Mistake, mistakes_on, note_mistake
from alkort.table.narration.status import Status
from alkort.table.scene import Phase
from alkort.table.seating import Player, bot
from alkort.words import _, ngettext
from alkort.words.cards import label
from alkort.words.dates import day
from alkort.words.numbers import decimal


class MistakesOffer:
    """For the puzzles screen."""

    def __init__(self, device: Device, nav: Navigator, changed: Callable[[], None]) -> None:
        self._device = device
        self._nav = nav
        self.backlog = Backlog(device.store, device.clock, changed)

    def told(self) -> tuple[str, bool]:
        """A line about those not yet put right, if there are any, and whether one can be tried today."""
        unsolved = [mistake for mistake in mistakes_on(self._device.store) if not mistake.solved]
        if today := sum(is_due(mistake, self._device.clock.now()) for mistake in unsolved):
            line = ngettext("{count} is ready to try.", "{count} are ready to try.", today)
            return line.format(count=today), True
        line = ngettext("{count} comes back tomorrow.", "{count} come back tomorrow.", len(unsolved))
        return line.format(count=len(unsolved)) if unsolved else "", False

    def begin(self) -> None:
        if first := _next_due(self._device):
            self._nav.go(("puzzles",), ("puzzle", first.id, "", ""))


def _next_due(device: Device) -> Mistake | None:
    """One whose position is damaged is put away."""
    for mistake in due(device.store, device.clock.now()):
        if position_of(mistake):
            return mistake
        note_mistake(device.store, mistake._replace(solved=True))
    return None


def open_mistake(device: Device, nav: Navigator, mistake_id: str) -> "MistakeActivity | None":
    mistake = next((each for each in mistakes_on(device.store) if each.id == mistake_id), None)
    start = position_of(mistake) if mistake else None
    return MistakeActivity(device, nav, mistake, start) if mistake and start else None


class MistakeActivity(TableActivity):
    """Only the day's first try can put a mistake right. The table stops once a good move is made."""

    def __init__(self, device: Device, nav: Navigator, mistake: Mistake, start: Round) -> None:
        seats = range(start.rules.players)
        players = tuple(Player() if seat == start.to_move else bot(seat, "expert") for seat in seats)
        super().__init__(device, nav, device.set_table(seated_at(start, players)))
        self._mistake = mistake
        self._start = start
        self._view = start.view(self.table.seated.people[0])
        self._answered = self._plays_on = False
        self._upcoming: Mistake | None = None

    def title(self) -> str:
        return _("A second chance")

    def enter(self) -> None:
        if self._answered and not self._plays_on:
            self.changed()
        else:
            super().enter()

    def on_scene(self) -> None:
        if not self._answered and self.table.seated.match.round.moves != self._start.moves:
            self._answered = True
            self.table.stop()
            self._note_try(is_right=True)
            self._upcoming = _next_due(self.device)

    def objection(self, move: Move) -> Words | None:
        if self._answered or move in self._mistake.right:
            return None
        self._note_try(is_right=False)
        if same_choice(move, self._mistake.played):
            return lambda: _("That is the choice you made then. There is a better one.")
        return lambda: _("That gives points away too. Try another.")

    def question(self) -> str:
        if self._answered or self.scene.phase is not Phase.YOUR_TURN:
            return ""
        return _("You were here on {day}. Find the move that is worth most points.").format(
            day=day(self._mistake.at)
        )

    def status(self) -> Status:
        return Status("", "") if self._answered and not self._plays_on else super().status()

    def tools(self) -> tuple[Action, ...]:
        if self._answered:
            return self.ending_actions()
        is_asked = self.scene.phase is Phase.YOUR_TURN
        clues = Action("clues", _("Clues"), lambda: self.nav.open(Glance("clues", self.scene)), is_asked)
        answer = Action("hint", _("Answer"), self._show_answer, is_asked)
        return (answer,) if self._view.exchanging else (clues, answer)

    def sheet(self) -> Sheet | None:
        if not self._answered or self._plays_on:
            return super().sheet()
        best, played, solved = self._mistake.right[0], self._mistake.played, self._mistake.solved
        made = self.table.seated.match.round.moves[len(self._start.moves)]
        best = made if same_choice(made, best) else best
        gain = _("{better} is worth about {points} points more than {worse}, your choice then.").format(
            better=_named(best), worse=_named(played), points=decimal(self._mistake.loss, places=1)
        )
        reasons = [contrast.sentence for contrast in contrasts(self._view, best, played)[:1]]
        return Sheet(
            _("Put right!") if solved else _("That’s better"),
            (gain, *reasons) if solved else (gain, *reasons, _("This one comes back another day.")),
            (*self.ending_actions(), Action("play-on", _("Play on"), self._play_on)),
        )

    def ending_actions(self) -> tuple[Action, ...]:
        if not self._upcoming:
            return self.menu_actions()
        onward = partial(self.nav.replace, self, ("puzzle", self._upcoming.id, "", ""))
        return (Action("next-puzzle", _("Next puzzle"), onward),)

    def menu_actions(self) -> tuple[Action, ...]:
        return (Action("puzzles", _("Puzzles"), lambda: self.nav.restore([("puzzles",)])),)

    def _note_try(self, is_right: bool) -> None:
        store, now = self.device.store, self.device.clock.now()
        mistake = next((each for each in mistakes_on(store) if each.id == self._mistake.id), self._mistake)
        if is_due(mistake, now):  # As it is stored now: another tab may have had today's try.
            mistake = mistake._replace(solved=is_right, seen_at=max(int(now), mistake.seen_at + 1))
            note_mistake(store, mistake)
        self._mistake = mistake

    def _show_answer(self) -> None:
        self._note_try(is_right=False)
        best = self._mistake.right[0]
        self.say(Said(marked=(best,), advice=lambda: _("The best move is {move}.").format(move=_named(best))))

    def _play_on(self) -> None:
        self._plays_on = True
        self.table.start()


def _named(move: Move) -> str:
    return _("No exchange") if move == PASS else label(card_of(move))
