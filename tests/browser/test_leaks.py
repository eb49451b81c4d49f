from itertools import pairwise
from statistics import median

from tools.bench.memory import sizes
from tools.bench.play import play_rounds, run_python

# A search under way holds more or fewer objects, by the machine's speed.
JUDGED = "!Object.keys(localStorage).some((key) => key.startsWith('alkort.ungraded.'))"


def test_rounds_and_rematches_leave_nothing_behind(game):
    """`make bench` follows 200 rounds. These few catch a listener, a table or a screen that is kept."""
    game.start(players=2, level="novice", target=1, seed="leaks")
    assert run_python(game.page, "import gc; gc.isenabled()")
    game.page.evaluate("alkort.late.fetch()")
    counts = []
    for rounds in (2, 1, 1, 1, 1, 1):
        play_rounds(game.page, rounds)
        game.page.wait_for_function(JUDGED)
        counts.append(sizes(game.page))
    assert counts[-1]["Listeners"] < counts[0]["Listeners"] + 4  # A win and a loss differ in their buttons.
    assert counts[-1]["DOM nodes"] < counts[0]["DOM nodes"] + 300
    # Two steps of five may be a first import, or a bounded cache filling.
    assert median(b["Python objects"] - a["Python objects"] for a, b in pairwise(counts)) < 125
