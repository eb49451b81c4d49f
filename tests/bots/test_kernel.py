"""Python is the definition, and the kernel must give its very integers."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from alkort import PACK, Round, Rules
from alkort.bots import choose, kernel, master, think
from alkort.bots.batch import Batch, try_batch
from alkort.bots.kernel import calls
from alkort.bots.request import choices
from alkort.bots.stakes import stakes
from alkort.steps import finish
from tests.bots.games import HOUSES, deal, name, turns, view_of
from tests.positions import ALSO_HOPELESS, HOPELESS, dealt
from tools.paths import ROOT


def assert_same(view, seed, deals=2, draws=4):
    batch = Batch(view, choices(view), deals, draws, seed, finish(stakes(view)))
    assert calls.in_kernel(kernel.available(), batch) == finish(try_batch(batch))


@pytest.mark.parametrize("rules", HOUSES, ids=name)
def test_a_batch_comes_out_the_same_at_every_turn(rules):
    for seed in range(3):
        for turn, current in enumerate(turns(rules, seed, exchange=seed == 1)):
            assert_same(replace(view_of(current), needs=(5, 2) if seed else None), turn)


@pytest.mark.parametrize("rules", HOUSES, ids=name)
def test_a_large_batch_comes_out_the_same_though_the_kernel_remembers_situations(rules):
    assert_same(view_of(list(turns(rules, 3))[3 * rules.players]), 2**64 - 1, deals=30, draws=256)


def test_a_second_exchange_comes_out_the_same():
    current = dealt({0: HOPELESS, 1: ALSO_HOPELESS}, players=2).after("keep:7S")
    assert_same(view_of(current), 1, deals=8)
    assert_same(view_of(current.after(current.legal_moves()[0])), 1, deals=8)


def test_a_search_begun_in_python_is_finished_by_a_kernel_that_arrives(monkeypatch):
    view, call = view_of(deal(Rules(), 1)), kernel.available()
    expected, steps = choose(view, "master"), sum(1 for _ in think(view, "master"))
    monkeypatch.setattr(calls, "available", lambda: None)
    begun = think(view, "master"), think(view, "master")
    for _ in range(1000):
        next(begun[0]), next(begun[1])
    monkeypatch.setattr(calls, "available", lambda: call)
    assert finish(begun[0]) == expected
    assert sum(1 for _ in begun[1]) <= steps < 1000


def test_threads_can_share_the_kernel(monkeypatch):
    monkeypatch.setattr(master, "EFFORT", 300)
    views = [view_of(current) for current in turns(Rules(), 1)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda view: choose(view, "master"), views))
    assert together == [choose(view, "master") for view in views]


def test_only_a_search_asks_for_wasmtime_and_without_it_python_says_so_and_does_the_work(monkeypatch):
    source = """
import sys, alkort, alkort.bots.master
view = alkort.Round.deal(alkort.Rules(), alkort.PACK).view(1)
alkort.bots.choose(view, "expert")
print("searching", file=sys.stderr)
alkort.bots.master.EFFORT = 20
print(alkort.bots.choose(view, "master"))
"""
    done = subprocess.run([sys.executable, "-S", "-c", source], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr.startswith("searching\n")
    assert "far slower: No module named 'wasmtime'" in done.stderr
    monkeypatch.setattr(master, "EFFORT", 20)
    assert done.stdout.strip() == choose(Round.deal(Rules(), PACK).view(1), "master")
