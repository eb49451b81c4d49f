from tools.bench.memory import sizes
from tools.bench.play import play_rounds, run_python


def test_rounds_and_rematches_leave_nothing_behind(game):
    """`make bench` follows 200 rounds. These few catch a listener, a table or a screen that is kept."""
    game.start(players=2, level="novice", target=1, seed="leaks")
    assert run_python(game.page, "import gc; gc.isenabled()")
    play_rounds(game.page, 2)
    before = sizes(game.page)
    play_rounds(game.page, 4)
    after = sizes(game.page)
    assert after["Listeners"] == before["Listeners"]
    assert after["DOM nodes"] < before["DOM nodes"] + 300
    assert after["Python objects"] < before["Python objects"] + 500
