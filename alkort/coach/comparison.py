"""Why one move is better than another, from the mover's view alone.

>>> from alkort import PACK, Round, Rules
>>> from alkort.steps import finish
>>> from alkort.words.cards import spoken
>>> view = Round.deal(Rules(players=2), PACK, dealer=1).view(0)
>>> spoken(*finish(compare(view, better="4C", worse="KD")).sentences)
'Four of clubs is just as sure of the trick, and saves the stronger king of diamonds.'
"""

from collections import Counter
from typing import NamedTuple

from alkort.cards import Card, by_strength
from alkort.coach.contrasts import Contrast, contrasts
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.rules import side_of
from alkort.steps import Steps
from alkort.view import View
from alkort.words import _
from alkort.words.cards import label
from alkort.words.play import points

EXAMPLE_DEALS = 120


class Example(NamedTuple):
    """One way that the hidden cards could lie, and the net points of each move when experts play on."""

    hands: dict[int, tuple[Card, ...]]
    """By seat, what each of the others holds now."""
    with_better: int
    with_worse: int


class Comparison(NamedTuple):
    better: Move
    worse: Move
    contrasts: tuple[Contrast, ...]
    example: Example | None = None
    """Only where there is no contrast to state. Show its hands with the sentences."""

    @property
    def sentences(self) -> tuple[str, ...]:
        """Empty if nothing was found that tells the moves apart."""
        if not self.example:
            return tuple(contrast.sentence for contrast in self.contrasts)
        return (
            _("Suppose that the hidden cards lie as shown, and that experts play on."),
            _ending(self.better, self.example.with_better),
            _ending(self.worse, self.example.with_worse),
        )


def _ending(card: Card, net: int) -> str:
    line = _("After {card} you score {points}.") if net > 0 else _("After {card} they score {points}.")
    return line.format(card=label(card), points=points(abs(net)))


def compare(view: View, better: Move, worse: Move) -> Steps[Comparison]:
    """Which of the two is better is the caller's to know. The same arguments give the same answer."""
    for move in (better, worse):
        if move not in view.legal_moves():
            raise ValueError(f"{move!r} is not one of this seat's legal moves")
    found = contrasts(view, better, worse)
    example = None if found or view.exchanging else (yield from typical_example(view, better, worse))
    return Comparison(better, worse, found, example)


def typical_example(view: View, better: Card, worse: Card) -> Steps[Example | None]:
    """Of the likely deals in which `better` gains, one with the results that add most to its gain."""
    # Late, since most comparisons need no search.
    from alkort.bots.batch import play_out
    from alkort.bots.belief import likely_deals
    from alkort.bots.kinds import KIND_OF
    from alkort.bots.network import load_network
    from alkort.bots.position import Position

    network, random = (yield from load_network(view.rules.players)), SeededRandom(1)
    position, gone = Position.seen_from(view), {play.card for play in view.plays}
    gains: Counter[tuple[int, int]] = Counter()
    examples = {}
    guesses, _fit = yield from likely_deals(network, view, EXAMPLE_DEALS, EXAMPLE_DEALS, random)
    for hands in guesses:
        supposed, side, roll = position.supposing(hands), side_of(view.seat), random.bits() >> 48
        good = yield from play_out(network, supposed.after(KIND_OF[better]), side, roll)
        bad = yield from play_out(network, supposed.after(KIND_OF[worse]), side, roll)
        if good > bad:
            gains[good, bad] += good - bad
            examples[good, bad] = hands
    if not gains:
        return None
    typical = max(gains, key=gains.__getitem__)
    return Example(
        {seat: by_strength(set(hand) - gone) for seat, hand in examples[typical].items()}, *typical
    )
