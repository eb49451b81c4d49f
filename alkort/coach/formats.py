"""Every kind of document that the coach stores, for export and import."""

from typing import Any

from alkort.coach.daily.attempt import ATTEMPT
from alkort.coach.daily.results import DAILY
from alkort.coach.puzzles.progress import PUZZLES
from alkort.coach.tutorial.progress import TUTORIAL
from alkort.storage.store import Format

FORMATS: tuple[Format[Any], ...] = (TUTORIAL, PUZZLES, DAILY, ATTEMPT)
