"""The book of puzzles, to choose from."""

from functools import partial

from pyscript import window

from alkort.app.puzzles import Puzzles, name_of
from alkort.coach.puzzles.progress import is_solved
from alkort.coach.puzzles.puzzle import Difficulty, Puzzle, Theme, book
from alkort.storage.puzzles import Mark, marks_on
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.widgets.mistakes import MistakesWidget
from alkort.ui.widgets.panel import Panel
from alkort.words import N_, _

_MARKS = {Mark.SOLVED: ("✓", N_("solved")), Mark.FIRST_TRY: ("★", N_("solved at the first try"))}


class PuzzlesView(Panel[Puzzles]):
    def build(self) -> None:
        screen, themes, players = self.screen, self.find('[name="theme"]'), self.find('[name="players"]')
        themes.append(*(window.Option.new(_(theme.value), theme.name) for theme in Theme))
        themes.value, players.value = screen.theme, screen.players
        self.listeners.on(self.root, "change", lambda _event: screen.choose(themes.value, players.value))
        tiles = {f"puzzle-{puzzle.id}": partial(screen.begin, puzzle) for puzzle in book()}
        self.actions({"next-puzzle": screen.begin, "link": screen.share_link, **tiles})
        self._mistakes = MistakesWidget(screen.mistakes, self.listeners)
        self.find(".own-mistakes").replaceWith(self._mistakes.element)

    def draw(self) -> None:
        self._mistakes.draw()
        listed, marks = self.screen.listed, marks_on(self.screen.store)
        solved = sum(is_solved(marks, puzzle) for puzzle in listed)
        tally = _("{solved} of {total} solved").format(solved=solved, total=len(listed))
        dom.fill(self.root, {"#puzzle-tally": tally if listed else _("No puzzle fits both choices.")})
        self.find("progress").setAttribute("value", solved / max(len(listed), 1))
        dom.find_action(self.root, "next-puzzle").hidden = solved == len(listed)
        groups = []
        for difficulty in Difficulty:
            if tiles := [_tile(each, marks.get(each.id)) for each in listed if each.difficulty is difficulty]:
                groups += [dom.make("h3", "", _(difficulty.value)), dom.make("div", "puzzle-grid", *tiles)]
        self.find(".shelves").replaceChildren(*groups)


def _tile(puzzle: Puzzle, mark: Mark | None) -> Element:
    tile, name = dom.make("button", "", str(book().index(puzzle) + 1)), name_of(puzzle)
    tile.setAttribute("data-action", f"puzzle-{puzzle.id}")
    if mark:
        sign, meaning = _MARKS[mark]
        tile.setAttribute("data-mark", sign)
        name = f"{name}, {_(meaning)}"
    tile.setAttribute("aria-label", name)
    return tile
