"""`python -m tools.runtime.pyodide SCRIPT [ARGUMENT ...]` runs a script in Pyodide."""

import sys
from pathlib import Path

from tools.node import NodeError
from tools.runtime.pyodide import run_in_pyodide

if len(sys.argv) < 2:
    sys.exit(__doc__)
try:
    print(run_in_pyodide(Path(sys.argv[1]).read_text(encoding="utf-8"), *sys.argv[2:]), end="")
except (NodeError, OSError) as error:
    sys.exit(str(error))
