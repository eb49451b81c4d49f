"""`alkort replay FILE`: a record, told trick by trick."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from alkort.cards import Card
from alkort.cli.errors import CommandError
from alkort.match import Match
from alkort.moves import PASS, card_of
from alkort.record import RecordError
from alkort.record.deals import answers
from alkort.record.occupants import Occupant
from alkort.record.reader import reading_with_occupants
from alkort.record.text import MAX_BYTES
from alkort.round import Round
from alkort.steps import finish
from alkort.words.play import how_scored, points, why_won

# A Windows console or a pipe may know only ASCII. The signs of the suits become the record's letters.
_IN_ASCII = str.maketrans({"♠": "S", "♥": "H", "♦": "D", "♣": "C", "\ufe0e": None, "’": "'"})


def tell(path: Path) -> None:
    with path.open("rb") as file:
        try:
            match, occupants = finish(reading_with_occupants(file.read(MAX_BYTES + 1)))
        except RecordError as error:
            raise CommandError(f"{path}: {error}") from None
    print("\n".join(_tell_match(match, occupants)).translate(_IN_ASCII))


def _tell_match(match: Match, occupants: list[Occupant]) -> Iterator[str]:
    rules = match.rules
    seven = "may" if rules.opening_seven else "may not"
    yield f"Alkort for {rules.players} players, to {points(match.target)}."
    yield f"Highest cards are shown to: {rules.reveal}. A seven {seven} open a round."
    yield "Even seats are side 0 and odd seats side 1."
    yield from (f"In seat {seat}: {occupant}" for seat, occupant in enumerate(occupants))
    for number, played in enumerate(match.rounds, 1):
        yield f"\nRound {number}, dealt by seat {played.dealer}"
        yield from (f"  {line}" for line in _tell_round(played))
        if result := played.result:
            score = match.score_after(number)
            yield f"  Side {result.side} wins. {how_scored(result)} The score is {score[0]}-{score[1]}."
    ending = "The match is unfinished, at" if match.winner is None else f"Side {match.winner} wins the match,"
    yield f"\n{ending} {match.score[0]}-{match.score[1]}."


def _tell_round(played: Round) -> Iterator[str]:
    for seat, hand in enumerate(played.rewound(0).hands):
        yield f"Seat {seat} holds {' '.join(hand)}"
    for count, (seat, move) in enumerate(answers(played), 1):
        if move == PASS:
            yield f"Seat {seat} declines the exchange"
        else:
            hand = played.rewound(count).hands[seat]
            yield f"Seat {seat} exchanges, keeping {card_of(move)}, and holds {' '.join(hand)}"
    if played.shown:
        yield f"Highest cards: {_by_seat(enumerate(played.shown))}"
    for number, trick in enumerate(played.tricks, 1):
        yield f"Trick {number}: {_by_seat(trick.plays)}"
        yield f"  Seat {trick.head.seat} takes it. {why_won(trick)}"
    if played.trick.plays:
        yield f"Trick {len(played.tricks) + 1}, so far: {_by_seat(played.trick.plays)}"


def _by_seat(plays: Iterable[tuple[int, Card]]) -> str:
    return ", ".join(f"seat {seat} {card}" for seat, card in plays)
