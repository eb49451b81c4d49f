"""One puzzle at the table."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from alkort.coach.puzzles import solving
from alkort.coach.puzzles.progress import marks_on, next_unsolved, note_missed, note_solved
from alkort.coach.puzzles.puzzle import Puzzle, book
from alkort.coach.reasons import reason_for
from alkort.coach.scripts import scripted, sitting_at
from alkort.moves import Move
from alkort.table.scene import Phase, Scene
from alkort.table.table import Table
from alkort.ui.activity import Action, Activity, Sheet
from alkort.words import _
from alkort.words.cards import label

if TYPE_CHECKING:
    from alkort.ui.app import App


class PuzzleActivity(Activity):
    def __init__(self, app: "App", puzzle: Puzzle, among: Sequence[Puzzle]) -> None:
        """Next puzzle goes on through `among`."""
        think = scripted(partial(solving.reply, puzzle))
        super().__init__(Table(sitting_at(puzzle.start), app.clock, think=think))
        self._app = app
        self._puzzle = puzzle
        self._among = among
        self._answer: Move | None = None
        self._missed = False

    def heading(self) -> str:
        name = _("Puzzle {number}").format(number=book().index(self._puzzle) + 1)
        return f"{name} · {_(self._puzzle.difficulty.value)}"

    def on_scene(self, scene: Scene) -> None:
        self._answer = None
        if scene.view.result:
            note_solved(self._app.shelf, self._puzzle)

    def objection(self, move: Move) -> str:
        objection = solving.objection(self._puzzle, self.table.scene.view, move)
        if objection:
            self._note_missed()
        return objection or ""

    def caption(self, scene: Scene) -> str:
        if scene.phase is not Phase.YOUR_TURN:
            return ""
        if self._answer:
            return reason_for(scene.view, self._answer).sentence
        begun = solving.path_of(self._puzzle, scene.view)
        return _("Right so far. Now play it out.") if begun else solving.aim(scene.view)

    def marked(self, scene: Scene) -> tuple[Move, ...]:
        return (self._answer,) if self._answer else ()

    def tools(self, scene: Scene) -> tuple[Action, ...]:
        return self._to_list(), Action("hint", _("Answer"), self._show_answer, scene.phase is Phase.YOUR_TURN)

    def sheet(self, scene: Scene) -> Sheet | None:
        if not scene.over:
            return None
        app, tempting = self._app, self._puzzle.refutation.split()[0]
        actions = [
            self._to_list(),
            Action("what-if", _("Why not {card}?").format(card=label(tempting)), self._refute),
        ]
        if upcoming := next_unsolved(marks_on(app.shelf), self._among, self._puzzle):
            actions.insert(0, Action("next-puzzle", _("Next puzzle"), partial(self._go_to, upcoming)))
        title = _("Solved") if self._missed else _("Solved without a slip!")
        return Sheet(title, (" ".join(solving.explanation(self._puzzle)),), tuple(actions))

    def _go_to(self, puzzle: Puzzle) -> None:
        self._app.play(PuzzleActivity(self._app, puzzle, self._among))

    def _to_list(self) -> Action:
        return Action("puzzles", _("Puzzles"), partial(self._app.open, "puzzles"))

    def _note_missed(self) -> None:
        self._missed = True
        note_missed(self._app.shelf, self._puzzle)

    def _show_answer(self) -> None:
        self._answer = solving.key_card(self._puzzle, self.table.scene.view)
        if solving.path_of(self._puzzle, self.table.scene.view) in self._puzzle.choices:
            self._note_missed()
        self._app.redraw()

    def _refute(self) -> None:
        from alkort.ui.coach.review import open_replay

        start = self._puzzle.start
        sitting = sitting_at(start.after_all(self._puzzle.refutation.split()))
        open_replay(self._app, sitting, len(start.moves) + 1)
