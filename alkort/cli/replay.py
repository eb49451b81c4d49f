"""`alkort replay FILE`: a record or a link, told trick by trick."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from alkort.cards import Card
from alkort.cli.errors import CommandError
from alkort.moves import PASS, card_of
from alkort.record import Cause, RecordError
from alkort.record.deals import answers
from alkort.record.text import MAX_BYTES, text_of
from alkort.round import Round
from alkort.steps import finish
from alkort.storage import backup, link
from alkort.storage.fragment import BadLink, Purpose, link_in, unsealed
from alkort.table import record
from alkort.table.seating import SeatedMatch
from alkort.words.play import how_scored, points, why_won

# A Windows console or a pipe may know only ASCII. The signs of the suits become the record's letters.
_IN_ASCII = str.maketrans({"♠": "S", "♥": "H", "♦": "D", "♣": "C", "\ufe0e": None, "’": "'"})


def tell(path: Path) -> None:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        story = "\n".join(_tell_match(_match_in(text_of(data))))
    except (RecordError, CommandError) as error:
        raise CommandError(f"{path}: {error}") from None
    except BadLink as bad:
        raise CommandError(f"{path}: {bad.flaw.value.partition('.')[0]}") from None
    print(story.translate(_IN_ASCII))


def _match_in(text: str) -> SeatedMatch:
    """From a record, or from a link that was saved in its place."""
    try:
        return finish(record.reading(text))
    except RecordError as error:
        if error.cause is not Cause.NO_HEADING:
            raise
        if backup.is_export(text):
            raise CommandError("this is an export of a player's data: open it in the game") from None
        if not (fragment := link_in(text)):
            raise
    if unsealed(fragment)[0] is Purpose.QUESTION:
        raise CommandError("this link is a question, which holds no match: open it in the game")
    return finish(link.reading(fragment)).seated


def _tell_match(seated: SeatedMatch) -> Iterator[str]:
    match, rules = seated.match, seated.match.rules
    seven = "may" if rules.opening_seven else "may not"
    yield f"Alkort for {rules.players} players, to {points(match.target)}."
    yield f"Highest cards are shown to: {rules.reveal}. A seven {seven} open a round."
    yield "Even seats are side 0 and odd seats side 1."
    for seat, player in enumerate(seated.players):
        if player.name:
            yield f"Seat {seat} is {''.join(filter(str.isprintable, player.name))}."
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
