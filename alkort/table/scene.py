"""The picture that a table makes for one seat. It holds no card that the seat may not know."""

from enum import Enum, auto
from typing import NamedTuple

from alkort.scoring import Result, score_of
from alkort.table.seating import Player
from alkort.trick import Trick
from alkort.view import View


class Phase(Enum):
    DEALING = auto()
    CURTAIN = auto()
    """The device is being passed to `view.seat`. Only a shared device has this phase."""
    LOOKING = auto()
    """A person who is not offered the exchange looks at their hand, so that those who are don't stand out."""
    YOUR_TURN = auto()
    WAITING = auto()
    """For another seat. `view.to_move` is None where it would tell who may exchange."""
    EXCHANGE_SHOWN = auto()
    TRICK_SHOWN = auto()
    ROUND_OVER = auto()
    MATCH_OVER = auto()


class Scene(NamedTuple):
    phase: Phase
    turn: int
    """A move that names another turn is dropped."""
    view: View
    """From the seat at the bottom of the screen. Its hand is empty while a curtain hides it."""
    players: tuple[Player, ...]
    round_index: int
    results: tuple[Result, ...]
    """Of the finished rounds. The current one joins them once its last trick has been shown."""
    target: int
    assisted: bool

    @property
    def over(self) -> bool:
        return self.phase in (Phase.ROUND_OVER, Phase.MATCH_OVER)

    @property
    def trick_finished(self) -> bool:
        return self.phase is Phase.TRICK_SHOWN or self.over

    @property
    def trick(self) -> Trick:
        """The cards lying in the middle."""
        return self.view.tricks[-1] if self.trick_finished else self.view.trick

    @property
    def score(self) -> tuple[int, int]:
        return score_of(self.results)
