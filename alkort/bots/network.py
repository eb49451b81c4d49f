"""The trained network, evaluated exactly, in integers. docs/develop/training.md gives the file format.

Each row of weights is packed into one big integer, with a lane of a few bytes for each unit that it
feeds. Adding a row to all of a layer's sums is then a single addition, done in C.
"""

from collections.abc import Sequence
from itertools import compress, pairwise
from operator import mul
from pathlib import Path
from struct import Struct

from alkort.steps import Steps

MAGIC = b"ALKN"
FORMAT_VERSION = 1
HEADER = Struct("<4s5H")
"""The magic, the format's version, and how many inputs, wide units, narrow units and outputs there are."""

FRACTION_BITS = 6
"""Weights and activations are in 64ths, and so outputs in 4096ths."""

_ROWS_PER_STEP = 64
_UNSIGNED = bytes((byte + 128) % 256 for byte in range(256))


class Layer:
    """Rows of weights, and the constants that treat every lane at once."""

    def __init__(self, units: int, lane_bytes: int) -> None:
        self.units, self.lane_bytes = units, lane_bytes
        self.ones = int.from_bytes((1).to_bytes(lane_bytes, "little") * units, "little")
        self.sign_bit = 8 * lane_bytes - 1
        self.signs = self.ones << self.sign_bit
        self.low_bytes = self.ones * 255
        self.headroom = self.signs - (self.ones << 8)
        self.rows: list[int] = []
        self.start = 0
        """The biases, raised by half a lane so that no sum goes negative and borrows from its neighbour."""

    def packed(self, weights: bytes) -> int:
        lanes = bytearray(self.units * self.lane_bytes)
        lanes[:: self.lane_bytes] = weights.translate(_UNSIGNED)
        return int.from_bytes(lanes, "little") - (self.ones << 7)

    def load(self, weights: bytes, bias_shift: int) -> Steps[None]:
        for start in range(0, len(weights), self.units):
            self.rows.append(self.packed(weights[start : start + self.units]))
            if len(self.rows) % _ROWS_PER_STEP == 0:
                yield
        self.start = self.signs + (self.rows.pop() << bias_shift)

    def sums(self, levels: bytes) -> int:
        """The weighted sums of the layer before, most of whose units are at zero and cost nothing."""
        total: int = sum(map(mul, compress(self.rows, levels), filter(None, levels)), self.start)
        return total

    def levels(self, sums: int, shift: int) -> bytes:
        """Each lane shifted down and clamped to a byte."""
        positive = sums & self.signs
        values = sums >> shift & (positive >> shift) - (positive >> self.sign_bit)
        too_large = (values + self.headroom) & self.signs
        clamped = (values | too_large - (too_large >> self.sign_bit)) & self.low_bytes
        return clamped.to_bytes(self.units * self.lane_bytes, "little")[:: self.lane_bytes]


class Network:
    def __init__(self, wide: int, narrow: int, outputs: int) -> None:
        self.first, self.second, self.third = Layer(wide, 2), Layer(narrow, 3), Layer(outputs, 3)

    def evaluate(self, inputs: Sequence[int], wanted: Sequence[int]) -> list[int]:
        """The `wanted` outputs when `inputs` are on."""
        first, second = self.first, self.second
        wide = first.levels(sum(map(first.rows.__getitem__, inputs), first.start), 0)
        narrow = second.levels(second.sums(wide), FRACTION_BITS)
        sums = self.third.sums(narrow)
        return [(sums >> 24 * output & 0xFFFFFF) - 0x800000 for output in wanted]


def weights_path(players: int) -> Path:
    return Path(__file__).with_name(f"weights{players}.bin")


def split_layers(data: bytes) -> list[tuple[int, bytes]]:
    """For each layer of a weights file, its number of units and its rows, the biases last."""
    if len(data) < HEADER.size or not data.startswith(MAGIC):
        raise ValueError("this is not a file of Alkort network weights")
    _, version, *sizes = HEADER.unpack_from(data)
    if version != FORMAT_VERSION:
        raise ValueError(f"the weights are in format {version}, and only {FORMAT_VERSION} can be read")
    layers, start = [], HEADER.size
    for sources, units in pairwise(sizes):
        end = start + (sources + 1) * units
        layers.append((units, data[start:end]))
        start = end
    if start != len(data):
        raise ValueError(f"the weights should fill {start} bytes, not {len(data)}")
    return layers


def unpack_network(data: bytes) -> Steps[Network]:
    (wide, first), (narrow, second), (outputs, third) = split_layers(data)
    network = Network(wide, narrow, outputs)
    yield from network.first.load(first, 0)
    yield from network.second.load(second, FRACTION_BITS)
    yield from network.third.load(third, FRACTION_BITS)
    return network


_loaded: dict[int, Network] = {}


def load_network(players: int) -> Steps[Network]:
    """The shipped network for this many players, unpacked on first use."""
    if players not in _loaded:
        yield
        _loaded[players] = yield from unpack_network(weights_path(players).read_bytes())
    return _loaded[players]
