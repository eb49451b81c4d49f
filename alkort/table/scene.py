"""The picture that a table hands to the page. It holds no card that the person looking may not see."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from alkort.scoring import Result, score_of
from alkort.table.seating import Player
from alkort.trick import Trick
from alkort.view import View


class Phase(Enum):
    DEALING = auto()
    CURTAIN = auto()
    """The device is being passed to `view.seat`."""
    LOOKING = auto()
    """A person who is not offered the exchange looks at their hand, so that those who are don't stand out."""
    YOUR_TURN = auto()
    BOT_TURN = auto()
    EXCHANGE_SHOWN = auto()
    TRICK_SHOWN = auto()
    ROUND_OVER = auto()
    MATCH_OVER = auto()


class Scene(NamedTuple):
    phase: Phase
    turn: int
    """Names this scene. A press that names another is dropped."""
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

    @property
    def alone(self) -> bool:
        """Whether one person is playing, who is then spoken to as "you"."""
        return sum(player.level is None for player in self.players) == 1


def for_onlookers(view: View) -> View:
    """The view without what only its seat may know."""
    return replace(
        view,
        hand=(),
        exchanges=tuple(exchange._replace(kept=None) for exchange in view.exchanges),
        shown=view.shown if view.rules.reveal == "table" else (None,) * len(view.shown),
    )
