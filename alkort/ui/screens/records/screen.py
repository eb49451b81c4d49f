"""The form that opens a record."""

from alkort.app.progress.records import Records
from alkort.ui.widgets.intake import IntakeForm
from alkort.ui.widgets.panel import Panel
from alkort.words import _


class RecordsView(Panel[Records]):
    def build(self) -> None:
        self._form = IntakeForm(self.screen, self.listeners, _("Open"), rows=6)
        self.root.append(self._form.element)

    def draw(self) -> None:
        self._form.draw()
