"""One puzzle at the table."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from alkort.coach.puzzles import solving
from alkort.coach.puzzles.progress import next_unsolved, note_missed, note_solved
from alkort.coach.puzzles.puzzle import Puzzle, book
from alkort.coach.reasons import reason_for
from alkort.coach.scripts import scripted, seated_at
from alkort.moves import Move
from alkort.rules import side_of
from alkort.storage.puzzles import marks_on
from alkort.table.narration.names import seat_name
from alkort.table.scene import Phase, Scene
from alkort.table.table import Table
from alkort.ui import dom
from alkort.ui.activity import Action, Activity, Sheet
from alkort.ui.cards import chip_element
from alkort.ui.panel import Panel
from alkort.words import _
from alkort.words.cards import label

if TYPE_CHECKING:
    from alkort.ui.app import App


class PuzzleActivity(Activity):
    def __init__(self, app: "App", puzzle: Puzzle, among: Sequence[Puzzle]) -> None:
        """Next puzzle goes on through `among`."""
        think = scripted(partial(solving.reply, puzzle))
        super().__init__(Table(seated_at(puzzle.start), app.clock, think=think))
        self._app = app
        self._puzzle = puzzle
        self._among = among
        self._answer: Move | None = None
        self._missed = self._gave_up = False

    def heading(self) -> str:
        name = _("Puzzle {number}").format(number=book().index(self._puzzle) + 1)
        return f"{name} · {_(self._puzzle.difficulty.value)}"

    def on_scene(self, scene: Scene) -> None:
        self._answer = None
        if scene.view.result and not self._gave_up:
            note_solved(self._app.store, self._puzzle)

    def objection(self, move: Move) -> str:
        objection = solving.objection(self._puzzle, self.table.scene.view, move)
        if objection:
            self._note_missed()
        return objection or ""

    def caption(self, scene: Scene) -> str:
        path = solving.path_of(self._puzzle, scene.view).split()
        if self._answer:
            return reason_for(scene.view, self._answer).sentence
        if scene.phase is Phase.YOUR_TURN:
            return _("Right so far. Now play it out.") if path else solving.aim(scene.view)
        in_first_trick = path and path[0] in scene.trick.cards and not scene.over
        return _("Yes, {card} is the card.").format(card=label(path[0])) if in_first_trick else ""

    def marked(self, scene: Scene) -> tuple[Move, ...]:
        return (self._answer,) if self._answer else ()

    def tools(self, scene: Scene) -> tuple[Action, ...]:
        return (
            Action("clues", _("Clues"), partial(_open_clues, scene)),
            Action("hint", _("Answer"), self._show_answer, scene.phase is Phase.YOUR_TURN),
        )

    def sheet(self, scene: Scene) -> Sheet | None:
        if not scene.over:
            return None
        upcoming = next_unsolved(marks_on(self._app.store), self._among, self._puzzle)
        onward = upcoming and Action("next-puzzle", _("Next puzzle"), partial(self._go_to, upcoming))
        why_not = _("Why not {card}?").format(card=label(self._puzzle.tempting))
        solved = _("Solved") if self._missed else _("Solved without a slip!")
        return Sheet(
            _("That was the answer") if self._gave_up else solved,
            (solving.explanation(self._puzzle),),
            (onward or self._to_list(), Action("what-if", why_not, self._refute)),
        )

    def menu_actions(self) -> tuple[Action, ...]:
        return (self._to_list(),)

    def way_back(self) -> tuple[str, ...]:
        return ("puzzles",)

    def _go_to(self, puzzle: Puzzle) -> None:
        self._app.play(PuzzleActivity(self._app, puzzle, self._among))

    def _to_list(self) -> Action:
        return Action("puzzles", _("Puzzles"), partial(self._app.open, "puzzles"))

    def _note_missed(self) -> None:
        self._missed = True
        note_missed(self._app.store, self._puzzle)

    def _show_answer(self) -> None:
        self._answer = solving.key_card(self._puzzle, self.table.scene.view)
        if solving.path_of(self._puzzle, self.table.scene.view) in self._puzzle.choices:
            self._gave_up = True
            self._note_missed()
        self._app.redraw()

    def _refute(self) -> None:
        from alkort.ui.coach.review import open_replay

        start = self._puzzle.start
        seated = seated_at(start.after_all(self._puzzle.refutation.split()))
        open_replay(self._app, seated, len(start.moves) + 1)


def _open_clues(scene: Scene) -> None:
    """The solver saw neither the showing nor the earlier tricks, so this sums up what they tell."""
    view, clues = scene.view, []
    for seat in view.rules.clockwise_from(view.seat)[1:]:
        clue, chips = dom.make("div", "clue"), dom.make("span", "chips")
        clue.dataset.side = side_of(seat)
        chips.append(*map(chip_element, solving.candidates(view, seat)))
        name = dom.make("h3", text=seat_name(scene.players, seat))
        clue.append(name, dom.make("p", "note", solving.clue(view, seat)), chips)
        clues.append(clue)
    Panel(_("Who can hold what"), *clues)
