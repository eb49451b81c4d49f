"""The expert: one evaluation of the network a move."""

from itertools import accumulate

from alkort.bots.features import active_inputs
from alkort.bots.manners import sensible_kinds
from alkort.bots.network import Network
from alkort.bots.position import Position

CERTAIN = 4096

# exp(-step / 16) in 4096ths. It is a table because math.exp differs between platforms.
_FADE = tuple(accumulate(range(127), lambda liking, _: liking * 962 >> 10, initial=CERTAIN))

# Only a liking above this floor counts. A lone opponent can read a player who never varies, so with two
# players close choices are mixed; with four, a partner gains more from being able to rely on one.
_MIX_FLOOR = {2: 32, 4: CERTAIN - 1}


def likings(network: Network, state: Position, kinds: list[int]) -> list[int]:
    """How much the network likes each kind: CERTAIN for its favourite, and the others in proportion."""
    outputs = network.evaluate(active_inputs(state), kinds)
    top = max(outputs)
    return [_FADE[min((top - output) >> 8, len(_FADE) - 1)] for output in outputs]


def expert_kind(network: Network, state: Position, luck: int) -> int:
    """`luck`, from 0 to 255, decides between the moves that are mixed."""
    kinds = sensible_kinds(state)
    if len(kinds) == 1:
        return kinds[0]
    floor = _MIX_FLOOR[state.players]
    shares = [liking - floor if liking > floor else 0 for liking in likings(network, state, kinds)]
    left, choice = luck * sum(shares) >> 8, 0
    while left >= shares[choice]:
        left -= shares[choice]
        choice += 1
    return kinds[choice]
