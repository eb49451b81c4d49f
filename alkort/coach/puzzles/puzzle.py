"""One puzzle, and the book that holds them all."""

import json
from enum import Enum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from alkort.cards import Card
from alkort.round import Round
from alkort.rules import Rules
from alkort.words import N_

BOOK = Path(__file__).with_name("book.jsonl")
SOLVER = 0
"""The seat that every puzzle is solved from."""


class Theme(Enum):
    THRIFT = N_("Taking the trick")
    SEVENS = N_("Sevens")
    LEADS = N_("The right lead")
    DISCARDS = N_("Letting a trick go")
    PARTNER = N_("With a partner")
    RUNS = N_("Múkur and stroka")


class Difficulty(Enum):
    EASY = N_("Easy")
    MEDIUM = N_("Medium")
    HARD = N_("Hard")


class Puzzle(NamedTuple):
    """Cards are joined by spaces. A path is the cards played since the puzzle began."""

    id: str
    """Made from the position, so that progress outlives a change to the book."""
    theme: Theme
    difficulty: Difficulty
    players: int
    dealer: int
    deck: str
    before: str
    """The cards played before the puzzle begins."""
    points: int
    """What the solver's side nets by solving it."""
    deals: int
    """In how many ways the hidden cards can lie at the start."""
    choices: dict[str, dict[Card, int]]
    """By path, where the solver can go wrong: each wrong card, and in what percentage of deals it is."""
    replies: dict[str, Card]
    """By path, the best play of the other seats."""
    refutation: str
    """How the round goes after the most tempting wrong card."""

    @property
    def number(self) -> int:
        return book().index(self) + 1

    @property
    def start(self) -> Round:
        dealt = Round.deal(Rules(self.players), self.deck.split(), self.dealer)
        return dealt.after_all(self.before.split())

    @property
    def tempting(self) -> Card:
        return self.refutation.split()[0]


@cache
def book() -> tuple[Puzzle, ...]:
    """Every puzzle, from the easiest."""
    return tuple(map(read_puzzle, BOOK.read_text(encoding="utf-8").splitlines()))


def read_puzzle(line: str) -> Puzzle:
    saved = json.loads(line)
    return Puzzle(**saved | {"theme": Theme[saved["theme"]], "difficulty": Difficulty[saved["difficulty"]]})
