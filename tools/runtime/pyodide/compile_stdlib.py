"""Runs in Pyodide: writes its standard library, compiled, to /scratch/stdlib.zip."""

import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.runtime.pyodide.bytecode import HEADER, compile_bare, compile_pyc

with (
    ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as sources,
    ZipFile("/scratch/stdlib.zip", "w") as compiled,
):
    for name in sorted(sources.namelist()):
        if name.startswith(("pyodide/", "_pyodide/")) and name.endswith(".py"):
            # Pyodide reads its own docstrings and annotations as it starts.
            compiled.writestr(ZipInfo(name + "c"), compile_pyc(sources.read(name), name, annotated=True))
        elif name.endswith(".py"):
            compiled.writestr(ZipInfo(name + "c"), HEADER + compile_bare(sources.read(name), name))
    customisation = Path("tools/runtime/pyodide/sitecustomize.py").read_bytes()
    compiled.writestr(ZipInfo("sitecustomize.pyc"), compile_pyc(customisation, "sitecustomize.py"))
