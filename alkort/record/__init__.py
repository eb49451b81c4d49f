"""A match as readable text: its rules, deals and moves. docs/reference/records.md gives the format.

>>> from alkort import Match, Rules
>>> match = Match.start(Rules(players=2), seed="vetur")
>>> write(match).splitlines()[:2]
['Alkort record 1', 'Players: 2']
>>> read(write(match).lower()) == match
True
"""

from alkort.record.errors import Cause, RecordError
from alkort.record.reader import read
from alkort.record.writer import write

__all__ = ["Cause", "RecordError", "read", "write"]
