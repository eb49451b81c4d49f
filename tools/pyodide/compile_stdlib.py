"""Runs in Pyodide: writes its standard library, compiled, to /scratch/stdlib.zip."""

import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.pyodide.bytecode import compile_pyc

with (
    ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as sources,
    ZipFile("/scratch/stdlib.zip", "w") as compiled,
):
    for name in sorted(sources.namelist()):
        if name.endswith(".py"):
            # Pyodide reads its own docstrings as it starts.
            strip = not name.startswith(("pyodide/", "_pyodide/"))
            compiled.writestr(ZipInfo(name + "c"), compile_pyc(sources.read(name), name, strip=strip))
    customisation = Path("tools/pyodide/sitecustomize.py").read_bytes()
    compiled.writestr(ZipInfo("sitecustomize.pyc"), compile_pyc(customisation, "sitecustomize.py"))
