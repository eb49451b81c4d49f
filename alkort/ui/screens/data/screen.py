"""Export and import of everything stored, and what has been set aside."""

from alkort.app.progress.data import YourData
from alkort.ui.widgets.intake import IntakeForm
from alkort.ui.widgets.offer import Offer
from alkort.ui.widgets.panel import Panel
from alkort.ui.widgets.rows import Rows
from alkort.ui.widgets.storage_note import storage_note
from alkort.words import _


class DataView(Panel[YourData]):
    def build(self) -> None:
        self._offer = Offer(self.listeners, _("The export, as text"), rows=2, is_main=True)
        self._form = IntakeForm(self.screen, self.listeners, _("Import"), rows=2)
        self._rows = Rows(self.find(".rows"), self.listeners)
        self.find("p").after(storage_note(self.screen.store.lasts, self.listeners))
        self.find('[data-part="export"]').append(self._offer.element)
        self.find('[data-part="import"]').append(self._form.element)

    def draw(self) -> None:
        self._offer.show(self.screen.export(), self.screen.file_name)
        self._rows.draw(set_aside := self.screen.set_aside())
        self.find('[data-part="aside"]').hidden = not set_aside
        self._form.draw()
