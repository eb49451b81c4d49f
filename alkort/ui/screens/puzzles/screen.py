"""The book of puzzles, to choose from."""

from functools import partial

from alkort.app.learn.puzzles import Puzzles, name_of
from alkort.coach.puzzles.progress import is_solved, next_unsolved
from alkort.coach.puzzles.puzzle import SOLVER, Difficulty, Puzzle, Theme, book
from alkort.coach.puzzles.solving import aim
from alkort.rules import PLAYER_COUNTS
from alkort.storage.puzzles import Mark, marks_on
from alkort.table.cast import OPPONENTS
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element, Event
from alkort.ui.widgets.cards import card_element
from alkort.ui.widgets.mistakes import MistakesWidget
from alkort.ui.widgets.panel import Page
from alkort.words import N_, _
from alkort.words.levels import player_count

_MARKS = {Mark.SOLVED: ("✓", N_("solved")), Mark.FIRST_TRY: ("★", N_("solved at the first try"))}


class PuzzlesView(Page[Puzzles]):
    hosts = OPPONENTS["expert"]

    def build(self) -> None:
        screen = self.screen
        themes = {"": _("All topics")} | {theme.name: _(theme.value) for theme in Theme}
        counts = {"": _("Two or four")} | {str(count): player_count(count) for count in PLAYER_COUNTS}
        self._add_filter("theme", themes, screen.theme)
        self._add_filter("players", counts, screen.players)
        self.listeners.on(self.root, "change", self._on_filter)
        tiles = {f"puzzle-{puzzle.id}": partial(screen.begin, puzzle) for puzzle in book()}
        self.actions({"next-puzzle": screen.begin, "link": screen.share_link, **tiles})
        self._mistakes = MistakesWidget(screen.mistakes, self.listeners)
        self.find(".own-mistakes").replaceWith(self._mistakes.element)

    def _add_filter(self, name: str, labels: dict[str, str], chosen: str) -> None:
        for value, text in labels.items():
            self.find(f'[data-filter="{name}"]').append(pill := dom.stamp(self.root, "filter"))
            dom.fill(pill, {"span": text})
            for attribute in ("name", name), ("value", value), ("checked", value == chosen):
                dom.set_attribute(dom.find(pill, "input"), *attribute)

    def _on_filter(self, _event: Event) -> None:
        self.screen.choose(*(chosen.value for chosen in dom.find_all(self.root, ":checked")))

    def _draw_upcoming(self, puzzle: Puzzle) -> None:
        view = puzzle.start.view(SOLVER)
        self.find(".fan").replaceChildren(*(cards := list(map(card_element, view.hand))))
        for place, card in enumerate(cards):
            card.style.setProperty("--step", str(place - (len(cards) - 1) / 2))
        dom.fill(
            self.root, {"h3": aim(view), ".lead": _("Solve puzzle {number}").format(number=puzzle.number)}
        )

    def draw(self) -> None:
        self._mistakes.draw()
        listed, marks = self.screen.listed, marks_on(self.screen.store)
        solved = sum(is_solved(marks, puzzle) for puzzle in listed)
        tally = _("{solved} of {total} solved").format(solved=solved, total=len(listed))
        dom.fill(self.root, {"#puzzle-tally": tally if listed else _("No puzzle fits both choices.")})
        upcoming = next_unsolved(marks, listed)
        self.find(".upcoming").hidden = not upcoming
        if upcoming:
            self._draw_upcoming(upcoming)
        groups = []
        for difficulty in Difficulty:
            if tiles := [_tile(each, marks.get(each.id)) for each in listed if each.difficulty is difficulty]:
                groups += [dom.make("h3", "", _(difficulty.value)), dom.make("div", "puzzle-grid", *tiles)]
        self.find(".shelves").replaceChildren(*groups)


def _tile(puzzle: Puzzle, mark: Mark | None) -> Element:
    tile, name = dom.make("button", "", str(puzzle.number)), name_of(puzzle)
    tile.setAttribute("data-action", f"puzzle-{puzzle.id}")
    if mark:
        sign, meaning = _MARKS[mark]
        tile.setAttribute("data-mark", sign)
        name = f"{name}, {_(meaning)}"
    tile.setAttribute("aria-label", name)
    return tile
