"""The player's deals beside the original's."""

from functools import partial

from alkort.app.daily.same_cards import Comparison
from alkort.steps import Steps
from alkort.table.clock import Task
from alkort.ui.browser import dom
from alkort.ui.browser.clock import CLOCK
from alkort.ui.widgets.panel import Panel
from alkort.words import _
from alkort.words.play import signed


class ComparisonView(Panel[Comparison]):
    def build(self) -> None:
        screen = self.screen
        totals = {".yours": signed(screen.total.yours), ".original": signed(screen.total.original)}
        dom.fill(self.root, {".verdict": screen.verdict(), ".caveats": screen.caveats(), **totals})
        self._handlers = {"share": partial(screen.share), "again": partial(screen.try_again)}
        self.actions(self._handlers)
        Task(CLOCK, self._add_deals())

    def _add_deals(self) -> Steps[None]:
        names = _("Watch your deal {number}: {net}"), _("Watch the original deal {number}: {net}")
        for index, deal in enumerate(self.screen.deals):
            row = dom.stamp(self.root, "deal")
            dom.fill(row, {"th": index + 1})
            for button, name, net in zip(dom.find_all(row, "button"), names, deal, strict=True):
                button.textContent = signed(net)
                button.setAttribute("aria-label", name.format(number=index + 1, net=signed(net)))
                button.dataset.action = action = f"{button.dataset.action}-{index}"
                self._handlers[action] = partial(self.screen.look_at, index, yours=name == names[0])
            self.find("tbody").append(row)
            yield
