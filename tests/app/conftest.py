import pytest

from alkort.bots import master
from alkort.coach import judge


@pytest.fixture(autouse=True)
def hasty_search(monkeypatch):
    """These tests follow the player about, and how well a move is judged is no concern of theirs."""
    monkeypatch.setattr(master, "EFFORT", master.EFFORT // 30)
    monkeypatch.setattr(judge, "EFFORT", judge.EFFORT // 120)
