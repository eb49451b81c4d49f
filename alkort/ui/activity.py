"""What is going on at the table screen: a match, a lesson, a puzzle."""

from collections.abc import Callable
from typing import NamedTuple

from alkort.moves import Move
from alkort.table.narration import results
from alkort.table.scene import Phase, Scene
from alkort.table.table import Table
from alkort.words import _


class Action(NamedTuple):
    """A button. `name` becomes its `data-action`, and a keyboard shortcut of that name presses it."""

    name: str
    label: str
    run: Callable[[], object]
    enabled: bool = True


class Sheet(NamedTuple):
    """Text and buttons that take the hand's place. The first action is the main one."""

    title: str
    lines: tuple[str, ...]
    actions: tuple[Action, ...]


class Activity:
    """Subclasses override what they need. After changing an answer between scenes, call `App.redraw`."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def heading(self) -> str:
        """Shown in place of the match score, if not empty."""
        return ""

    def on_scene(self, scene: Scene) -> None:
        """Called at each change, before the screen is drawn."""

    def objection(self, move: Move) -> str:
        """Why a legal move is not to be made now, if it is not. The player can then try another."""
        return ""

    def caption(self, scene: Scene) -> str:
        """A coach's words above the hand. They take the place of the status line's detail."""
        return ""

    def marked(self, scene: Scene) -> tuple[Move, ...]:
        """The moves to point at."""
        return ()

    def tools(self, scene: Scene) -> tuple[Action, ...]:
        """At most two small buttons under the hand."""
        return ()

    def sheet(self, scene: Scene) -> Sheet | None:
        if not scene.over:
            return None
        return Sheet(results.title(scene), results.account(scene), self.ending_actions(scene))

    def ending_actions(self, scene: Scene) -> tuple[Action, ...]:
        more = scene.phase is Phase.ROUND_OVER
        return (Action("continue", _("Next round"), self.table.next_round),) if more else ()

    def menu_actions(self) -> tuple[Action, ...]:
        """Added to the table's menu."""
        return ()

    def way_back(self) -> tuple[str, ...]:
        """The screen to open after a reload, and its arguments. Without one, the saved match is resumed."""
        return ()

    def close(self) -> None:
        """Called when the screen goes on to something else."""
        self.table.stop()
