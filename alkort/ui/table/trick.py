"""The cards in the middle, and the hands that were laid down in the exchange."""

from collections.abc import Callable

from alkort.cards import Card, is_seven
from alkort.rules import side_of
from alkort.table.narration.names import about, seat_name
from alkort.table.scene import Scene
from alkort.trick import Play
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.table import motion
from alkort.ui.table.motion import Spot
from alkort.ui.table.seats import acting_seat, place_of
from alkort.ui.widgets.cards import card_element, chip_element, wasted_seven_element
from alkort.words import _


class TrickPile:
    def __init__(self, root: Element) -> None:
        self._pile = dom.find(root, ".trick")
        self._sweep = dom.find(root, ".sweep")
        self._awaited = dom.find(root, ".awaited .slot")
        self._lying: dict[Card, Element] = {}

    def clear(self, goal: Spot | None) -> None:
        """Take the cards away, by way of `goal` if any. In flight they no longer count as face up."""
        slots = list(self._lying.values()) if goal else []
        self._lying.clear()
        self._pile.replaceChildren()
        self._sweep.replaceChildren(*slots)
        if goal:
            for slot in slots:
                slot.firstElementChild.removeAttribute("data-card")
                motion.fly_to(slot, goal)

    def draw(self, scene: Scene, aids: bool, origin_of: Callable[[Play], Spot | None]) -> None:
        trick = scene.trick
        self._await_card(scene)
        for card in [card for card in self._lying if card not in trick.cards]:
            self._lying.pop(card).remove()
        for play in trick.plays:
            is_new = play.card not in self._lying
            if is_new:
                self._lying[play.card] = self._lay(scene, play)
            slot = self._lying[play.card]
            # Once the round is over, its last trick may be the loser's, and must not look like the result.
            is_head = play == trick.head and (aids or scene.trick_finished) and not scene.over
            slot.dataset.place = place_of(scene, play.seat)
            slot.classList.toggle("head", is_head)
            slot.classList.toggle("beaten", scene.trick_finished and play != trick.head)
            head_tag = _("wins") if scene.trick_finished else _("winning")
            slot.lastElementChild.textContent = (
                head_tag if is_head else _("led") if play == trick.plays[0] else ""
            )
            if is_new and (origin := origin_of(play)):
                motion.fly_from(slot, origin)

    def _await_card(self, scene: Scene) -> None:
        seat = acting_seat(scene)
        self._awaited.hidden = seat is None or scene.view.exchanging
        if seat is not None:
            self._awaited.dataset.place, self._awaited.dataset.side = place_of(scene, seat), side_of(seat)
            leads = about(scene.players, seat, _("You lead"), _("{name} leads"))
            self._awaited.textContent = "" if scene.trick.plays else leads

    def _lay(self, scene: Scene, play: Play) -> Element:
        slot = dom.make("div", "slot")
        slot.dataset.side = side_of(play.seat)
        slot.setAttribute("role", "group")
        slot.setAttribute("aria-label", seat_name(scene.players, play.seat))
        is_wasted = is_seven(play.card) and play != scene.trick.plays[0]
        card = wasted_seven_element(play.card) if is_wasted else card_element(play.card, at_table=True)
        slot.append(card, dom.make("span", "tag"))
        self._pile.append(slot)
        return slot


class Exchanges:
    def __init__(self, root: Element) -> None:
        self._holder = dom.find(root, ".exchanges")
        self._drawn: object = None

    def draw(self, scene: Scene, aids: bool) -> None:
        exchanges = scene.view.exchanges if aids or not scene.view.tricks else ()
        if exchanges == self._drawn:
            return
        self._drawn = exchanges
        self._holder.replaceChildren()
        for seat, hand, _kept in exchanges:
            row, chips = dom.make("p"), dom.make("span", "chips")
            chips.append(*(chip_element(card, at_table=True) for card in hand))
            title = about(scene.players, seat, _("You exchanged"), _("{name} exchanged"))
            row.append(dom.make("small", "", title), chips)
            self._holder.append(row)
