"""Which rules have been pointed out, so that each is said once."""

from alkort.storage.checked import checked
from alkort.storage.store import Format

TIPS = Format[frozenset[str]](
    name="tips",
    version=1,
    encode=lambda seen: {"seen": sorted(seen)},
    decode=lambda saved: checked(frozenset[str], saved["seen"]),
    merge=frozenset.union,
)
