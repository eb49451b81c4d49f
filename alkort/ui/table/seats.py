"""The players' places: face, name, side, dealer's mark, cards left and the card shown."""

from alkort.cards import Card
from alkort.rules import side_of
from alkort.table.narration.names import initial, is_you, seat_name
from alkort.table.narration.reactions import Reaction, reactions
from alkort.table.scene import Phase, Scene
from alkort.table.seating import character_of
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.table.motion import Spot, spot_of
from alkort.ui.widgets.cards import badges, chip_element, lay_backs
from alkort.words import _, ngettext
from alkort.words.cards import grade
from alkort.words.levels import LEVEL_NAMES

_PLACES = {4: ("bottom", "left", "top", "right"), 2: ("bottom", "top")}


def place_of(scene: Scene, seat: int) -> str:
    """Where a seat is on the screen, going clockwise from the one whose view it is."""
    count = len(scene.players)
    return _PLACES[count][(seat - scene.view.seat) % count]


def acting_seat(scene: Scene) -> int | None:
    return {Phase.WAITING: scene.view.to_move, Phase.YOUR_TURN: scene.view.seat}.get(scene.phase)


class Seats:
    def __init__(self, root: Element, count: int) -> None:
        self._plates = {place: dom.stamp(root, "seat") for place in _PLACES[count]}
        self._drawn: dict[str, object] = {}
        for place, plate in self._plates.items():
            plate.dataset.place = place
            dom.find(plate, ".dealer").textContent = _("Dealer")[0]
            holder = dom.find(root, ".own" if place == "bottom" else ".felt")
            holder.insertBefore(plate, dom.find(holder, ".tools" if place == "bottom" else ".trick"))

    def spot(self, scene: Scene, seat: int) -> Spot:
        return spot_of(dom.find(self._plates[place_of(scene, seat)], ".avatar"))

    def backs(self, scene: Scene, seat: int) -> list[Element]:
        return dom.find_all(self._plates[place_of(scene, seat)], ".backs i")

    def draw(self, scene: Scene, aids: bool) -> None:
        view, acting = scene.view, acting_seat(scene)
        # Without aids a shown card is seen for the first trick, and then is the player's to remember.
        shown = view.still_shown if aids or not view.tricks else {}
        for seat, reaction in enumerate(reactions(scene)):
            place = place_of(scene, seat)
            facts = (
                seat,
                scene.players,
                view.dealer,
                view.hand_size(seat),
                shown.get(seat),
                seat == acting,
                reaction,
            )
            if self._drawn.get(place) != facts:
                self._drawn[place] = facts
                _draw_plate(self._plates[place], scene, seat, seat == acting)
                _draw_face(self._plates[place], scene, seat, reaction)
                _draw_shown(dom.find(self._plates[place], ".shown"), shown.get(seat))


def _draw_plate(plate: Element, scene: Scene, seat: int, is_acting: bool) -> None:
    name = seat_name(scene.players, seat)
    plate.dataset.side = side_of(seat)
    plate.classList.toggle("acting", is_acting)
    plate.classList.toggle("away", scene.players[seat].away)
    plate.setAttribute("aria-label", name)
    dom.fill(plate, {".name": name, ".role": _role(scene, seat)})
    dom.find(plate, ".dealer").hidden = seat != scene.view.dealer

    backs, count = dom.find(plate, ".backs"), scene.view.hand_size(seat)
    backs.setAttribute("aria-label", ngettext("{count} card", "{count} cards", count).format(count=count))
    lay_backs(backs, count)


def _draw_face(plate: Element, scene: Scene, seat: int, reaction: Reaction) -> None:
    portrait, character = dom.find(plate, ".portrait"), character_of(scene.players[seat], seat)
    dom.set_attribute(portrait, "data-portrait", character and character.portrait)
    portrait.dataset.mood = reaction.mood.value
    portrait.textContent = "" if character or is_you(scene.players, seat) else initial(scene.players, seat)
    dom.fill(plate, {".quip": reaction.quip})


def _draw_shown(holder: Element, card: Card | None) -> None:
    holder.classList.toggle("spent", card is None)
    best = dom.find(holder, ".best")
    dom.set_attribute(best, "data-grade", card and grade(card))
    best.replaceChildren(*([chip_element(card, at_table=True), *badges(card)] if card else []))


def _role(scene: Scene, seat: int) -> str:
    level = scene.players[seat].level
    if seat == scene.view.seat:
        return ""
    if scene.players[seat].away:
        return _("Away")
    if side_of(seat) == side_of(scene.view.seat):
        return _("Partner")
    return _(LEVEL_NAMES[level]) if level else _("Opponent")
