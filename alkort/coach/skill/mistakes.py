"""A round's costliest mistake is a puzzle, which comes back each day until it is got right."""

from alkort.round import Round
from alkort.storage.mistakes import MISTAKES, Mistake
from alkort.storage.skill import round_in
from alkort.storage.store import Store
from alkort.words.dates import file_date


def position_of(mistake: Mistake) -> Round | None:
    """None if what was stored is not a position in which its moves can be made."""
    try:
        position = round_in(mistake.position)
    except ValueError:
        return None
    return position if {mistake.played, *mistake.right} <= set(position.legal_moves()) else None


def is_due(mistake: Mistake, now: float) -> bool:
    """Any other day will do, or one that a wrong clock stamped with next year would wait until then."""
    return not mistake.solved and file_date(mistake.seen_at) != file_date(now)


def due(store: Store, now: float) -> list[Mistake]:
    """Those that have waited longest come first."""
    waiting = (mistake for mistake in store.held(MISTAKES) if is_due(mistake, now))
    return sorted(waiting, key=lambda mistake: mistake.seen_at)


def note_try(store: Store, mistake: Mistake, is_right: bool, now: float) -> Mistake:
    """The mistake after a try. Only the day's first counts, in whichever tab it was made."""
    mistake = next((each for each in store.held(MISTAKES) if each.id == mistake.id), mistake)
    if is_due(mistake, now):
        mistake = mistake._replace(solved=is_right, tries=mistake.tries + 1, seen_at=int(now))
        store.add(MISTAKES, (mistake,))
    return mistake
