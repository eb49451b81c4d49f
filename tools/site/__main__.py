import argparse
import sys
from pathlib import Path

from tools.node import NodeError
from tools.paths import DIST
from tools.site.build import build
from tools.site.folder import BuildError

parser = argparse.ArgumentParser(prog="python -m tools.site", description="Build the static site.")
parser.add_argument("--out", type=Path, default=DIST, metavar="DIR", help="where to put it (default: dist)")
parser.add_argument("--whole", action="store_true", help="skip the rehearsal, and defer nothing")
options = parser.parse_args()
try:
    release = build(options.out, defers=not options.whole)
except (BuildError, NodeError) as error:
    sys.exit(f"The site was not built: {error}")
print(f"Built Alkort {release} in {options.out}")
