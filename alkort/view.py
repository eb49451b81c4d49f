"""What one seat may know. `Round.view` is the only place that makes one."""

from dataclasses import dataclass

from alkort.cards import PACK, Card
from alkort.moves import Exchange, Move, moves_of
from alkort.rules import DRAW_SIZE, HAND_SIZE, Rules
from alkort.scoring import Result, result_of
from alkort.trick import Play, Trick, beats


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int
    dealer: int
    hand: tuple[Card, ...]
    """Sorted by strength."""
    to_move: int | None
    """None once the round is over, and while another seat is asked about the exchange."""
    exchanges: tuple[Exchange, ...]
    shown: tuple[Card | None, ...]
    """By seat, with None where this seat saw no card shown. Empty until the exchange is settled."""
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    trick: Trick
    """The trick being played, which has no plays before its lead."""
    needs: tuple[int, int] | None = None
    """The points that each side lacked at the deal to win the match, if the round is part of one."""

    @property
    def exchanging(self) -> bool:
        return not self.shown

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick.plays)

    @property
    def still_shown(self) -> dict[int, Card]:
        """By seat, each card that this seat saw shown and that has not been played."""
        played = {play.card for play in self.plays}
        return {seat: card for seat, card in enumerate(self.shown) if card and card not in played}

    @property
    def still_out(self) -> tuple[Card, ...]:
        """The cards that may be in the other hands or the stock, sorted by strength."""
        gone = {*self.hand, *(play.card for play in self.plays)}
        for exchange in self.exchanges:
            # Another seat has kept one card of the nine that it laid down, and may have played it since.
            if exchange.kept or gone.intersection(exchange.hand):
                gone.update(exchange.hand)
        return tuple(card for card in PACK if card not in gone)

    def would_head(self, card: Card) -> bool:
        """Whether the card would be winning the trick, if it were played now."""
        return not self.trick.plays or beats(card, self.trick.head.card)

    @property
    def trick_winners(self) -> tuple[int, ...]:
        return tuple(trick.head.seat for trick in self.tricks)

    @property
    def result(self) -> Result | None:
        return result_of(self.trick_winners)

    @property
    def stock_size(self) -> int:
        return len(PACK) - HAND_SIZE * self.rules.players - DRAW_SIZE * len(self.exchanges)

    def hand_size(self, seat: int) -> int:
        return HAND_SIZE - len(self.tricks) - any(play.seat == seat for play in self.trick.plays)

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; empty out of turn."""
        if self.to_move != self.seat:
            return ()
        opening = not (self.tricks or self.trick.plays)
        return moves_of(self.hand, self.rules, exchanging=self.exchanging, opening=opening)
