"""How fast the bots think in Pyodide: `python -m tools.bots.speed`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from time import perf_counter

from alkort import bots
from alkort.bots.features import active_inputs
from alkort.bots.kinds import KINDS
from alkort.bots.network import FRACTION_BITS, load_network, split_layers, weights_path
from alkort.bots.position import Position
from alkort.match import Match
from alkort.rules import PLAYER_COUNTS, Rules
from alkort.steps import finish
from alkort.view import View

REPEATS = 3


class PlainNetwork:
    """The same network in ordinary loops: the yardstick for speed, and the reference for tests."""

    def __init__(self, data: bytes) -> None:
        self.layers = [
            [
                memoryview(rows[start : start + units]).cast("b").tolist()
                for start in range(0, len(rows), units)
            ]
            for units, rows in split_layers(data)
        ]

    def evaluate(self, inputs: Sequence[int], wanted: Sequence[int]) -> list[int]:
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


def sample_views(players: int, rounds: int) -> Iterator[View]:
    for seed in range(rounds):
        match = Match.start(Rules(players), seed=str(seed))
        while (seat := match.round.to_move) is not None:
            if not match.round.exchanging:
                yield match.view(seat)
            match = match.after(bots.choose(match.view(seat)))


def _rate(evaluate: Callable[[Sequence[int], Sequence[int]], list[int]], cases: list[list[int]]) -> float:
    def timed() -> float:
        began = perf_counter()
        for inputs in cases:
            evaluate(inputs, range(KINDS))
        return perf_counter() - began

    return len(cases) / min(timed() for _ in range(REPEATS))


def _step_times(view: View) -> list[float]:
    """The master's steps. Each is the least of several runs, which leaves out the machine's other work."""

    def timed() -> list[float]:
        clock = [perf_counter(), *(perf_counter() for _ in bots.think(view, "master")), perf_counter()]
        return [end - start for start, end in pairwise(clock)]

    return [min(times) for times in zip(*(timed() for _ in range(REPEATS)), strict=True)]


def report() -> None:
    for players in PLAYER_COUNTS:
        views = list(sample_views(players, rounds=3))
        cases = [active_inputs(Position.seen_from(view)) for view in views]
        packed = _rate(finish(load_network(players)).evaluate, cases)
        plain = _rate(PlainNetwork(weights_path(players).read_bytes()).evaluate, cases)
        print(f"{players} players: {packed:.0f} evaluations a second, {packed / plain:.1f} times plain loops")
        bots.choose(views[0], "master")
        searches = [steps for steps in map(_step_times, views[::3]) if len(steps) > 1]
        seconds = [sum(steps) for steps in searches]
        print(
            f"  master: a search takes {median(seconds):.2f} s, the longest {max(seconds):.2f} s;"
            f" the longest step {1000 * max(map(max, searches)):.1f} ms"
        )


if __name__ == "__main__":
    from tools.runtime.pyodide import run_in_pyodide

    print(run_in_pyodide("from tools.bots.speed import report; report()"), end="")
