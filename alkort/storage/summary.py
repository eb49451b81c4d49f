"""What the menu shows before Python is up. It is worked out afresh from the other formats."""

from typing import Any

from alkort.storage.store import Format

SUMMARY = Format[dict[str, Any]](
    name="summary",
    version=1,
    encode=dict,
    decode=lambda saved: {name: saved[name] for name in ("day", "days", "tables")},
    merge=lambda stored, _imported: stored,
)
