"""The stack of screens over the menu."""

from collections.abc import Callable, Sequence
from functools import partial

from alkort.app.shell.app import App
from alkort.app.shell.opening import screen_at
from alkort.app.shell.routes import ROUTES, Place
from alkort.app.shell.screen import Action, Frame, Prompt, Screen, Sheet
from alkort.steps import Steps
from alkort.table.clock import Task
from alkort.table.watched import Watched
from alkort.words import _


class Navigator(Watched):
    """It has `changed` whenever the stack has."""

    def __init__(self, app: App) -> None:
        self.stack: list[Screen] = []
        self.app = app
        self._journey: Steps[None] | None = None
        self._coming: Sequence[Place | Screen] = ()

    @property
    def shown(self) -> list[Screen]:
        """The last table, if there is one, and the dialogs over it."""
        tables = (at for at, screen in enumerate(self.stack) if screen.frame is Frame.TABLE)
        return self.stack[max(tables, default=0) :]

    @property
    def is_on_its_way(self) -> bool:
        """Whether a screen has been asked for, and has yet to come."""
        return self._journey is not None

    def is_bound_for(self, route: str) -> bool:
        last = self._coming[-1] if self.is_on_its_way else None
        return isinstance(last, tuple) and last[:1] == (route,)

    def open(self, screen: Place | Screen) -> None:
        self._travel(self.stack, [screen])

    def replace(self, old: Screen, new: Place | Screen) -> None:
        self._travel(self._beneath(old), [new])

    def close(self, screen: Screen) -> None:
        """Close it, and whatever lies over it."""
        self._travel(self._beneath(screen), [])

    def go(self, *places: Place) -> None:
        """Make these the whole stack, and begin the last afresh. With none, that leaves the menu."""
        kept = self._standing(places[:-1])
        self._travel(kept, places[len(kept) :])

    def restore(self, places: Sequence[Place]) -> None:
        """Follow the browser's history. Screens that are still in the stack stay as they were."""
        kept = self._standing(places)
        self._travel(kept, places[len(kept) :])

    def halt(self) -> None:
        """Stop all that is going on, and stay."""
        self._journey = None
        self.app.judging.stop()
        for screen in self.shown:
            _hide(screen)

    def ask(self, title: str, question: str, yes: str, on_yes: Callable[[], object]) -> None:
        answers = Action("confirm", yes, on_yes), Action("cancel", _("Cancel"), lambda: None)
        self.prompt(Sheet(title, (question,), answers))

    def prompt(self, sheet: Sheet) -> None:
        """Open a panel that any of its buttons closes first."""

        def answer(action: Action) -> None:
            self.close(prompt)
            action.run()

        actions = tuple(action._replace(run=partial(answer, action)) for action in sheet.actions)
        self.open(prompt := Prompt(self.app, sheet._replace(actions=actions)))

    def _beneath(self, screen: Screen) -> list[Screen]:
        return self.stack[: self.stack.index(screen)] if screen in self.stack else self.stack

    def _standing(self, places: Sequence[Place]) -> list[Screen]:
        pairs = list(zip(self.stack, places, strict=False))
        same = next((at for at, (screen, place) in enumerate(pairs) if screen.place != place), len(pairs))
        return self.stack[:same]

    def _travel(self, kept: list[Screen], coming: Sequence[Place | Screen]) -> None:
        """A later journey takes the place of one that is still on its way."""
        journey = self._journey = self._building(stack := list(kept), coming)
        self._coming = coming

        def while_wanted() -> Steps[None]:
            while self._journey is journey and next(journey, True) is None:
                yield
            if self._journey is journey:
                self._arrive(stack)

        set_out = partial(Task, self.app.clock, while_wanted())
        if not coming:
            self._arrive(kept)
        elif all(map(_is_early, coming)):
            set_out()
        else:
            self.app.page.when_whole(set_out)

    def _building(self, stack: list[Screen], coming: Sequence[Place | Screen]) -> Steps[None]:
        for each in coming:
            screen = each if isinstance(each, Screen) else (yield from screen_at(self.app, each))
            if screen is None:
                break
            stack.append(screen)
            yield
            self.app.page.load_view(screen)
            yield

    def _arrive(self, stack: list[Screen]) -> None:
        self._journey = None
        dropped = [screen for screen in self.stack if screen not in stack]
        before, self.stack = self.shown, stack
        for screen in reversed(before):
            if screen.is_shown and screen not in self.shown:
                _hide(screen)
        for screen in dropped:
            screen.on_dropped()
        for screen in self.shown:
            if not screen.is_shown and screen in self.shown:  # One that enters may send the player on.
                screen.is_shown = True
                screen.enter()
        self.changed()


def _hide(screen: Screen) -> None:
    screen.is_shown = False
    screen.stop_work()
    screen.leave()


def _is_early(coming: Place | Screen) -> bool:
    return isinstance(coming, Screen) or any(
        coming[:1] == (name,) and ROUTES[name].is_early for name in ROUTES
    )
