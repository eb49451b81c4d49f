"""Which rules have been pointed out, so that each is said once."""

from alkort.storage.store import Format, expect

TIPS = Format[frozenset[str]](
    name="tips",
    version=1,
    encode=lambda seen: {"seen": sorted(seen)},
    decode=lambda saved: frozenset(expect(name, str) for name in expect(saved["seen"], list)),
    merge=frozenset.union,
)
