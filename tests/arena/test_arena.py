import json
import re
from pathlib import Path

import pytest

from alkort import Rules, record
from alkort.cli.arena import contest
from alkort.cli.arena.duel import Mean, play_both_ways
from alkort.cli.command import main
from alkort.coach.judge import judge
from alkort.storage import question
from tools.bots.arena.__main__ import main as gauge
from tools.bots.arena.pairing import Pairing
from tools.bots.arena.players import at_random


@pytest.fixture
def arena(tmp_path, monkeypatch, capfd):
    """Runs the command on a bot.py with that source, and gives the exit status and both outputs."""
    monkeypatch.chdir(tmp_path)

    def run(source, arguments):
        Path("bot.py").write_text(source)
        return main(["arena", *arguments.split()]), *capfd.readouterr()

    return run


def test_a_bot_is_measured_the_same_from_either_side_and_on_any_number_of_cores(arena):
    source = """import random
def choose(view):
    print("Let me think")
    return random.choice(list(set(view.legal_moves())))
"""
    first, second = (
        json.loads(arena(source, f"{sides} --players 2 --deals 3 --json --url https://example.org/")[1])
        for sides in ("bot.py club --jobs 1", "club bot.py --jobs 2")
    )
    assert first["points"] < -first["margin"] < 0
    assert second == first | {"points": -first["points"]}
    losses = [decision["loss"] for decision in first["costliest"]]
    assert (len(losses), losses) == (3, sorted(losses, reverse=True))
    site, _, fragment = first["costliest"][0]["link"].partition("#")
    verdict = judge(question.read(fragment), first["costliest"][0]["move"])
    assert (site, verdict.loss, verdict.best) == (
        "https://example.org/",
        losses[0],
        first["costliest"][0]["best"],
    )


def test_a_level_against_itself_is_a_tie(arena):
    status, out, _ = arena("", "Expert expert --deals 2 --jobs 1")
    assert status == 0
    assert "+0.000 ± 0.000 net points a round (95% margin)\n  That is too close to call." in out


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [("view.hand[9]", "It raised IndexError"), ("sum(itertools.count())", "It had not returned after")],
)
def test_a_bot_that_goes_wrong_gets_the_line_and_the_position(arena, monkeypatch, trouble, cause):
    monkeypatch.setattr(contest, "TIME_LIMIT_S", 1)
    source = f"""import itertools
def choose(view):
  if view.tricks:
    {trouble}
  return view.legal_moves()[0]
"""
    status, out, err = arena(source, "novice bot.py --deals 2 --jobs 1")
    assert (status, out) == (1, "")
    assert err.startswith(f"alkort: bot.py, line 4: {cause}")
    assert err.splitlines()[1] == f"    {trouble}"
    position = record.read(err).round
    assert (len(position.tricks), position.to_move % 2) == (1, 1)
    assert question.read(re.search(r"#(question\S+)", err)[1]) == position.view(position.to_move)


def test_a_bot_that_ends_its_process_is_a_failure(arena):
    status, _, err = arena("import os\nos._exit(0)", "bot.py club --jobs 1")
    assert (status, err) == (
        1,
        "alkort: A bot ended the process that it played in, or that ran out of memory.\n",
    )


def test_what_the_browser_lacks_is_refused_unless_it_is_asked_for(arena):
    Path("mine.py").write_text("from alkort.bots import choose")
    status, _, err = arena("from mine import choose", "bot.py expert")
    assert (status, "line 1: It imports mine" in err, "--any-import" in err) == (1, True, True)
    assert arena("from mine import choose", "bot.py expert --any-import --deals 2 --jobs 1")[0] == 0


@pytest.mark.parametrize(
    ("command", "arguments", "cause"),
    [
        (main, "arena wizard.py club", "'wizard.py' is neither a file nor one of novice"),
        (main, "arena club club --deals 1", "'1' is not a whole number of 2 or more"),
        (main, "arena club club --players 3", "invalid choice"),
        (gauge, "wizard club", "'wizard' is not one of novice"),
        (gauge, "--target 0", "--target must be from 1 to 99"),
        (gauge, "expert+club club --players 2", "needs four players"),
    ],
)
def test_a_bad_argument_is_named(command, arguments, cause, capsys):
    with pytest.raises(SystemExit):
        command(arguments.split())
    assert cause in capsys.readouterr().err


def test_equal_teams_tie_on_every_deal():
    assert {play_both_ways([at_random], [at_random], Rules(), str(deal)) for deal in range(10)} == {0}
    assert Pairing("random", "random", Rules(), target=5).score(0) == 0.5


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("better", "worse"),
    [("novice", "random"), ("club", "novice"), ("expert", "club"), ("club", "thumb"), ("thumb", "random")],
)
def test_each_level_beats_the_one_below(better, worse, players):
    gain = Mean.of([Pairing(better, worse, Rules(players)).score(deal) for deal in range(120)])
    assert gain.value > gain.margin


def test_the_gauges_take_unlike_partners(capsys):
    gauge("club+novice random --deals 10 --jobs 1".split())
    assert capsys.readouterr().out.startswith("club+novice against random, 4 players: +")
