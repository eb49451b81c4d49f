"""Alkort, Iceland's old trick-taking card game. The rules are immutable values with no side effects.

Glossary
    card      its name, rank then suit: "KD", "2H", "7S"
    seat      0, 1, … clockwise; even seats are side 0 and odd seats side 1
    move      a card to play; in the exchange, "keep:7S" or "pass"
    head      the card that is winning a trick so far
    round     one deal, played until a side scores
    match     rounds until a side reaches the target
    view      all that one seat may know, and nothing more

>>> from alkort import PACK, Round, Rules
>>> current = Round.deal(Rules(players=2), PACK, dealer=1)
>>> current.after("KD").after("9H").trick_winners
(0,)
"""

from alkort.cards import PACK
from alkort.match import Match
from alkort.moves import IllegalMove
from alkort.round import Round
from alkort.rules import Rules
from alkort.view import View

__all__ = ["PACK", "IllegalMove", "Match", "Round", "Rules", "View"]
