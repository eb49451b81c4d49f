"""What every screen has in common, and the parts that many are made of."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from alkort.app.shell.places import Place
from alkort.trick import Play

Words: TypeAlias = Callable[[], str]
"""A sentence that is worded when drawn, and so follows the language."""


class Action(NamedTuple):
    """A button. `name` becomes its `data-action`, and a keyboard shortcut of that name presses it."""

    name: str
    label: str
    run: Callable[[], object]
    enabled: bool = True


class Aside(NamedTuple):
    """A remark that may come after the rest of its sheet. Without figures, it only holds the place."""

    line: str
    figures: tuple[tuple[str, str], ...] = ()
    note: str = ""


class Sheet(NamedTuple):
    """Text and buttons. The first action is the main one."""

    title: str
    lines: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    plays: tuple[Play, ...] = ()
    aside: Aside | None = None


class Row(NamedTuple):
    """One button in a list. The figure takes the colour of `side`."""

    action: Action
    detail: str
    figure: str = ""
    side: int | None = None


class Screen:
    """The state and the behaviour of one place. The folder `alkort/ui/screens/<kind>` draws it."""

    kind = ""
    fills_page = False
    """Otherwise it is a panel, over whatever lies beneath."""
    can_return = True
    """Whether a reload or Forward brings it back, if it was opened by its place."""
    place: Place = ("passing",)
    fragment = ""
    """What follows the # in the address while it shows."""
    is_shown = False
    watcher: Callable[[], object] | None = None

    def title(self) -> str:
        return ""

    def enter(self) -> None:
        """It comes into view, for the first time or on the way back."""

    def leave(self) -> None:
        """It goes out of view, and must stop whatever it has going."""

    def on_dropped(self) -> None:
        """It has left the stack for good."""

    def on_storage(self, key: str) -> None:
        """Another tab has changed what is stored under that key."""

    def changed(self) -> None:
        if self.watcher:
            self.watcher()


class Prompt(Screen):
    """A message, a question or a menu."""

    kind = "prompt"
    can_return = False

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def title(self) -> str:
        return self.sheet.title
