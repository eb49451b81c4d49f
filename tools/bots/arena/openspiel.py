"""OpenSpiel's information-set Monte Carlo tree search, as a gauge of what general-purpose search can do.

It gets one action for each card, random play-outs, and a resampler that draws uniformly among the deals
that fit its view. It settles the exchange as the bots do.
"""

from functools import cache
from typing import Any

from alkort.bots.exchange import exchange_move
from alkort.bots.kinds import KIND_OF, SEVEN
from alkort.bots.knowledge import Knowledge
from alkort.bots.position import Position
from alkort.cards import PACK
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.rules import HAND_SIZE, side_of
from alkort.view import View
from tools.bots.deals import draw_hands

try:
    import numpy
    import pyspiel  # type: ignore[import-not-found, unused-ignore]
    from open_spiel.python.algorithms.ismcts import ISMCTSBot  # type: ignore[import-not-found, unused-ignore]
    from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator  # type: ignore[import-not-found, unused-ignore]
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        "ismcts needs OpenSpiel. Run `make .venv-train/train.installed`,"
        " then start the arena as `.venv-train/bin/python -m tools.bots.arena`."
    ) from missing

SIMULATIONS = 100
EXPLORATION = 2.5

_ACTION = {card: action for action, card in enumerate(PACK)}
_KIND = tuple(KIND_OF[card] for card in PACK)


@cache
def _game(players: int) -> Any:
    kinds = pyspiel.GameType
    game_type = kinds(
        short_name="alkort",
        long_name="Alkort",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.SAMPLED_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players,
        min_num_players=players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=False,
        provides_observation_tensor=False,
    )
    info = pyspiel.GameInfo(
        num_distinct_actions=len(PACK),
        max_chance_outcomes=0,
        num_players=players,
        min_utility=-HAND_SIZE,
        max_utility=HAND_SIZE,
        utility_sum=0,
        max_game_length=players * HAND_SIZE,
    )
    return pyspiel.Game(game_type, info, {})


class State:
    """One deal, with the part of `pyspiel.State` that the Python bot and its evaluator call."""

    def __init__(self, position: Position, hands: list[list[int]], played: list[int]) -> None:
        self.position, self.hands, self.played = position, hands, played

    def get_game(self) -> Any:
        return _game(self.position.players)

    def clone(self) -> "State":
        return State(self.position.copy(), [hand.copy() for hand in self.hands], self.played.copy())

    def current_player(self) -> int:
        return self.position.mover

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.position.result != 0

    def legal_actions(self, _player: int | None = None) -> list[int]:
        barred = SEVEN if self.position.seven_is_barred() else None
        return [action for action in self.hands[self.position.mover] if _KIND[action] != barred]

    def apply_action(self, action: int) -> None:
        self.hands[self.position.mover].remove(action)
        self.played.append(int(action))
        self.position.play(_KIND[action])

    def information_state_string(self) -> str:
        mover = self.position.mover
        return f"{self.hands[mover]} {self.position.outlooks[mover].shown} {self.played}"

    def returns(self) -> list[int]:
        return [
            -self.position.result if side_of(seat) else self.position.result
            for seat in range(self.position.players)
        ]


def ismcts(view: View, seed: int) -> Move:
    if view.exchanging:
        return exchange_move(view.hand)
    knowledge, position, seeded = Knowledge(view), Position.seen_from(view), SeededRandom(seed)
    gone = {play.card for play in view.plays}

    def resample(*_: object) -> State:
        drawn = draw_hands(knowledge, seeded)
        hands = (drawn.get(seat, view.hand) for seat in range(position.players))
        actions = [sorted(_ACTION[card] for card in hand if card not in gone) for hand in hands]
        return State(position.supposing(drawn), actions, [])

    random = numpy.random.RandomState(seeded.bits() >> 32)
    evaluator = RandomRolloutEvaluator(1, random)
    bot = ISMCTSBot(_game(position.players), evaluator, EXPLORATION, SIMULATIONS, random_state=random)
    bot.set_resampler(resample)
    return PACK[int(bot.step(resample()))]
