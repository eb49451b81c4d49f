"""The book of puzzles to choose from, and one puzzle at the table."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby

from alkort.app.learn.decisions import mistakes_line, next_mistake, open_mistake
from alkort.app.learn.exercise import Exercise, not_found
from alkort.app.play.activity import TableActivity
from alkort.app.share.embed import link_action
from alkort.app.shell import sources
from alkort.app.shell.app import App
from alkort.app.shell.routes import Place
from alkort.app.shell.screen import Action, Frame, Screen, Sheet, Values
from alkort.coach.puzzles import solving
from alkort.coach.puzzles.progress import is_solved, next_unsolved, note_missed, note_solved
from alkort.coach.puzzles.puzzle import SOLVER, Puzzle, Theme, book
from alkort.coach.scripts import scripted, seated_at
from alkort.moves import Move
from alkort.storage.progress import PUZZLES, Mark
from alkort.table.cast import OPPONENTS
from alkort.table.scene import Phase
from alkort.words import N_, _
from alkort.words.cards import label
from alkort.words.levels import table_sizes

_MARKS = {Mark.SOLVED: ("✓", N_("solved")), Mark.FIRST_TRY: ("★", N_("solved at the first try"))}


def open_puzzle(app: App, puzzle_id: str, theme: str = "", players: str = "") -> Screen | Place:
    """The id is that of a puzzle in the book, or of one of the player's own mistakes."""
    if puzzle := next((each for each in book() if each.id == puzzle_id), None):
        return PuzzleExercise(app, puzzle, theme, players)
    if mistake := open_mistake(app, puzzle_id):
        return mistake
    app.page.notify(not_found(_("There is no puzzle “{name}”. Here are all of them."), puzzle_id))
    return ("puzzles",)


def _fitting(theme: str, players: str) -> list[Puzzle]:
    """An empty choice fits every puzzle."""
    return [each for each in book() if theme in ("", each.theme.name) and players in ("", str(each.players))]


def _name_of(puzzle: Puzzle) -> str:
    return _("Puzzle {number}").format(number=puzzle.number)


class PuzzleList(Screen):
    name = N_("Puzzles")
    template = "learn/puzzles"
    frame = Frame.PAGE
    hosts = OPPONENTS["expert"]
    picked: Mapping[str, str] = {"theme": "", "players": ""}

    def values(self) -> Values:
        listed, marks = _fitting(**self.picked), self.app.store.held(PUZZLES)
        solved = sum(is_solved(marks, puzzle) for puzzle in listed)
        tally = _("{solved} of {total} solved") if listed else _("No puzzle fits both choices.")
        upcoming, mistake = next_unsolved(marks, listed), next_mistake(self.app)
        themes = {"": _("All topics")} | {theme.name: _(theme.value) for theme in Theme}
        return {
            "upcoming": upcoming and self._preview(upcoming),
            "mistakes": mistakes_line(self.app),
            "try_mistake": mistake and partial(self._begin, mistake.id),
            "pickers": [
                self.picker("theme", _("Topic"), themes),
                self.picker("players", _("Players"), {"": _("Two or four"), **table_sizes()}),
            ],
            "tally": tally.format(solved=solved, total=len(listed)),
            "shelves": [
                {
                    "difficulty": _(difficulty.value),
                    "tiles": [self._tile(one, marks.get(one.id)) for one in alike],
                }
                for difficulty, alike in groupby(listed, lambda puzzle: puzzle.difficulty)
            ],
            "link": link_action(self.app, self.title, open="puzzles"),
        }

    def _preview(self, puzzle: Puzzle) -> Values:
        view, invitation = puzzle.start.view(SOLVER), _("Solve puzzle {number}").format(number=puzzle.number)
        middle = (len(view.hand) - 1) / 2
        return {
            "hand": [{"card": card, "step": place - middle} for place, card in enumerate(view.hand)],
            "aim": solving.aim(view),
            "begin": Action("next-puzzle", invitation, partial(self._begin, puzzle.id)),
        }

    def _tile(self, puzzle: Puzzle, mark: Mark | None) -> Values:
        sign, name = None, _name_of(puzzle)
        if mark:
            sign, name = _MARKS[mark][0], f"{name}, {_(_MARKS[mark][1])}"
        begin = Action(f"puzzle-{puzzle.id}", name, partial(self._begin, puzzle.id))
        return {"number": puzzle.number, "sign": sign, "begin": begin}

    def _begin(self, puzzle_id: str) -> None:
        self.nav.go(("puzzles",), ("puzzle", puzzle_id, *self.picked.values()))


class PuzzleExercise(Exercise, TableActivity):
    def __init__(self, app: App, puzzle: Puzzle, theme: str, players: str) -> None:
        think = scripted(partial(solving.reply, puzzle))
        super().__init__(app, app.set_table(seated_at(puzzle.start), think))
        self._puzzle = puzzle
        self._filters = theme, players
        self._is_first_try = puzzle.id not in app.store.held(PUZZLES)
        self._gave_up = False

    def title(self) -> str:
        return f"{_name_of(self._puzzle)} · {_(self._puzzle.difficulty.value)}"

    def on_scene(self) -> None:
        if self.scene.view.result and not self._gave_up:
            note_solved(self.app.store, self._puzzle)

    def why_not(self, move: Move) -> str:
        return solving.objection(self._puzzle, self.scene.view, move) or ""

    def on_slip(self) -> None:
        self._is_first_try = False
        note_missed(self.app.store, self._puzzle)

    def question(self) -> str:
        scene, path = self.scene, solving.path_of(self._puzzle, self.scene.view).split()
        if scene.phase is Phase.YOUR_TURN:
            return _("Right so far. Now play it out.") if path else solving.aim(scene.view)
        in_first_trick = path and path[0] in scene.trick.cards and not scene.over
        return _("Yes, {card} is the card.").format(card=label(path[0])) if in_first_trick else ""

    def tools(self) -> tuple[Action, ...]:
        answer = Action("hint", _("Answer"), self._give_up, self.scene.phase is Phase.YOUR_TURN)
        return self.clues(), answer, self._link()

    def sheet(self) -> Sheet | None:
        if not self.scene.over:
            return None
        onward = self.puzzle_list()
        if upcoming := next_unsolved(self.app.store.held(PUZZLES), _fitting(*self._filters), self._puzzle):
            onward = self.onward("next-puzzle", _("Next puzzle"), "puzzle", upcoming.id, *self._filters)
        why_not = _("Why not {card}?").format(card=label(self._puzzle.tempting))
        solved = _("Solved without a slip!") if self._is_first_try else _("Solved")
        return Sheet(
            _("That was the answer") if self._gave_up else solved,
            (solving.explanation(self._puzzle),),
            (onward, Action("what-if", why_not, self._refute), self._link()),
        )

    def menu_actions(self) -> tuple[Action, ...]:
        return (self.puzzle_list(),)

    def _link(self) -> Action:
        return link_action(self.app, partial(_name_of, self._puzzle), puzzle=self._puzzle.id)

    def _give_up(self) -> None:
        if solving.path_of(self._puzzle, self.scene.view) in self._puzzle.choices:
            self._gave_up = True
            self.on_slip()
        self.show_answer(solving.key_card(self._puzzle, self.scene.view))

    def _refute(self) -> None:
        start = self._puzzle.start
        seated = seated_at(start.after_all(self._puzzle.refutation.split()))
        self.nav.open(("replay", sources.own(seated), len(start.moves) + 1))
