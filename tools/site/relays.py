"""`make relays`: whether each of the build's relays, or each one named, would carry a table's events."""

import json
import sys
from pathlib import Path

from tools.node import run_node
from tools.site.folder import BuildError
from tools.site.together import relays

_FAULTS = {
    "down": "can't be reached",
    "refusing": "refuses",
    "accepting": "accepts an event, but does not pass it on",
    "open": "does not answer",
}


def main(named: list[str]) -> int:
    try:
        urls = relays(" ".join(named))
    except BuildError as error:
        sys.exit(str(error))
    trials = json.loads(run_node(Path(__file__).with_suffix(".mjs"), urls))
    for url, trial in zip(urls, trials, strict=True):
        if "ms" in trial:
            print(f"ok    {url} passes an event on in {trial['ms']} ms")
        else:
            reason = "".join(filter(str.isprintable, trial["reason"]))[:200]  # A stranger's text.
            print(f"FAIL  {url} {_FAULTS[trial['state']]}{reason and f' ({reason})'}")
    working = sum("ms" in trial for trial in trials)
    print(f"{working} of {len(urls)} relays work.")
    return int(working < len(urls))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
