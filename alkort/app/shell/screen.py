"""What every screen has in common, and the parts that many are made of."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from alkort.app.shell.routes import PASSING, Place
from alkort.steps import Answer, Steps
from alkort.table.cast import EMBLA, Character
from alkort.table.clock import Task
from alkort.table.watched import Watched
from alkort.trick import Play

if TYPE_CHECKING:
    from alkort.app.shell.device import Device
    from alkort.app.shell.navigator import Navigator

Words: TypeAlias = Callable[[], str]
"""A sentence that is worded when drawn, and so follows the language."""
Values: TypeAlias = Mapping[str, object]
"""What a template shows, by the keys in its `data-bind`. `ui/bind.py` compares them with the last."""


class Action(NamedTuple):
    """A button. `name` becomes its `data-action`, and a keyboard shortcut of that name presses it."""

    name: str
    label: str
    run: Callable[[], object]
    enabled: bool = True


class Part(NamedTuple):
    """One feature's piece of another's screen: a template under alkort/app, and its values."""

    template: str
    values: Values


class Sheet(NamedTuple):
    """Text and buttons. The first action is the main one."""

    title: str
    lines: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    plays: tuple[Play, ...] = ()
    parts: tuple[Part, ...] = ()
    """At the table, they stand between the lines and the buttons."""


class Row(NamedTuple):
    """One button in a list, for shell/row.html. The figure takes the colour of `side`."""

    action: Action
    detail: str
    figure: str = ""
    side: int | None = None


class Frame(Enum):
    PANEL = auto()
    """A dialog over whatever lies beneath."""
    PAGE = auto()
    """A dialog that takes the whole window, with the screen's `hosts` at the head of the table."""
    TABLE = auto()
    """An activity. What lies beneath it is out of view."""


class Screen(Watched):
    """The state and the behaviour of one place. It is drawn again after each `changed`."""

    template = ""
    """Its HTML file under alkort/app, such as "daily/card"."""
    frame = Frame.PANEL
    hosts: tuple[Character, ...] = (EMBLA,)
    can_return = True
    """Whether a reload or Forward brings it back, if it was opened by its place."""
    place: Place = PASSING
    fragment = ""
    """What follows the # in the address while it shows."""
    is_shown = False
    _work: tuple[Task[object], ...] = ()

    def __init__(self, device: "Device", nav: "Navigator") -> None:
        self.device = device
        self.nav = nav

    def title(self) -> str:
        return ""

    def values(self) -> Values:
        """Read from the store and the clock each time, so that none outlives its facts. Start no work."""
        return {}

    def enter(self) -> None:
        """It comes into view, for the first time or on the way back."""

    def leave(self) -> None:
        """It goes out of view, and must stop whatever it has going besides its `work`."""

    def hold(self, held: bool) -> None:
        """A panel has covered it, or uncovered it."""

    def on_dropped(self) -> None:
        """It has left the stack for good."""

    def on_storage(self, key: str) -> None:
        """Another tab has changed what is stored under that key."""
        self.changed()

    def work(self, steps: Steps[Answer], on_done: Callable[[Answer], None] = lambda _answer: None) -> None:
        """Run the steps in slices, until they end or the screen goes out of view."""

        def whole() -> Steps[None]:
            on_done((yield from steps))

        running = (task for task in self._work if not task.is_over)
        self._work = (*running, Task[object](self.device.clock, whole()))

    def stop_work(self) -> None:
        for task in self._work:
            task.cancel()
        self._work = ()


class StaticPanel(Screen):
    """Stands in the stack for a panel of the static page, which shows it by itself."""

    def __init__(self, device: "Device", nav: "Navigator", _panel_id: str) -> None:
        super().__init__(device, nav)


class Prompt(Screen):
    """A message, a question or a menu."""

    template = "shell/prompt"
    can_return = False

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def title(self) -> str:
        return self.sheet.title

    def values(self) -> Values:
        lines, actions = self.sheet.lines, self.sheet.actions
        buttons = [{"action": each, "look": "primary" if each is actions[0] else None} for each in actions]
        if lines:  # A question's answers stand side by side, with the main one last.
            return {"lines": lines, "layout": "buttons", "buttons": buttons[::-1]}
        return {"lines": lines, "layout": "stack", "buttons": buttons}
