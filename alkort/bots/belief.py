"""Deals that fit a view, each about as common as the others' play so far makes it likely.

Hands are drawn a seat at a time. After each seat the guesses are weighed by how readily the network
would have played as that seat did, and resampled, so that no effort goes into completing a poor guess.
"""

from collections.abc import Sequence
from typing import NamedTuple

from alkort.bots import Thinking
from alkort.bots.expert import likings
from alkort.bots.kinds import KIND_OF, RUBBISH, TAKERS
from alkort.bots.knowledge import Knowledge
from alkort.bots.manners import sensible_kinds
from alkort.bots.network import Network
from alkort.bots.position import Hands, Position
from alkort.chance import Chance
from alkort.view import View

_SLIP = 12
"""In 256ths, the least chance given to any move: people are not the network, and no move rules a deal out."""
_FULL_WEIGHT = 1 << 44


class Guess(NamedTuple):
    hands: Hands
    family: int
    """Guesses that grew from the same first draw share this number. They are not independent evidence."""


def likely_deals(network: Network, view: View, count: int, chance: Chance) -> Thinking[list[Guess]]:
    """`count` guesses at the hidden hands, of equal weight and in random order."""
    knowledge = Knowledge(view)
    yield
    history, now = [], Position.opening(view)
    for seat, card in view.plays:
        history.append((seat, now.copy(), KIND_OF[card]))
        now.play(KIND_OF[card])
    yield

    guesses = [Guess({}, family) for family in range(count)]
    for seats in _stages(view, knowledge.hidden_seats):
        for seat in seats:
            for place, (hands, family) in enumerate(guesses):
                guesses[place] = Guess({**hands, seat: knowledge.draw_hand(seat, hands, chance)}, family)
                if place % 16 == 0:
                    yield
        evidence = [(then, kind) for seat, then, kind in history if seat in seats]
        weights = []
        for guess in guesses:
            weight, hands = _FULL_WEIGHT, {seat: guess.hands[seat] for seat in seats}
            for then, kind in evidence:
                weight = (weight * _plausibility(network, then.supposing(hands), kind) >> 8) + 1
            weights.append(weight)
            yield
        guesses = _resampled(guesses, weights, chance)
    yield
    for last in range(count - 1, 0, -1):
        other = chance.bits() % (last + 1)
        guesses[last], guesses[other] = guesses[other], guesses[last]
        if last % 128 == 0:
            yield
    return guesses


def _stages(view: View, seats: list[int]) -> list[list[int]]:
    """Opponents who show each other a card in secret can only be weighed together."""
    if view.rules.reveal == "partner" and view.rules.players == 4:
        return [seats[:1], seats[1:]]
    return [[seat] for seat in seats]


def _plausibility(network: Network, then: Position, played: int) -> int:
    """In 256ths, the chance that the mover plays this kind, or rubbish that does the same."""
    kinds = sensible_kinds(then)
    matches = [_alike(then, kind, played) for kind in kinds]
    if not any(matches):
        return _SLIP
    if all(matches):
        return 256
    liked = likings(network, then, kinds)
    share = sum(liking for liking, match in zip(liked, matches, strict=True) if match)
    return _SLIP + (256 - _SLIP) * share // sum(liked)


def _alike(then: Position, one: int, other: int) -> bool:
    if one < RUBBISH or other < RUBBISH:
        return one == other
    return not then.in_trick or (one in TAKERS[then.best]) == (other in TAKERS[then.best])


def _resampled(guesses: Sequence[Guess], weights: Sequence[int], chance: Chance) -> list[Guess]:
    """Systematic resampling: evenly spaced points along the weights laid end to end."""
    stride = sum(weights) // len(guesses)
    point, reached = chance.bits() % stride, 0
    drawn: list[Guess] = []
    for guess, weight in zip(guesses, weights, strict=True):
        reached += weight
        while point < reached and len(drawn) < len(guesses):
            drawn.append(guess)
            point += stride
    return drawn
