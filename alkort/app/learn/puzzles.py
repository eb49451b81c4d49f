"""The book of puzzles to choose from, and one puzzle at the table."""

from functools import partial

from alkort.app.learn.mistakes import MistakesOffer, open_mistake
from alkort.app.play.activity import TableActivity
from alkort.app.play.commands import Glance
from alkort.app.play.said import Said
from alkort.app.share.embed import link_action
from alkort.app.shell import sources
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.routes import Place
from alkort.app.shell.screen import Action, Screen, Sheet, Words
from alkort.coach.puzzles import solving
from alkort.coach.puzzles.progress import next_unsolved, note_missed, note_solved
from alkort.coach.puzzles.puzzle import Puzzle, book
from alkort.coach.reasons import reason_for
from alkort.coach.scripts import scripted, seated_at
from alkort.moves import Move
from alkort.storage.puzzles import marks_on
from alkort.table.scene import Phase
from alkort.words import _
from alkort.words.cards import label


def fitting(theme: str, players: str) -> list[Puzzle]:
    """An empty choice fits every puzzle."""
    return [each for each in book() if theme in ("", each.theme.name) and players in ("", str(each.players))]


def name_of(puzzle: Puzzle) -> str:
    return _("Puzzle {number}").format(number=puzzle.number)


def quoted(given: str) -> str:
    return given[:24] + "…" * (len(given) > 24)


def open_puzzle(
    device: Device, nav: Navigator, puzzle_id: str, theme: str = "", players: str = ""
) -> Screen | Place:
    """The id is that of a puzzle in the book, or of one of the player's own mistakes."""
    if puzzle := next((each for each in book() if each.id == puzzle_id), None):
        return PuzzleActivity(device, nav, puzzle, theme, players)
    if mistake := open_mistake(device, nav, puzzle_id):
        return mistake
    device.page.notify(_("There is no puzzle “{name}”. Here are all of them.").format(name=quoted(puzzle_id)))
    return ("puzzles",)


class Puzzles(Screen):
    kind = "puzzles"

    def __init__(self, device: Device, nav: Navigator) -> None:
        self.store = device.store
        self.mistakes = MistakesOffer(device, nav, self.changed)
        self.share_link = link_action(device, nav, self.title, open="puzzles").run
        self._nav = nav
        self.choose("", "")

    def title(self) -> str:
        return _("Puzzles")

    def enter(self) -> None:
        self.mistakes.backlog.start()

    def leave(self) -> None:
        self.mistakes.backlog.stop()

    def choose(self, theme: str, players: str) -> None:
        self.theme, self.players, self.listed = theme, players, fitting(theme, players)
        self.changed()

    def begin(self, puzzle: Puzzle | None = None) -> None:
        if puzzle := puzzle or next_unsolved(marks_on(self.store), self.listed):
            self._nav.go(("puzzles",), ("puzzle", puzzle.id, self.theme, self.players))


class PuzzleActivity(TableActivity):
    def __init__(self, device: Device, nav: Navigator, puzzle: Puzzle, theme: str, players: str) -> None:
        think = scripted(partial(solving.reply, puzzle))
        super().__init__(device, nav, device.set_table(seated_at(puzzle.start), think))
        self._puzzle = puzzle
        self._theme, self._players = theme, players
        self._is_first_try = puzzle.id not in marks_on(device.store)
        self._gave_up = False

    def title(self) -> str:
        return f"{name_of(self._puzzle)} · {_(self._puzzle.difficulty.value)}"

    def on_scene(self) -> None:
        if self.scene.view.result and not self._gave_up:
            note_solved(self.device.store, self._puzzle)

    def objection(self, move: Move) -> Words | None:
        objection = partial(solving.objection, self._puzzle, self.scene.view, move)
        if not objection():
            return None
        self._note_missed()
        return lambda: objection() or ""

    def question(self) -> str:
        scene, path = self.scene, solving.path_of(self._puzzle, self.scene.view).split()
        if scene.phase is Phase.YOUR_TURN:
            return _("Right so far. Now play it out.") if path else solving.aim(scene.view)
        in_first_trick = path and path[0] in scene.trick.cards and not scene.over
        return _("Yes, {card} is the card.").format(card=label(path[0])) if in_first_trick else ""

    def tools(self) -> tuple[Action, ...]:
        return (
            Action("clues", _("Clues"), lambda: self.nav.open(Glance("clues", self.scene))),
            Action("hint", _("Answer"), self._show_answer, self.scene.phase is Phase.YOUR_TURN),
            self._link(),
        )

    def sheet(self) -> Sheet | None:
        if not self.scene.over:
            return None
        (onward,), among = self.menu_actions(), fitting(self._theme, self._players)
        if upcoming := next_unsolved(marks_on(self.device.store), among, self._puzzle):
            onward = Action("next-puzzle", _("Next puzzle"), partial(self._go_to, upcoming))
        why_not = _("Why not {card}?").format(card=label(self._puzzle.tempting))
        solved = _("Solved without a slip!") if self._is_first_try else _("Solved")
        return Sheet(
            _("That was the answer") if self._gave_up else solved,
            (solving.explanation(self._puzzle),),
            (onward, Action("what-if", why_not, self._refute), self._link()),
        )

    def menu_actions(self) -> tuple[Action, ...]:
        return (Action("puzzles", _("Puzzles"), lambda: self.nav.restore([("puzzles",)])),)

    def _link(self) -> Action:
        return link_action(self.device, self.nav, partial(name_of, self._puzzle), puzzle=self._puzzle.id)

    def _go_to(self, puzzle: Puzzle) -> None:
        self.nav.replace(self, ("puzzle", puzzle.id, self._theme, self._players))

    def _note_missed(self) -> None:
        self._is_first_try = False
        note_missed(self.device.store, self._puzzle)

    def _show_answer(self) -> None:
        view = self.scene.view
        answer = solving.key_card(self._puzzle, view)
        if solving.path_of(self._puzzle, view) in self._puzzle.choices:
            self._gave_up = True
            self._note_missed()
        self.say(Said(marked=(answer,), advice=lambda: reason_for(view, answer).sentence))

    def _refute(self) -> None:
        start = self._puzzle.start
        seated = seated_at(start.after_all(self._puzzle.refutation.split()))
        self.nav.open(("replay", sources.own(seated), len(start.moves) + 1))
