import json
import subprocess
import sys
from pathlib import Path

import pytest

from alkort import Rules
from alkort.bots import LEVELS, choose, think
from alkort.randomness import SeededRandom
from alkort.steps import finish
from tests.bots.games import HOUSES, deal, name, pins, redealt, turns, view_of
from tests.positions import HOPELESS, dealt
from tools.paths import ROOT
from tools.runtime.pyodide import run_in_pyodide

PINNED = json.loads(Path(__file__).with_name("pinned_moves.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("rules", HOUSES, ids=name)
@pytest.mark.parametrize("level", LEVELS[:3])
def test_every_move_is_legal(level, rules):
    for seed in range(6):
        for current in turns(rules, seed, exchange=seed == 0):
            assert choose(view_of(current), level, seed) in current.legal_moves()


def test_moves_change_only_with_the_version():
    """After a deliberate change, raise VERSION, and pin anew with `python -m tests.bots.games`."""
    assert pins() == PINNED


def test_pyodide_makes_the_same_moves_and_judgements_without_the_kernel():
    source = "import json; from tests.bots.games import *; print(json.dumps(fingerprint(haste=HASTY)))"
    assert json.loads(run_in_pyodide(source)) == PINNED["hasty"]


@pytest.mark.parametrize("rules", HOUSES, ids=name)
def test_redealing_the_hidden_cards_changes_no_level_s_move(rules):
    for current in list(turns(rules, 7))[1:9:4]:
        other = redealt(current, SeededRandom(1))
        assert other.hands != current.hands
        for level in LEVELS:
            assert choose(view_of(other), level, 3) == choose(view_of(current), level, 3)


def test_thinking_in_turns_or_giving_up_changes_no_move():
    view = view_of(deal(Rules(), 1))
    abandoned, first, second = (think(view, "master", seed) for seed in (9, 1, 1))
    for _ in range(3):
        for thinking in (abandoned, first):
            next(thinking)
    abandoned.close()
    assert finish(second) == finish(first)


@pytest.mark.parametrize("level", LEVELS)
def test_the_exchange_keeps_a_seven_and_takes_no_step(level):
    with pytest.raises(StopIteration) as done:
        next(think(dealt({0: HOPELESS}).view(0), level))
    assert done.value.value == "keep:7S"


@pytest.mark.parametrize("seed", [0, -1, 10**30])
def test_any_integer_is_a_seed(seed):
    current = deal(Rules(), 1)
    assert choose(view_of(current), "expert", seed) in current.legal_moves()


def test_a_bad_request_is_refused_with_its_cause_before_any_step():
    current = dealt({})
    *_, last = turns(Rules(), 1)
    over = last.after(choose(view_of(last), "club"))
    for arguments, cause in [
        ((current.view(0), "wizard"), "level must be one of novice, club, expert, master, not 'wizard'"),
        ((current.view(1),), "not seat 1's turn"),
        ((over.view(0),), "the round is over"),
        ((current,), "needs a View"),
        ((current.view(0), "club", "1"), "seed must be an integer"),
    ]:
        with pytest.raises(ValueError, match=cause):
            think(*arguments)


def test_the_bots_are_imported_on_need_and_one_module_a_step():
    source = """
import sys, alkort, alkort.bots
def count(): return sum(name.startswith("alkort.bots.") for name in sys.modules)
view = alkort.Round.deal(alkort.Rules(), alkort.PACK).view(1)
print(count(), *(count() for _ in alkort.bots.think(view, "master")))
"""
    done = subprocess.run([sys.executable, "-c", source], cwd=ROOT, capture_output=True, check=True)
    counts = sorted({int(word) for word in done.stdout.split()})
    modules = [*(ROOT / "alkort" / "bots").rglob("[a-z]*.py"), "kernel"]
    assert counts == list(range(2, len(modules) + 1))
