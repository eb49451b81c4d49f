"""What the rating rests on: the deals seen, the rounds that wait, their grades and their appraisals."""

from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from alkort.bots import LEVELS
from alkort.cards import PACK
from alkort.moves import PASS, Move, keep
from alkort.randomness import derive_seed
from alkort.round import Round
from alkort.rules import PLAYER_COUNTS, Rules
from alkort.storage.checked import checked
from alkort.storage.store import Format, Store, of_one_field

KEPT_COUNTED, KEPT_UNCOUNTED = 200, 40
"""For each number of players."""
KEPT_APPRAISALS = 400
"""About 50 rounds. An older round is judged again, to the same figures."""
KEPT_SEEN = 2000
NOBODY = ""
_LATEST_TIME = 10**13

Time = Annotated[int, range(_LATEST_TIME + 1)]
Thousandths = Annotated[int, range(-200_000, 200_001)]
AnyMove = Annotated[Move, (*PACK, PASS, *map(keep, PACK))]
Opponents = Annotated[str, (*LEVELS, "")]
"""Their level, or nothing for people."""


def text_of(played: Round) -> str:
    rules = played.rules
    terms = f"{rules.players} {rules.reveal} {rules.opening_seven:d} {played.dealer}"
    return "/".join((terms, " ".join(played.deck), " ".join(played.moves)))


def round_in(text: str) -> Round:
    """Replays every move. Raises `ValueError`."""
    (players, reveal, opening_seven, dealer), deck, moves = (part.split() for part in text.split("/"))
    return Round.deal(Rules(int(players), reveal, opening_seven == "1"), deck, int(dealer)).after_all(moves)


def deal_id(played: Round) -> str:
    return f"{derive_seed(played.rules.players, *played.deck) >> 24:010x}"


def id_of(played: Round, seat: int) -> str:
    """The deal's fingerprint, a hyphen and that of its playing."""
    return f"{deal_id(played)}-{derive_seed(seat, text_of(played)) >> 40:06x}"


class Ungraded(NamedTuple):
    order: Time
    """When the round ended, but later than every grade even if the clock is wrong."""
    round: Round
    seat: int
    level: Opponents
    counts: bool
    needs: tuple[int, int]
    at: Time
    """When it ended, by the clock."""
    match_id: str = ""
    is_alone: bool = True
    """Whether nobody else played at this device."""

    @property
    def id(self) -> str:
        return id_of(self.round, self.seat)

    @property
    def key(self) -> str:
        return f"{UNGRADED.name}.{self.order:013}-{self.id}"


class Moment(NamedTuple):
    """A mistake, as a verdict names it."""

    loss: Thousandths
    trick: int
    """From 1, or 0 for the exchange."""
    played: AnyMove
    better: AnyMove


class RoundGrade(NamedTuple):
    order: Time
    id: str
    players: Annotated[int, PLAYER_COUNTS]
    level: Opponents
    counts: bool
    worth: Thousandths
    """Of the deal, to the seat's side."""
    loss: Thousandths
    outcome: Thousandths
    judge: int = 0
    """The judge's version. Grades from before there was one have none of the fields below."""
    match_id: str = ""
    mistakes: int = 0
    costliest: Moment | None = None


Grades = tuple[RoundGrade, ...]
"""The latest first."""
Seen = dict[str, str]
"""By the fingerprint of a deal or a hand, the one playing that has seen it, or else `NOBODY`."""


def grade_of(store: Store, played: Round, seat: int) -> RoundGrade | None:
    wanted = id_of(played, seat)
    return next((grade for grade in store.held(GRADES) if grade.id == wanted), None)


def note_ungraded(store: Store, waiting: Ungraded) -> None:
    """Unless it waits already."""
    if not any(key.endswith(waiting.id) for key in store.keys(UNGRADED.name + ".")):
        order = max([waiting.order, *(grade.order + 1 for grade in store.held(GRADES)[:1])])
        waiting = waiting._replace(order=min(order, _LATEST_TIME))
        store.write(UNGRADED, waiting, waiting.key)


def note_appraisals(store: Store, appraisals: dict[str, str]) -> None:
    latest = [*(store.held(APPRAISALS) | appraisals).items()][-KEPT_APPRAISALS:]
    store.write(APPRAISALS, dict(latest))


def note_seen(store: Store, fingerprint: str, playing: str = NOBODY) -> None:
    if (seen := store.held(SEEN)).get(fingerprint) not in (playing, NOBODY):
        store.write(SEEN, _joined({fingerprint: playing}, seen))


def _joined(later: Seen, earlier: Seen) -> Seen:
    disputed = {key: NOBODY for key, playing in later.items() if earlier.get(key, playing) != playing}
    return dict([*(earlier | later | disputed).items()][-KEPT_SEEN:])


def _latest(grades: Iterable[RoundGrade]) -> Grades:
    """Keeping the last word on each id makes the order of merges irrelevant, even past the bound."""
    kept: dict[tuple[int, bool], list[RoundGrade]] = {}
    by_id = {grade.id: grade for grade in sorted(grades, key=_rank)}
    for grade in sorted(by_id.values(), key=_rank, reverse=True):
        alike = kept.setdefault((grade.players, grade.counts), [])
        if len(alike) < (KEPT_COUNTED if grade.counts else KEPT_UNCOUNTED):
            alike.append(grade)
    return tuple(sorted((grade for alike in kept.values() for grade in alike), key=_rank, reverse=True))


def _rank(grade: RoundGrade) -> tuple[Any, ...]:
    return grade[:-1]  # A moment and None have no order.


def _decode_ungraded(saved: dict[str, Any]) -> Ungraded:
    waiting = checked(Ungraded, {"order": saved["at"], **saved, "round": round_in(saved["round"])})
    waiting.round.rules.check_seat(waiting.seat)
    if not waiting.round.result:
        raise ValueError("only a finished round is graded")
    return waiting


GRADES = Format[Grades](
    name="grades",
    version=2,
    encode=lambda grades: {"rounds": grades},
    decode=lambda saved: checked(Grades, saved["rounds"]),
    merge=lambda stored, imported: _latest(stored + imported),
    empty=(),
)

UNGRADED = Format[Ungraded](
    name="ungraded",
    version=2,
    encode=lambda waiting: waiting._asdict() | {"round": text_of(waiting.round)},
    decode=_decode_ungraded,
    merge=lambda *copies: min(copies, key=lambda waiting: (waiting.counts, waiting.level, waiting.needs)),
)


APPRAISALS = of_one_field("appraisals", "views", dict[str, str])
"""By a view's fingerprint, the oldest first. Each stays text until `coach.appraisals` needs it."""

SEEN = of_one_field("seen", "seen", Seen, _joined)
