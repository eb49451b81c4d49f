"""The guide's commands are run as written in tests/hosting, from the installed wheel."""

import re

import pytest

from alkort import Rules
from alkort.cli.arena.contest import chooser
from alkort.cli.arena.duel import Mean, play_both_ways
from alkort.cli.bot_source import BROWSER_MODULES
from alkort.table.bot_file import BotFile
from tests.arena.guide import guide_blocks
from tools.paths import ROOT


@pytest.mark.parametrize(("players", "deals"), [(4, 250), (2, 50)])
def test_the_guides_last_bot_beats_the_novice(players, deals):
    bot = BotFile("mybot.py", dict(guide_blocks())["python"])
    teams = [bot.move], [chooser("novice")]
    gain = Mean.of([play_both_ways(*teams, Rules(players), str(deal)) for deal in range(deals)])
    assert gain.value > gain.margin


def test_the_reference_lists_what_a_bot_may_import():
    page = (ROOT / "docs/reference/command.md").read_text("utf-8")
    listed = page.partition("standard library:")[2].partition("Any other import")[0]
    assert {"alkort", *re.findall(r"`(\w+)`", listed)} == set(BROWSER_MODULES)
