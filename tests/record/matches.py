"""Matches for tests of the formats that carry them."""

from hypothesis import strategies as st

from alkort import Match, Rules
from alkort.randomness import SeededRandom
from alkort.rules import REVEALS
from alkort.table.seating import SeatedMatch, against_bots
from tests.positions import ALSO_HOPELESS, HOPELESS, deck_for


def played(match, moves=10_000, seed=0):
    """The match after that many moves at random, or at its end."""
    chance = SeededRandom(seed)
    for _ in range(moves):
        if match.winner is not None:
            break
        if match.round.result:
            match = match.next_round()
        else:
            legal = match.round.legal_moves()
            match = match.after(legal[chance.below(len(legal))])
    return match


def with_two_exchanges(players=2, target=5, seed="skipti", **rules):
    deck = deck_for({0: HOPELESS, 1: ALSO_HOPELESS}, players)
    return Match.start(Rules(players, **rules), target, seed, dealer=players - 1, decks=[deck])


def seated_of(match, id="one", level="club"):
    return SeatedMatch(id, match, against_bots(match.rules.players, level))


@st.composite
def matches(draw):
    rules = {"reveal": draw(st.sampled_from(REVEALS)), "opening_seven": draw(st.booleans())}
    players, target = draw(st.sampled_from([2, 4])), draw(st.integers(1, 99))
    seed = draw(st.text(st.characters(), max_size=64))
    if draw(st.booleans()):
        match = with_two_exchanges(players, target, seed, **rules)
    else:
        match = Match.start(Rules(players, **rules), target, seed)
    return played(match, draw(st.integers(0, 120)), draw(st.integers(0, 99)))
