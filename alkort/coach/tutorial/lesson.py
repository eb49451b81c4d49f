"""The shape of a lesson: a prepared deal, and a script of the moves that follow."""

from typing import NamedTuple

from alkort.coach.scripts import stacked_deck
from alkort.moves import PASS, Move, card_of
from alkort.round import Round
from alkort.rules import Rules
from alkort.view import View
from alkort.words import _
from alkort.words.cards import SUIT_SIGNS, label

_AS_IN_LABELS = str.maketrans({sign: label("A" + suit)[1:] for suit, sign in SUIT_SIGNS.items()})


def worded(line: str) -> str:
    """A lesson's line in the reader's language, with suit signs that no phone turns into emoji."""
    return _(line).translate(_AS_IN_LABELS)


class Question(NamedTuple):
    """The learner's turn. Moves are joined by spaces, and {card} in a sentence is the card pressed."""

    prompt: str
    right: str
    praise: str
    wrong: dict[str, str]
    """Why each other move is wrong. The key "" stands for all that are not named."""

    def objection(self, move: Move) -> str | None:
        if move in self.right.split():
            return None
        line = next((line for moves, line in self.wrong.items() if move in moves.split()), self.wrong[""])
        return worded(line) if move == PASS else worded(line).format(card=label(card_of(move)))


class Lesson(NamedTuple):
    id: str
    title: str
    summary: str
    """What to remember, shown at the end."""
    hands: tuple[str, ...]
    """By seat."""
    leader: int
    script: tuple[Move | Question, ...]
    """Every move in turn: the other seats' as they make them, and the learner's as questions."""
    before: str = ""
    """Cards already played when the lesson begins."""
    stock: str = ""
    """The top of the stock."""

    @property
    def start(self) -> Round:
        rules = Rules(len(self.hands))
        dealer = (self.leader - 1) % rules.players
        deck = stacked_deck(self.hands, dealer, self.stock)
        return Round.deal(rules, deck, dealer).after_all(self.before.split())

    def resumed(self, moves: tuple[Move, ...]) -> Round:
        """After as many of these moves as the script allows, short of its last."""
        current = self.start
        for move, step in zip(moves, self.script[:-1], strict=False):
            allowed = step.right.split() if isinstance(step, Question) else [step]
            if move not in allowed or move not in current.legal_moves():
                break
            current = current.after(move)
        return current

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(step for step in self.script if isinstance(step, Question))

    def steps_taken(self, view: View) -> int:
        return len(view.exchanges) + len(view.plays) - len(self.before.split())

    def asked(self, view: View) -> tuple[Question, ...]:
        """The questions that have been answered."""
        return tuple(step for step in self.script[: self.steps_taken(view)] if isinstance(step, Question))

    def is_over(self, view: View) -> bool:
        return self.steps_taken(view) >= len(self.script)

    def question(self, view: View) -> Question:
        return self.questions[len(self.asked(view))]

    def reply(self, view: View) -> Move:
        move = self.script[self.steps_taken(view)]
        assert isinstance(move, str)
        return move
