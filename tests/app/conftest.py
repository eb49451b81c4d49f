import pytest

from alkort.bots import master


@pytest.fixture(autouse=True)
def hasty_search(monkeypatch):
    """These tests follow the player about, and how well a move is judged is no concern of theirs."""
    monkeypatch.setattr(master, "EFFORT", master.EFFORT // 30)
