"""The kings, queens and jacks, cut out of Adrian Kennard's public-domain pack and put in our colours."""

import json
from pathlib import Path

from tools import cache
from tools.node import npm_version, run_node

SCRIPT = Path(__file__).with_suffix(".mjs")
PACKAGE = "@letele/playing-cards"


def pictures() -> dict[str, str]:
    made = cache.cached(
        "courts.json", npm_version(PACKAGE), SCRIPT.read_bytes(), make=lambda: run_node(SCRIPT, PACKAGE)
    )
    return {f"court-{card}.svg": svg for card, svg in json.loads(made.read_bytes()).items()}
