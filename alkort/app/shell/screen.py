"""What every screen has in common, and the parts that many are made of."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from alkort.app.shell.routes import PASSING, Place
from alkort.steps import Answer, Steps
from alkort.table.cast import EMBLA, Character
from alkort.table.clock import Task
from alkort.table.watched import Watched
from alkort.trick import Play
from alkort.words import _

if TYPE_CHECKING:
    from alkort.app.shell.app import App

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
    detail: str = ""
    figure: str = ""
    side: int | None = None
    look: str | None = None


class Tile(NamedTuple):
    """A large figure under its name, for shell/tile.html."""

    name: str
    figure: object
    note: str = ""
    side: int = 0


class Frame(Enum):
    PANEL = auto()
    """A dialog over whatever lies beneath."""
    PAGE = auto()
    """A dialog that takes the whole window, with the screen's `hosts` at the head of the table."""
    TABLE = auto()
    """An activity. What lies beneath it is out of view."""


class Screen(Watched):
    """The state and the behaviour of one place. It is drawn again after each `changed`."""

    name = ""
    """Its title, marked with `N_`."""
    template = ""
    """Its HTML file under alkort/app, such as "daily/daily"."""
    frame = Frame.PANEL
    hosts: tuple[Character, ...] = (EMBLA,)
    can_return = True
    """Whether a reload or Forward brings it back, if it was opened by its place."""
    place: Place = PASSING
    fragment = ""
    """What follows the # in the address while it shows."""
    is_shown = False
    picked: Mapping[str, str] = {}
    """What the player has picked on it, by name."""
    _work: tuple[Task[Any], ...] = ()

    def __init__(self, app: "App") -> None:
        self.app = app
        self.nav = app.nav

    def title(self) -> str:
        return self.name and _(self.name)

    def values(self) -> Values:
        """Read from the store and the clock each time, so that none outlives its facts. Start no work."""
        return {}

    def picker(self, name: str, label: str, options: Mapping[Any, object], chosen: object = None) -> Values:
        """A list to pick from, for shell/picker.html. `options` maps each value to its words."""
        return {
            "name": name,
            "label": label,
            "options": options,
            "chosen": self.picked.get(name, "") if chosen is None else chosen,
            "pick": partial(self.pick, name),
        }

    def pick(self, name: str, value: str) -> None:
        self.picked = {**self.picked, name: value}
        self.changed()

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
        running = (task for task in self._work if not task.is_over)
        self._work = (*running, Task(self.app.clock, steps, on_done))

    def stop_work(self) -> None:
        for task in self._work:
            task.cancel()
        self._work = ()


class Panel(Screen):
    """A dialog that keeps nothing of its own. Without a template, `name` is the id of a static one."""

    def __init__(
        self, app: "App", name: str, template: str = "", values: Callable[[], Values] = dict
    ) -> None:
        super().__init__(app)
        self.name, self.template, self._values = name, template, values

    def values(self) -> Values:
        return self._values()


class Prompt(Screen):
    """A message, a question or a menu."""

    template = "shell/prompt"
    can_return = False

    def __init__(self, app: "App", sheet: Sheet) -> None:
        super().__init__(app)
        self.sheet = sheet

    def title(self) -> str:
        return self.sheet.title

    def values(self) -> Values:
        lines, actions = self.sheet.lines, self.sheet.actions
        buttons = [{"action": each, "look": "primary" if each is actions[0] else None} for each in actions]
        if lines:  # A question's answers stand side by side, with the main one last.
            return {"lines": lines, "layout": "buttons", "buttons": buttons[::-1]}
        return {"lines": lines, "layout": "stack", "buttons": buttons}
