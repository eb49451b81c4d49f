"""What this is, who made its parts, and how to put it in a page of one's own."""

from functools import partial

from alkort.app.shell.screen import Screen, Values
from alkort.words import _


class About(Screen):
    template = "share/about"

    def title(self) -> str:
        return _("About Alkort")

    def values(self) -> Values:
        return {"embed": partial(self.nav.open, ("embed",))}
