"""Puts the hand and the trick where a scene has them, and lets the cards fly there from where they were."""

from alkort.app.play.said import Said
from alkort.round import PACKET_SIZE, places_dealt_to
from alkort.rules import side_of
from alkort.table.scene import Phase, Scene
from alkort.trick import Play
from alkort.ui.table import motion
from alkort.ui.table.hand import Hand
from alkort.ui.table.scores import Scores
from alkort.ui.table.seats import Seats
from alkort.ui.table.trick import TrickPile

DEAL_MS = 720


class Flights:
    def __init__(self, hand: Hand, pile: TrickPile, seats: Seats, scores: Scores, aids: bool) -> None:
        self._hand = hand
        self._pile = pile
        self._seats = seats
        self._scores = scores
        self._aids = aids

    def draw(self, before: Scene | None, scene: Scene, said: Said) -> None:
        moving = before is not scene and motion.is_wanted()
        hand_changes = moving and before is not None and before.view.hand != scene.view.hand
        held_at = self._hand.spots() if hand_changes else {}

        def origin_of(play: Play) -> motion.Spot | None:
            if not moving or before is None:
                return None
            return held_at.get(play.card) or self._seats.spot(scene, play.seat)

        if before and before.trick_finished and not scene.trick_finished:
            gathered = moving and before.view.tricks == scene.view.tricks
            self._pile.clear(self._scores.pile_spot(side_of(before.trick.head.seat)) if gathered else None)
        self._hand.draw(scene, self._aids, said)
        self._pile.draw(scene, self._aids, origin_of)
        self._hand.slide_from(held_at)
        if moving and scene.phase is Phase.DEALING:
            self._deal(scene)

    def _deal(self, scene: Scene) -> None:
        """Three cards at a time, clockwise from the dealer's left."""
        rules, dealer = scene.view.rules, scene.view.dealer
        origin = self._seats.spot(scene, dealer)._replace(width=0)
        step_ms = DEAL_MS // (PACKET_SIZE * rules.players)
        for seat in range(rules.players):
            own = seat == scene.view.seat
            cards = (
                [held.firstElementChild for held in self._hand.buttons]
                if own
                else self._seats.backs(scene, seat)
            )
            for card, place in zip(cards, places_dealt_to(seat, rules, dealer), strict=False):
                motion.fly_from(card, origin, step_ms * (place // PACKET_SIZE))
