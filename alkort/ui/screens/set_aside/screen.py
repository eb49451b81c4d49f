"""One document that could not be read."""

from alkort.app.progress.data import SetAside
from alkort.storage.store import ASIDE
from alkort.ui.widgets.offer import Offer
from alkort.ui.widgets.panel import Panel


class SetAsideView(Panel[SetAside]):
    def build(self) -> None:
        screen = self.screen
        offer = Offer(self.listeners, screen.key.removeprefix(ASIDE), rows=5)
        self.root.insertBefore(
            offer.show(screen.text, f"alkort-{screen.key}.txt").element, self.find(".buttons")
        )
        self.actions({"restore": screen.restore, "delete": screen.delete})

    def draw(self) -> None:
        self.find('[role="alert"]').textContent = self.screen.outcome
