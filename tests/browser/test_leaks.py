from itertools import pairwise
from statistics import median

from tools.bench.memory import sizes
from tools.bench.play import play_rounds, run_python


def test_rounds_and_rematches_leave_nothing_behind(game):
    """`make bench` follows 200 rounds. These few catch a listener, a table or a screen that is kept."""
    game.start(players=2, level="novice", target=1, seed="leaks")
    assert run_python(game.page, "import gc; gc.isenabled()")
    # Grading that is under way holds more or fewer objects, by the speed of the machine.
    run_python(game.page, "from alkort.app.appraiser import Appraiser; Appraiser._wake = Appraiser.stop")
    game.page.evaluate("alkort.late.fetch()")
    counts = []
    for rounds in (2, 1, 1, 1, 1, 1):
        play_rounds(game.page, rounds)
        counts.append(sizes(game.page))
    assert counts[-1]["Listeners"] == counts[0]["Listeners"]
    assert counts[-1]["DOM nodes"] < counts[0]["DOM nodes"] + 300
    # Two steps of five may be a module's first import.
    assert median(b["Python objects"] - a["Python objects"] for a, b in pairwise(counts)) < 125
