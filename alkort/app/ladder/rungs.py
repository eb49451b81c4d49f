"""What has been earned against each level, from the statistics and the grades."""

from typing import NamedTuple

from alkort.bots import LEVELS
from alkort.coach.skill.standing import reached_mark
from alkort.storage.ledger import Totals
from alkort.storage.progress import LADDER
from alkort.storage.statistics import STATISTICS
from alkort.storage.store import Store


class Rung(NamedTuple):
    level: str
    is_won: bool
    is_won_unaided: bool
    is_matched: bool
    """In one whole match, the player gave away no more than this level does."""

    @property
    def marks(self) -> tuple[bool, ...]:
        return self.is_won, self.is_won_unaided, self.is_matched


def rungs(store: Store, players: int) -> list[Rung]:
    tables, matched = store.held(STATISTICS).by_table(), store.held(LADDER)
    totals = {level: tables.get((players, level), Totals()) for level in LEVELS}
    return [
        Rung(level, bool(won.matches_won), bool(won.matches_won_unaided), (players, level) in matched)
        for level, won in totals.items()
    ]


def next_level(ladder: list[Rung]) -> str | None:
    """The one above the highest that is beaten. From the top, the lowest with a mark left to earn."""
    climbed = max((place + 1 for place, rung in enumerate(ladder) if rung.is_won), default=0)
    open_rungs = ladder[climbed:] or [rung for rung in ladder if not all(rung.marks)]
    return open_rungs[0].level if open_rungs else None


def note_matched(store: Store) -> None:
    """Keep the marks for skill that the recent matches have earned."""
    matched = store.held(LADDER)
    earned = {
        (match.players, match.level)
        for match in store.held(STATISTICS).recent
        if match.over and match.level in LEVELS and (match.players, match.level) not in matched
        if reached_mark(store, match.id, match.rounds, match.level)
    }
    if earned:
        store.add(LADDER, earned)
