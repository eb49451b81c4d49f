"""Cards in the order played, each over its player's name. Those that took a trick are ringed."""

from collections.abc import Iterable

from alkort.rules import side_of
from alkort.table.narration.names import seat_name
from alkort.table.scene import Scene
from alkort.trick import Play
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.widgets.cards import chip_element
from alkort.words import _


def plays_element(scene: Scene, plays: Iterable[Play]) -> Element:
    row, winners = dom.make("div", "plays"), [trick.head for trick in scene.view.tricks]
    for play in plays:
        name = dom.make("small", "", seat_name(scene.players, play.seat))
        item = dom.make(
            "span", "head" if play in winners else "", chip_element(play.card, at_table=True), name
        )
        item.dataset.side = side_of(play.seat)
        if play in winners:
            item.append(dom.make("span", "sr-only", _("wins")))
        row.append(item)
    return row
