"""Deals that fit a view, each about as common as the others' play so far makes it likely.

Hands are drawn a seat at a time. After each seat the guesses are weighed by how readily the network
would have played as that seat did, and resampled, so that no effort goes into completing a poor guess.
"""

from bisect import bisect
from itertools import accumulate

from alkort.bots.expert import CERTAIN, preferences
from alkort.bots.kinds import KIND_OF, KINDS, RUBBISH, TAKERS
from alkort.bots.knowledge import Knowledge
from alkort.bots.network import Network
from alkort.bots.position import Hands, Position
from alkort.bots.sensible import sensible_kinds
from alkort.randomness import SeededRandom
from alkort.steps import Steps
from alkort.view import View

_SLIP = 24
"""In 4096ths, the least chance of any card: people are not the network, so no play rules out a deal."""
_CARELESS = CERTAIN // 8
"""How often a player is taken to pick any rubbish that does the same, rather than the least useful."""
_FULL_WEIGHT = 1 << 44


def likely_deals(
    network: Network, view: View, count: int, draws: int, random: SeededRandom
) -> Steps[tuple[list[Hands], int]]:
    """`count` guesses of equal weight, picked from `draws`, and how well those explained the play."""
    knowledge = Knowledge(view)
    yield
    history, position = [], Position.opening(view)
    for seat, card in view.plays:
        history.append((seat, position, card))
        position = position.after(KIND_OF[card])

    guesses: list[Hands] = [{}] * draws
    stages, fit = _stages(view, knowledge.hidden_seats), 1
    for seats in stages:
        for seat in seats:
            for place, hands in enumerate(guesses):
                guesses[place] = {**hands, seat: knowledge.draw_hand(seat, hands, random)}
                yield
        evidence = [(then, card) for seat, then, card in history if seat in seats]
        weights = []
        for guess in guesses:
            weight, hands = _FULL_WEIGHT, {seat: guess[seat] for seat in seats}
            for then, card in evidence:
                likelihood = _likelihood(network, then.supposing(hands), KIND_OF[card], card in view.shown)
                weight = weight * likelihood // CERTAIN + 1
            weights.append(weight)
            yield
        guesses = _resampled(guesses, weights, count if seats is stages[-1] else draws, random)
        fit *= sum(weights) // draws
    return guesses, fit


def _stages(view: View, seats: list[int]) -> list[list[int]]:
    """Opponents who show each other a card in secret can only be weighed together."""
    if view.rules.reveal == "partner" and view.rules.players == 4:
        return [seats[:1], seats[1:]]
    return [[seat] for seat in seats]


def _likelihood(network: Network, then: Position, played: int, was_shown: bool) -> int:
    """In 4096ths, the chance that the mover plays one particular card of this kind.

    The chance of a kind is shared among the cards of it in hand, or every play would seem to hint at more
    of the same. Only a shown card is known to go before its equals.
    """
    kinds, hand = sensible_kinds(then), then.hands[then.mover]
    alike = _alike(then, played)
    if alike.isdisjoint(kinds):
        return _SLIP
    preferred = preferences(network, then, kinds) if len(kinds) > 1 else [CERTAIN]
    if then.players == 4:  # Here good players seldom mix their choices.
        preferred = [preference * preference // CERTAIN for preference in preferred]
    total = sum(preferred)
    exactly = preferred[kinds.index(played)] if played in kinds else 0
    roughly = sum(preference for kind, preference in zip(kinds, preferred, strict=True) if kind in alike)
    copies, alike_held = (1, 1) if was_shown else (hand[played], sum(hand[kind] for kind in alike))
    careful = (CERTAIN - _CARELESS) * exactly // (total * copies)
    return _SLIP + careful + _CARELESS * roughly // (total * alike_held)


def _alike(then: Position, played: int) -> set[int]:
    """The kinds that would have done the same to the trick."""
    if played < RUBBISH:
        return {played}
    takers = TAKERS[then.best] if then.in_trick else ()
    return {kind for kind in range(RUBBISH, KINDS) if (kind in takers) == (played in takers)}


def _resampled(guesses: list[Hands], weights: list[int], count: int, random: SeededRandom) -> list[Hands]:
    """Systematic resampling: evenly spaced points along the weights laid end to end."""
    ends = list(accumulate(weights))
    stride = ends[-1] // count
    first = random.bits() % stride
    return [guesses[bisect(ends, first + place * stride)] for place in range(count)]
