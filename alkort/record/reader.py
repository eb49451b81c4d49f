"""Reads a record, playing each move as it comes, so that what it returns is a legal match."""

from collections import Counter, deque
from collections.abc import Mapping
from itertools import chain
from typing import TypeVar

from alkort.cards import KIND, PACK, Card
from alkort.match import MAX_SEED_LENGTH, TARGETS, Match
from alkort.moves import PASS, IllegalMove, Move, Violation, card_of, keep
from alkort.record.deals import left_to_the_seed, next_round_from
from alkort.record.errors import Cause, RecordError
from alkort.record.lines import Line, record_in
from alkort.record.occupants import NAME_MARK, Occupant
from alkort.record.text import text_of, unescaped
from alkort.record.writer import SEED_MARK
from alkort.round import Round, deck_dealing
from alkort.rules import HAND_SIZE, PLAYER_COUNTS, REVEALS, Rules
from alkort.steps import Steps, finish

Value = TypeVar("Value")


def read(text: str | bytes) -> Match:
    """The match in a record. Raises `RecordError`, with the line and the cause."""
    return finish(reading(text))[0]


def reading(text: str | bytes) -> Steps[tuple[Match, list[Occupant]]]:
    """`read` in short steps, for a page that must not stall, and who sat where if the record says."""
    lines = _Lines((yield from record_in(text_of(text))))
    rules, target, seed = _read_terms(lines)
    seats = range(rules.players if lines.next_is("Player") else 0)
    occupants = [_occupant(lines.take(f"Player {seat}")) for seat in seats]
    dealer, deck = _read_deal(lines, 1, rules, due=None)
    match = Match.start(rules, target, seed, dealer=dealer, decks=[deck])
    while True:
        match = match.with_round(_read_moves(lines, match.round))
        yield
        if not (following := lines.peek()):
            return left_to_the_seed(match), occupants
        if match.winner is not None:
            raise RecordError(Cause.MATCH_OVER, following.number, following.text)
        _, deck = _read_deal(lines, len(match.rounds) + 1, rules, due=rules.left_of(match.round.dealer))
        match = next_round_from(match, deck)


class _Lines:
    """The lines under the heading, taken from the top by the label that each must begin with."""

    def __init__(self, lines: list[Line]) -> None:
        self._taken = lines[0]
        self._left = deque(line for line in lines[1:] if not line.is_chatter)
        self._chatter = [line for line in lines[1:] if line.is_chatter]

    def peek(self) -> Line | None:
        return self._left[0] if self._left else None

    def next_is(self, label: str) -> bool:
        words = label.lower().split()
        return bool(self._left) and self._left[0].words[: len(words)] == words

    def take(self, label: str) -> Line:
        """The next line, with only the words after its label."""
        if not self.next_is(label):
            # What seemed to be chatter may be the very line, mistyped.
            later = [line for line in self._chatter if line.number > self._taken.number]
            if suspects := later[:1] + list(self._left)[:1]:
                found = min(suspects)
                raise RecordError(Cause.UNEXPECTED_LINE, found.number, found.text, label)
            raise RecordError(Cause.ENDS_EARLY, self._taken.number, expected=label)
        self._taken = self._left.popleft()
        return self._taken._replace(words=self._taken.words[len(label.split()) :])


def _read_terms(lines: _Lines) -> tuple[Rules, int, str]:
    rules = Rules(
        _choice(lines.take("Players"), {str(count): count for count in PLAYER_COUNTS}),
        _choice(lines.take("Reveal"), {reveal: reveal for reveal in REVEALS}),
        _choice(lines.take("Opening seven"), {"yes": True, "no": False}),
    )
    targets = {str(target): target for target in TARGETS} | {"none": TARGETS[-1]}
    target = _choice(lines.take("Target"), targets, expected=f"{TARGETS[0]}-{TARGETS[-1]}")
    return rules, target, _seed(lines.take("Seed")) if lines.next_is("Seed") else ""


def _seed(line: Line) -> str:
    word = " ".join(line.words)
    try:
        seed = unescaped(word, SEED_MARK) if len(word) <= MAX_SEED_LENGTH * len("%f0%9f%83%8f") else None
    except ValueError:
        seed = None
    if seed is None or len(seed) > MAX_SEED_LENGTH:
        raise RecordError(Cause.BAD_SEED, line.number, word)
    return seed


def _occupant(line: Line) -> Occupant:
    role, *name = line.words
    try:
        return Occupant(role, unescaped(line.last_word, NAME_MARK) if name else "")
    except ValueError:
        raise RecordError(Cause.BAD_NAME, line.number, line.last_word) from None


def _read_deal(lines: _Lines, number: int, rules: Rules, due: int | None) -> tuple[int, list[Card]]:
    """The dealer and the deck. `due` is the seat whose turn it is to deal, after the first round."""
    if (title := lines.take(f"Round {number}")).words:
        raise RecordError(Cause.UNEXPECTED_LINE, title.number, title.text, f"Round {number}")
    line = lines.take("Dealer")
    dealer = _choice(line, {f"seat {seat}": seat for seat in range(rules.players)})
    if due not in (None, dealer):
        raise RecordError(Cause.WRONG_SEAT, line.number, dealer, due)
    sizes = {f"Seat {seat}": HAND_SIZE for seat in range(rules.players)}
    piles: list[list[Card]] = []
    for label, size in (sizes | {"Stock": len(PACK) - sum(sizes.values())}).items():
        piles.append(_cards(line := lines.take(label), size))
        if twice := [card for card, count in Counter(chain(*piles)).items() if count > 1]:
            raise RecordError(Cause.DEALT_TWICE, line.number, twice[0])
    return dealer, deck_dealing(piles[:-1], dealer, piles[-1])


def _read_moves(lines: _Lines, current: Round) -> Round:
    """Up to the end of the round, or of the record if that comes first."""
    while lines.peek() and not current.result:
        if current.exchanging or lines.next_is("Exchange"):
            line = lines.take("Exchange")
            current = _after(current, _answer(line, current), line)
        else:
            line = lines.take(f"Trick {len(current.tricks) + 1}")
            breaks_off = not lines.peek() and len(line.words) < current.rules.players
            for card in _cards(line, len(line.words) if breaks_off else current.rules.players):
                current = _after(current, card, line)
    return current


def _answer(line: Line, current: Round) -> Move:
    match line.words:
        case ["seat", seat, "passes"]:
            move = PASS
        case ["seat", seat, "keeps", card]:
            move = keep(_card(card, line))
        case _:
            forms = f"seat {current.to_move} passes / seat {current.to_move} keeps …"
            raise RecordError(Cause.BAD_VALUE, line.number, " ".join(line.words), forms)
    if not current.exchanging:
        raise RecordError(Cause.ILLEGAL_MOVE, line.number, card_of(move), violation=Violation.NO_EXCHANGE)
    if seat != str(current.to_move):
        raise RecordError(Cause.WRONG_SEAT, line.number, seat, current.to_move)
    return move


def _after(current: Round, move: Move, line: Line) -> Round:
    try:
        return current.after(move)
    except IllegalMove as refused:
        violation = refused.violation
        raise RecordError(Cause.ILLEGAL_MOVE, line.number, card_of(move), violation=violation) from None


def _choice(line: Line, choices: Mapping[str, Value], expected: str = "") -> Value:
    if (found := " ".join(line.words)) not in choices:
        raise RecordError(Cause.BAD_VALUE, line.number, found, expected or " / ".join(choices))
    return choices[found]


def _cards(line: Line, count: int) -> list[Card]:
    cards = [_card(word, line) for word in line.words[: len(PACK)]]
    if len(cards) != count:
        raise RecordError(Cause.CARD_COUNT, line.number, len(line.words), count)
    return cards


def _card(word: str, line: Line) -> Card:
    if word.upper() not in KIND:
        raise RecordError(Cause.NOT_A_CARD, line.number, word.upper())
    return word.upper()
