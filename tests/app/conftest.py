import pytest

from alkort.bots import master
from alkort.coach.skill import decisions


@pytest.fixture(autouse=True)
def hasty_search(monkeypatch):
    """These tests follow the player about, and how well a move is judged is no concern of theirs."""
    monkeypatch.setattr(master, "EFFORT", master.EFFORT // 30)
    monkeypatch.setattr(decisions, "MEASURING_EFFORT", decisions.MEASURING_EFFORT // 30)
