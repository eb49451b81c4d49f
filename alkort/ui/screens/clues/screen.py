"""A puzzle's solver saw neither the showing nor the earlier tricks, so this sums up what they tell."""

from alkort.app.play.commands import Glance
from alkort.coach.puzzles import solving
from alkort.rules import side_of
from alkort.table.narration.names import seat_name
from alkort.ui.browser import dom
from alkort.ui.widgets.cards import chip_element
from alkort.ui.widgets.panel import Panel


class CluesView(Panel[Glance]):
    def build(self) -> None:
        view = self.screen.scene.view
        for seat in view.rules.clockwise_from(view.seat)[1:]:
            name = dom.make("h3", "", seat_name(self.screen.scene.players, seat))
            chips = dom.make("span", "chips", *map(chip_element, solving.candidates(view, seat)))
            clue = dom.make("div", "clue", name, dom.make("p", "note", solving.clue(view, seat)), chips)
            clue.dataset.side = side_of(seat)
            self.root.append(clue)
