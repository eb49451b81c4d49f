"""Every stored format, in one place. A new one needs a row here, and a fixture in tests/fixtures."""

from typing import Any

from alkort.storage.daily import ATTEMPT, DAILY
from alkort.storage.ladder import LADDER
from alkort.storage.mistakes import MISTAKES
from alkort.storage.puzzles import PUZZLES
from alkort.storage.saves import SAVE
from alkort.storage.settings import SETTINGS
from alkort.storage.skill import APPRAISALS, GRADES, SEEN, UNGRADED
from alkort.storage.statistics import OWN_LEDGER, STATISTICS
from alkort.storage.store import Format
from alkort.storage.summary import SUMMARY
from alkort.storage.tally import TALLIES
from alkort.storage.tips import TIPS
from alkort.storage.together import AT_TABLE, HOSTED, TICKETS
from alkort.storage.tutorial import LESSON, TUTORIAL

FORMATS: tuple[Format[Any], ...] = (
    SAVE,
    SETTINGS,
    STATISTICS,
    OWN_LEDGER,
    TALLIES,
    TUTORIAL,
    LESSON,
    LADDER,
    SUMMARY,
    TIPS,
    PUZZLES,
    DAILY,
    ATTEMPT,
    GRADES,
    UNGRADED,
    APPRAISALS,
    SEEN,
    MISTAKES,
    HOSTED,
    TICKETS,
    AT_TABLE,
)


def format_of(key: str) -> Format[Any] | None:
    """None for a key that only a later release knows."""
    return next((form for form in FORMATS if form.name == key.partition(".")[0]), None)
