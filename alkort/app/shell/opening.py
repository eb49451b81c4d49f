"""From a place to its screen, by way of its route."""

from collections.abc import Generator
from importlib import import_module

from alkort.app.shell.app import App
from alkort.app.shell.routes import ROUTES, Place, place_of_link
from alkort.app.shell.screen import Screen
from alkort.steps import Steps


def screen_at(app: App, place: Place) -> Steps[Screen | None]:
    """A place may come back from storage, so its shape is checked here. One that fits no route gives None."""
    route = ROUTES.get(str(place[0])) if place else None
    if not route or not route.takes(place[1:]):
        return None
    if route.fragments and (meant := place_of_link(str(place[1]))) and meant != place:
        return (yield from screen_at(app, meant))
    arguments: list[object] = [*place[1:]]
    if route.reads_match:
        from alkort.app.shell import sources

        yield
        if not (link := (yield from sources.read(app, str(place[1])))):
            return None
        arguments.insert(1, link)
    module, name = route.opener.split(":")
    opener = getattr(import_module(f"alkort.app.{module}"), name)
    yield
    opened: Screen | Place | Steps[Screen | Place | None] | None = opener(app, *arguments)
    if isinstance(opened, Generator):
        opened = yield from opened
    if isinstance(opened, tuple):
        return (yield from screen_at(app, opened))
    if opened and opened.can_return:
        opened.place = place
    return opened
