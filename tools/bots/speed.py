"""Processor time for the master and the judge, in CPython and in Pyodide: python -m tools.bots.speed"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from alkort.bots.kernel.host import module_file
from tools.paths import ROOT
from tools.runtime.pyodide import run_in_pyodide

# Public names only, so that any release can be timed. Pyodide has no clock but the wall's.
WORK = """
import json, sys, time
sys.path.insert(0, sys.argv[1])
clock = time.perf_counter if sys.platform == "emscripten" else time.process_time
began = clock()
from alkort import PACK, Round, Rules
from alkort.bots import choose
from alkort.randomness import SeededRandom

choose(Round.deal(Rules(), PACK).view(1), "master")
times = {"The first `choose`, with its imports": clock() - began}
from alkort.coach.skill import rate

for players in (4, 2):
    rounds, views = [], []
    for seed in range(int(sys.argv[2])):
        now = Round.deal(Rules(players), SeededRandom(seed).shuffled(PACK))
        while now.to_move is not None:
            view = now.view(now.to_move)
            views += [view] * (view.seat == 0)
            now = now.after(choose(view, "expert" if view.seat else "novice"))
        rounds.append(now)
    began = clock()
    for view in views:
        choose(view, "master")
    times[f"A `master` move, {players} players"] = (clock() - began) / len(views)
    began = clock()
    rate(rounds)
    times[f"`rate` for a round, {players} players"] = (clock() - began) / len(rounds)
print(json.dumps(times))
"""

# As static/js/runtime/kernel.js does in a page.
WITH_KERNEL = """
import js
from pyodide.ffi import to_js
from alkort.bots import kernel

with open("/project/{module}", "rb") as file:
    exports = js.WebAssembly.Instance.new(js.WebAssembly.Module.new(to_js(file.read()))).exports
mailbox = js.Uint8Array.new(exports.memory.buffer, exports.mailbox())

def call(name, request):
    mailbox.set(to_js(request))
    return mailbox.subarray(0, getattr(exports, name)()).to_bytes()

kernel.from_page = call
"""


def timed(checkout: Path, rounds: int) -> dict[str, float]:
    """In seconds. Only this checkout gets a kernel in Pyodide."""
    setup = WITH_KERNEL.format(module=module_file().relative_to(ROOT).as_posix()) if checkout == ROOT else ""
    printed = {
        "CPython": subprocess.check_output([sys.executable, "-c", WORK, checkout, str(rounds)], text=True),
        "Pyodide": run_in_pyodide(setup + WORK, "/scratch", str(rounds), scratch=checkout),
    }
    return {f"{what}, in {where}": s for where in printed for what, s in json.loads(printed[where]).items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bots.speed", description=__doc__)
    parser.add_argument("--baseline", type=Path, metavar="DIR", help="a checkout of release 1.0.0 to compare")
    parser.add_argument("--rounds", type=int, default=4, help="for each number of players")
    asked = parser.parse_args()
    rounds = max(asked.rounds, 1)
    ours, theirs = timed(ROOT, rounds), timed(asked.baseline, rounds) if asked.baseline else {}
    for what, seconds in ours.items():
        ratio = f", {seconds / theirs[what]:.3f} of the baseline's" if theirs else ""
        print(f"{what}: {1000 * seconds:.0f} ms{ratio}")


if __name__ == "__main__":
    main()
