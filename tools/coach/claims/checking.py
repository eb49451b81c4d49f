"""Every legal move and every pair of them, at each turn of seeded rounds."""

from collections.abc import Iterator
from itertools import count, permutations, product
from string import Formatter
from typing import NamedTuple

from alkort.bots import choose
from alkort.cards import KIND
from alkort.coach.contrasts import Merit, contrasts
from alkort.coach.deduction import may_hold
from alkort.coach.reasons import Ground, reason_for
from alkort.match import seeded_deck
from alkort.moves import PASS, card_of
from alkort.randomness import SeededRandom
from alkort.round import Round
from alkort.rules import PLAYER_COUNTS, REVEALS, Rules
from alkort.view import View
from tools.coach.claims.oracle import Oracle
from tools.coach.claims.sentences import GROUNDS, MERITS

_HOUSES = [Rules(*house) for house in product(PLAYER_COUNTS, REVEALS, (False, True))]


class Check(NamedTuple):
    sentence: Ground | Merit
    true: bool
    about: object


def turns(number: int) -> Iterator[Round]:
    """A round under the next house rules. One in five offers an exchange, and half the moves are wild."""
    rules, random = _HOUSES[number % len(_HOUSES)], SeededRandom(number)
    deals = (Round.deal(rules, seeded_deck(f"claims {number}", index)) for index in count())
    current = next(dealt for dealt in deals if dealt.exchanging or number % 5)
    while (seat := current.to_move) is not None:
        yield current
        moves = current.legal_moves()
        wild = moves[random.below(len(moves))]
        current = current.after(wild if random.below(2) else choose(current.view(seat), "club"))


def checks(current: Round) -> Iterator[Check]:
    assert current.to_move is not None
    view = current.view(current.to_move)
    oracle = Oracle(view)
    for seat in () if view.exchanging else oracle.others:
        if not set(current.hands[seat]) <= oracle.can_hold(seat) == may_hold(view, seat):
            raise AssertionError(f"the coach and the oracle differ on what seat {seat} can hold in {current}")
    yield from _advice(view, oracle)
    yield from _contrasts(view, oracle)


def _advice(view: View, oracle: Oracle) -> Iterator[Check]:
    for move in view.legal_moves():
        ground, card, other, threat = advice = reason_for(view, move)
        opening = ground.value.split()[0]
        verbs = (
            ["Keep" if move == PASS else "Exchange,"]
            if view.exchanging
            else ["Play", "Throw", "Overtake"]
            if oracle.head
            else ["Play" if ground is Ground.NO_CHOICE else "Lead"]
        )
        named = {name for name in ("card", "other", "threat") if getattr(advice, name)}
        fields = {field for _, field, _, _ in Formatter().parse(ground.value) if field}
        fits = opening in verbs and named == fields and card in view.hand and card_of(move) in (PASS, card)
        yield Check(ground, fits and bool(GROUNDS[ground](oracle, card, other or "", threat or "")), advice)


def _contrasts(view: View, oracle: Oracle) -> Iterator[Check]:
    for better, worse in permutations(
        {KIND.get(card_of(move)): move for move in view.legal_moves()}.values(), 2
    ):
        for contrast in contrasts(view, better, worse):
            claim, other = MERITS[contrast.merit], contrast.other or ""
            true = claim(oracle, card_of(better), card_of(worse), other)
            swapped = claim(oracle, card_of(worse), card_of(better), other)
            named = ("{other}" in contrast.merit.value) == bool(other)
            yield Check(contrast.merit, bool(true) and not swapped and named, contrast)
