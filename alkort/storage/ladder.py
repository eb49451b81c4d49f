"""The one mark on the ladder that can't be worked out for good, since old matches and grades are dropped."""

from alkort.storage.checked import checked
from alkort.storage.store import Format

LADDER = Format[frozenset[tuple[int, str]]](
    name="ladder",
    version=1,
    encode=lambda matched: {"matched": sorted(matched)},
    decode=lambda saved: checked(frozenset[tuple[int, str]], saved["matched"]),
    merge=frozenset.union,
)
"""The players and the level of each rung where a match was played as well as its opponents play."""
