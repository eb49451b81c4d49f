import pytest

from alkort import Rules
from alkort.bots.features import FIRST_SEAT, SEAT_INPUTS, active_inputs
from alkort.bots.network import (
    FRACTION_BITS,
    HEADER,
    MAGIC,
    load_network,
    split_layers,
    unpack_network,
    weights_path,
)
from alkort.bots.position import Position
from alkort.randomness import SeededRandom
from alkort.steps import finish
from tests.bots.games import turns, view_of

OUTPUTS = range(16)


class PlainNetwork:
    """The same network in ordinary loops."""

    def __init__(self, data):
        self.layers = [
            [
                memoryview(rows[start : start + units]).cast("b").tolist()
                for start in range(0, len(rows), units)
            ]
            for units, rows in split_layers(data)
        ]

    def evaluate(self, inputs, wanted):
        first, second, third = self.layers
        sums = first[-1].copy()
        for active in inputs:
            for unit, weight in enumerate(first[active]):
                sums[unit] += weight
        for rows, shift in ((second, 0), (third, FRACTION_BITS)):
            levels = [min(max(total >> shift, 0), 255) for total in sums]
            sums = [bias << FRACTION_BITS for bias in rows[-1]]
            for level, row in zip(levels, rows, strict=False):
                for unit, weight in enumerate(row):
                    sums[unit] += level * weight
        return [sums[output] for output in wanted]


@pytest.mark.parametrize("players", [2, 4])
def test_the_packed_network_equals_plain_loops(players):
    packed, plain = finish(load_network(players)), PlainNetwork(weights_path(players).read_bytes())
    assert len(packed.first.rows) == FIRST_SEAT + players * SEAT_INPUTS
    for view in (view_of(current) for seed in range(2) for current in turns(Rules(players), seed)):
        inputs = active_inputs(Position.seen_from(view))
        assert packed.evaluate(inputs, OUTPUTS) == plain.evaluate(inputs, OUTPUTS)


@pytest.mark.parametrize("weights", [[127], [128], [127, 128], [127, 127, 128, 0], range(256)])
def test_no_weights_make_a_lane_spill_into_the_next(weights):
    random, size = SeededRandom(1), 161 * 192 + 193 * 64 + 65 * 16
    rows = bytes(weights[random.below(len(weights))] for _ in range(size))
    data = HEADER.pack(MAGIC, 1, 160, 192, 64, 16) + rows
    packed, plain = finish(unpack_network(data)), PlainNetwork(data)
    for count in (0, 3, 160):
        assert packed.evaluate(range(count), OUTPUTS) == plain.evaluate(range(count), OUTPUTS)


def test_the_weights_fit_in_400_kb():
    assert sum(weights_path(players).stat().st_size for players in (2, 4)) <= 400_000


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"<!doctype html>", "not a file of Alkort network weights"),
        (lambda data: data[:-1], "should fill"),
        (lambda data: data[:4] + b"\2" + data[5:], "format 2"),
    ],
)
def test_damaged_weights_are_refused(damage, cause):
    with pytest.raises(ValueError, match=cause):
        split_layers(damage(weights_path(2).read_bytes()))
