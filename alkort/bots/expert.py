"""The expert: one evaluation of the network a move."""

from itertools import accumulate

from alkort.bots.features import active_inputs
from alkort.bots.network import Network
from alkort.bots.position import Position
from alkort.bots.sensible import sensible_kinds

CERTAIN = 4096

# exp(-step / 16) in 4096ths. It is a table because math.exp differs between platforms.
_FADE = tuple(accumulate(range(127), lambda preference, _: preference * 962 >> 10, initial=CERTAIN))

# Only a preference above this floor counts. A lone opponent can read a player who never varies, so with two
# players close choices are mixed; with four, a partner gains more from being able to rely on one.
_MIX_FLOOR = {2: 32, 4: CERTAIN - 1}


def preferences(network: Network, position: Position, kinds: list[int]) -> list[int]:
    """How much the network likes each kind: CERTAIN for its favourite, and the others in proportion."""
    outputs = network.evaluate(active_inputs(position), kinds)
    top = max(outputs)
    return [_FADE[min((top - output) >> 8, len(_FADE) - 1)] for output in outputs]


def expert_kind(network: Network, position: Position, roll: int) -> int:
    """`roll`, from 0 to 255, decides between the moves that are mixed."""
    kinds = sensible_kinds(position)
    if len(kinds) == 1:
        return kinds[0]
    floor = _MIX_FLOOR[position.players]
    shares = [
        preference - floor if preference > floor else 0
        for preference in preferences(network, position, kinds)
    ]
    left, choice = roll * sum(shares) >> 8, 0
    while left >= shares[choice]:
        left -= shares[choice]
        choice += 1
    return kinds[choice]
