"""What a bot's author is told, in the arena and at the table alike."""

import pytest

from alkort import Match, Rules
from alkort.cli.bot_source import check_imports, source_of
from alkort.cli.errors import CommandError
from alkort.table.bot_fault import BotFault
from alkort.table.bot_file import BotFile

ROUND = Match.start(Rules(players=2), seed="vetur").round
VIEW = ROUND.view(ROUND.to_move)
LEGAL = f"but the legal moves were {' '.join(VIEW.legal_moves())}."

FAULTS = {
    "def choose(view):\n  return share()\ndef share():\n  return 1 // 0": (
        "bot.py, line 4: It raised ZeroDivisionError"
    ),
    "def choose(view):\n  return view.hand.index('XX') and 0": "bot.py, line 2: It raised ValueError",
    "import sys\ndef choose(view):\n  sys.exit()": "bot.py, line 3: It raised SystemExit",
    "def choose(view):\n  return choose(view)": "bot.py, line 2: It raised RecursionError",
    "\ndef choose():\n  pass": "bot.py, line 2: It raised TypeError: choose() takes 0 positional",
    "def choose(view):\n  if view:\n    return '5H'\n  1": f"bot.py, line 3: It returned '5H', {LEGAL}",
    "def choose(view):\n  view.hand": f"bot.py, line 2: It returned None, {LEGAL}",
    "def choose(view):\n  return view.hand[:0]": f"bot.py, line 2: It returned (), {LEGAL}",
    "def chose(view):\n  pass": "bot.py: It has no function choose(view).",
    "choose = 'KD'": "bot.py: It has no function choose(view).",
    "\ndef choose(view)\n  pass": "bot.py, line 2: It raised SyntaxError: expected ':'",
    "\nimport telepathy": "bot.py, line 2: It raised ModuleNotFoundError: No module named 'telepathy'",
}


@pytest.mark.parametrize("source", FAULTS)
def test_a_fault_names_the_cause_and_the_line(source):
    with pytest.raises(BotFault) as raised:
        BotFile("bot.py", source).move(VIEW, seed=1)
    assert str(raised.value).startswith(FAULTS[source])


def test_a_bot_that_draws_lots_follows_the_seed():
    bot = BotFile("bot.py", "import random\ndef choose(view):\n  return random.choice(view.legal_moves())")
    moves = [bot.move(VIEW, seed) for seed in range(10)]
    assert moves == [bot.move(VIEW, seed) for seed in range(10)]
    assert len(set(moves)) > 1


def test_a_file_runs_as_a_module_and_not_as_a_script():
    source = """from __future__ import annotations
from dataclasses import dataclass
@dataclass
class Plan:
    card: str
def choose(view):
    return Plan(view.legal_moves()[0]).card
if __name__ == "__main__":
    raise SystemExit
"""
    assert BotFile("bot.py", source).move(VIEW, seed=1) == VIEW.legal_moves()[0]


@pytest.mark.parametrize(
    ("source", "line", "module"),
    [
        ("import random, sqlite3", 1, "sqlite3"),
        ("def choose(view):\n  from numpy.linalg import norm", 2, "numpy.linalg"),
        ("try:\n  import numpy\nexcept ImportError:\n  pass\nfrom . import mine", 5, "."),
        ("import alkort.bots\nimport alkort.cli.arena", 2, "alkort.cli.arena"),
    ],
)
def test_an_import_that_the_browser_lacks_is_found(source, line, module, tmp_path):
    (file := tmp_path / "bot.py").write_text(source)
    with pytest.raises(
        BotFault, match=rf"bot.py, line {line}: It imports {module}, which a bot does not have"
    ):
        check_imports(file)


def test_a_file_is_read_as_python_reads_it(tmp_path):
    source, file = "# Þóra’s\nchoose = print\n", tmp_path / "bot.py"
    file.write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    assert source_of(file) == source
    for encoding in ("utf-16", "cp1252"):
        file.write_bytes(source.encode(encoding))
        with pytest.raises(CommandError, match="is not UTF-8 text"):
            source_of(file)
