"""The options for an embed, a preview, and the code to copy."""

from pyscript import window

from alkort.app.share.embed import Embedding
from alkort.storage.settings import PREVIEW_NAME
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Event
from alkort.ui.widgets.offer import Offer
from alkort.ui.widgets.panel import Panel
from alkort.words import LANGUAGES, _
from alkort.words.levels import LEVEL_NAMES


class EmbedView(Panel[Embedding]):
    def build(self) -> None:
        levels = {level: _(name) for level, name in LEVEL_NAMES.items()}
        for name, labels in (("level", levels), ("lang", LANGUAGES)):
            self.find(f'[name="{name}"]').append(
                *(window.Option.new(text, key) for key, text in labels.items())
            )
        self._frame = Offer(self.listeners, _("HTML for the frame"), is_main=True)
        self._picture = Offer(self.listeners, _("HTML for the picture link"))
        self.find('[data-part="frame"]').append(self._frame.element)
        self.find('[data-part="picture"]').append(self._picture.element)
        self.find(".local").hidden = not self.screen.is_local
        self.find(".sample").setAttribute("href", self.screen.sample)
        self.dialog.classList.add("wide")
        self.listeners.on(self.find(".stack"), "change", self._on_change)

    def draw(self) -> None:
        for name, value in self.screen.options.items():
            field = self.find(f'[name="{name}"]')
            field.value, field.checked = value, value == "1"
        for offer, code in zip((self._frame, self._picture), self.screen.code(), strict=True):
            offer.show(code)
        # A new frame each time, since sending the old one elsewhere would add to the history.
        frame = dom.make("iframe")
        attributes = {"name": PREVIEW_NAME, "title": _("Preview"), "inert": "", "src": self.screen.preview()}
        for name, value in attributes.items():
            frame.setAttribute(name, value)
        self.find(".window").replaceChildren(frame)

    def _on_change(self, event: Event) -> None:
        field = event.target
        self.screen.choose(
            field.name, str(int(field.checked)) if field.matches("[type=checkbox]") else field.value
        )
