"""The book of puzzles, to choose from."""

from functools import partial
from typing import TYPE_CHECKING

from alkort.coach.puzzles.progress import is_solved, next_unsolved
from alkort.coach.puzzles.puzzle import Difficulty, Puzzle, Theme, book
from alkort.storage.puzzles import Mark, marks_on
from alkort.ui import dom
from alkort.ui.coach import soon
from alkort.ui.dom import Element
from alkort.ui.panel import Panel
from alkort.words import N_, _

if TYPE_CHECKING:
    from alkort.ui.app import App

_MARKS = {Mark.SOLVED: ("✓", N_("solved")), Mark.FIRST_TRY: ("★", N_("solved at the first try"))}


def open_puzzles(app: "App") -> None:
    book()
    soon(app, partial(PuzzleList, app))


class PuzzleList:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._marks = marks_on(app.store)
        self._root = dom.template(__file__, "puzzles.html")
        self._themes = dom.find(self._root, '[name="theme"]')
        self._players = dom.find(self._root, '[name="players"]')
        for theme in Theme:
            option = dom.make("option", text=_(theme.value))
            option.value = theme.name
            self._themes.append(option)
        self._listed: list[Puzzle] = []
        self._draw()
        self._panel = Panel(_("Puzzles"), self._root)
        self._panel.listeners.on(self._root, "change", lambda _event: self._draw())
        tiles = {f"puzzle-{puzzle.id}": partial(self._begin, puzzle) for puzzle in book()}
        self._panel.actions({"next-puzzle": self._begin_next, **tiles})

    def _draw(self) -> None:
        theme, players = self._themes.value, self._players.value
        numbered = [
            (number, puzzle)
            for number, puzzle in enumerate(book(), 1)
            if theme in ("", puzzle.theme.name) and players in ("", str(puzzle.players))
        ]
        self._listed = [puzzle for _number, puzzle in numbered]
        solved, total = sum(is_solved(self._marks, puzzle) for puzzle in self._listed), len(self._listed)
        tally = _("{solved} of {total} solved").format(solved=solved, total=total)
        dom.fill(self._root, {"#puzzle-tally": tally if total else _("No puzzle fits both choices.")})
        dom.find(self._root, "progress").value = solved / max(total, 1)
        dom.find(self._root, '[data-action="next-puzzle"]').hidden = solved == total
        shelves = dom.find(self._root, ".shelves")
        shelves.replaceChildren()
        for difficulty in Difficulty:
            if tiles := [self._tile(*entry) for entry in numbered if entry[1].difficulty is difficulty]:
                grid = dom.make("div", "puzzle-grid")
                grid.append(*tiles)
                shelves.append(dom.make("h3", text=_(difficulty.value)), grid)

    def _tile(self, number: int, puzzle: Puzzle) -> Element:
        tile, name = dom.make("button", text=str(number)), _("Puzzle {number}").format(number=number)
        tile.setAttribute("data-action", f"puzzle-{puzzle.id}")
        if is_solved(self._marks, puzzle):
            sign, meaning = _MARKS[self._marks[puzzle.id]]
            tile.setAttribute("data-mark", sign)
            name = f"{name}, {_(meaning)}"
        tile.setAttribute("aria-label", name)
        return tile

    def _begin_next(self) -> None:
        if puzzle := next_unsolved(self._marks, self._listed):
            self._begin(puzzle)

    def _begin(self, puzzle: Puzzle) -> None:
        from alkort.ui.coach.puzzle_table import PuzzleActivity

        self._panel.close()
        soon(self._app, partial(self._app.play, PuzzleActivity(self._app, puzzle, self._listed)))
