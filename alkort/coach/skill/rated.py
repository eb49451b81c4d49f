"""Which rounds count towards the rating. Every rule about that is here."""

from collections.abc import Sequence
from enum import Enum

from alkort.randomness import derive_seed
from alkort.round import Round
from alkort.storage.skill import GRADES, NOBODY, SEEN, RoundGrade, deal_id, note_seen
from alkort.storage.store import Store
from alkort.table.own_bot import has_own_bot
from alkort.table.seating import SeatedMatch
from alkort.view import View
from alkort.words import N_


class Unrated(Enum):
    SHARED_DEVICE = N_("Not rated, since several play on this device.")
    OWN_BOT = N_("Not rated, since a bot of your own is playing.")
    HELPED = N_("Not rated, since you had help in this round.")
    SEEN = N_("Not rated, since this device has seen the deal before.")


def seats_here(seated: SeatedMatch) -> list[int]:
    return [seat for seat in seated.people if not seated.players[seat].remote]


def note_dealt(store: Store, seated: SeatedMatch) -> None:
    """The match's last round has been seen from now on, whether or not it is ever finished."""
    played, deal, here = seated.match.round, deal_id(seated.match.round), seats_here(seated)
    if deal not in store.held(SEEN):
        if any(grade.id.startswith(deal) for grade in store.held(GRADES)):
            note_seen(store, deal)
        # Begun in another browser or release, which tells only that the match had help at some time.
        if seated.assisted and played.moves and len(here) == len(seated.people):
            note_help(store, played.view(here[0]))
    note_seen(store, deal, _playing(seated))


def note_shown(store: Store, played: Round) -> None:
    """Its hands have been face up, as they are in a review."""
    note_seen(store, deal_id(played), NOBODY)


def note_help(store: Store, view: View) -> None:
    """It is remembered by the hand, since a guest at another's table knows no more until the round ends."""
    note_seen(store, _hand_id(view), NOBODY)


def why_unrated(store: Store, seated: SeatedMatch) -> Unrated | None:
    """Of the match's last round, once it has ended."""
    played, seen, (seat, *others) = seated.match.round, store.held(SEEN), seats_here(seated)
    if others:
        return Unrated.SHARED_DEVICE
    if has_own_bot(seated):
        return Unrated.OWN_BOT
    if any(_hand_id(at.view(seat)) in seen for at in (played.rewound(0), played)):  # Round any exchange.
        return Unrated.HELPED
    return None if seen.get(deal_id(played)) == _playing(seated) else Unrated.SEEN


def counted(grades: Sequence[RoundGrade]) -> list[RoundGrade]:
    """The oldest first. Where an import has brought a deal that was played here too, the first stands."""
    first: dict[str, RoundGrade] = {}
    for grade in reversed(grades):
        first.setdefault(grade.id.partition("-")[0], grade)
    return [grade for grade in first.values() if grade.counts]


def _playing(seated: SeatedMatch) -> str:
    return f"{derive_seed(seated.id) >> 32:08x}"


def _hand_id(view: View) -> str:
    cards = sorted([*view.hand, *(play.card for play in view.plays if play.seat == view.seat)])
    return f"{derive_seed('hand', view.rules.players, *cards) >> 24:010x}"
