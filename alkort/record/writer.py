"""Writes a record. What the moves imply, such as who won a trick, goes in comments."""

from collections.abc import Iterator, Sequence

from alkort.match import Match
from alkort.moves import PASS, card_of
from alkort.record.deals import answers
from alkort.record.occupants import Occupant
from alkort.record.text import escaped
from alkort.round import Round, places_dealt_to
from alkort.rules import HAND_SIZE

VERSION = 1
HEADING = "Alkort record"
SEED_MARK = "%"


def write(match: Match, occupants: Sequence[Occupant] = (), *, has_target: bool = True) -> str:
    """The match as text. `occupants` says who sat in each seat. A series of deals has no target."""
    if not isinstance(match, Match):
        remedy = ": for one round, pass Match(1, '', (round,))" if isinstance(match, Round) else ""
        raise ValueError(f"a record is written from a Match, not from a {type(match).__name__}{remedy}")
    rules = match.rules
    lines = [
        f"{HEADING} {VERSION}",
        f"Players: {rules.players}",
        f"Reveal: {rules.reveal}",
        f"Opening seven: {'yes' if rules.opening_seven else 'no'}",
        f"Target: {match.target if has_target else 'none'}",
    ]
    if match.seed:
        lines.append(f"Seed: {escaped(match.seed, SEED_MARK)}")
    lines += [f"Player {seat}: {occupant}" for seat, occupant in enumerate(occupants)]
    for number, played in enumerate(match.rounds, 1):
        lines += ["", f"Round {number}", *_deal(played), *_moves(played)]
        if result := played.result:
            score = match.score_after(number)
            lines.append(f"# Side {result.side} scores {result.points}. The score is {score[0]}-{score[1]}.")
    return "\n".join(lines) + "\n"


def _deal(played: Round) -> Iterator[str]:
    rules = played.rules
    yield f"Dealer: seat {played.dealer}"
    for seat in range(rules.players):
        cards = (played.deck[place] for place in places_dealt_to(seat, rules, played.dealer))
        yield f"Seat {seat}: {' '.join(cards)}"
    yield f"Stock: {' '.join(played.deck[HAND_SIZE * rules.players :])}"


def _moves(played: Round) -> Iterator[str]:
    for seat, move in answers(played):
        yield f"Exchange: seat {seat} " + ("passes" if move == PASS else f"keeps {card_of(move)}")
    for number, trick in enumerate((*played.tricks, played.trick), 1):
        if trick.plays:
            winner = f", seat {trick.head.seat} wins" if number <= len(played.tricks) else ""
            yield f"Trick {number}: {' '.join(trick.cards)}  # seat {trick.plays[0].seat} leads{winner}"
