"""The players' places, as values for seat.html."""

from collections.abc import Mapping

from alkort.app.shell.screen import Values
from alkort.rules import side_of
from alkort.table.narration.names import first_name, initial, is_you, seat_name
from alkort.table.narration.reactions import reactions
from alkort.table.own_bot import is_own_bot
from alkort.table.scene import Phase, Scene
from alkort.table.seating import character_of
from alkort.view import View
from alkort.words import _, ngettext
from alkort.words.cards import badge, grade
from alkort.words.levels import LEVEL_NAMES

_PLACES = {4: ("bottom", "left", "top", "right"), 2: ("bottom", "top")}


def place_of(view: View, seat: int) -> str:
    """Where a seat is on the screen, going clockwise from the one whose view it is."""
    return _PLACES[view.rules.players][view.rules.clockwise_from(view.seat).index(seat)]


def acting_seat(scene: Scene) -> int | None:
    return {Phase.WAITING: scene.view.to_move, Phase.YOUR_TURN: scene.view.seat}.get(scene.phase)


def looks(name: str, **holds: bool) -> str:
    """A `class` attribute.

    >>> looks("seat", acting=True, away=False)
    'seat acting'
    """
    return " ".join([name, *filter(holds.get, holds)])


def plates(scene: Scene, aids: bool, bubbles: Mapping[int, str]) -> list[Values]:
    """Clockwise from the player's own."""
    view, players, faces = scene.view, scene.players, reactions(scene)
    # Without aids a shown card is seen for the first trick, and then is the player's to remember.
    still_shown = view.still_shown if aids or not view.tricks else {}

    def plate(seat: int) -> Values:
        character, shown, count = (
            character_of(players[seat], seat),
            still_shown.get(seat),
            view.hand_size(seat),
        )
        return {
            "looks": looks("seat", acting=seat == acting_seat(scene), away=players[seat].away),
            "place": place_of(scene.view, seat),
            "side": side_of(seat),
            "name": seat_name(players, seat),
            "first_name": first_name(players, seat),
            "role": _role(scene, seat),
            "portrait": character and character.portrait,
            "initial": "" if character or is_you(players, seat) else initial(players, seat),
            "mood": faces[seat].mood.value,
            "quip": bubbles.get(seat) or faces[seat].quip,
            "dealer": _("Dealer")[0] if seat == view.dealer else "",
            "count": ngettext("{count} card", "{count} cards", count).format(count=count),
            "backs": () if seat == view.seat else range(count),
            "shown": shown,
            "grade": shown and grade(shown),
            "strength": badge(shown) if shown and aids else "",
        }

    return list(map(plate, view.rules.clockwise_from(view.seat)))


def _role(scene: Scene, seat: int) -> str:
    level = scene.players[seat].level
    if seat == scene.view.seat:
        return ""
    if scene.players[seat].away:
        return _("Away")
    if side_of(seat) == side_of(scene.view.seat):
        return _("Partner")
    return _(LEVEL_NAMES[level]) if level and not is_own_bot(scene.players[seat]) else _("Opponent")
