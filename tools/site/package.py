"""The `alkort` package as the browser gets it: compiled, with its data files."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools import cache
from tools.node import npm_version
from tools.paths import ROOT
from tools.runtime.pyodide import BYTECODE_RECIPE, run_in_pyodide

# The server and the kernel's sources stay at home, and catalogues go as compiled .mo files.
LEFT_OUT_FOLDERS = {"cli", "__pycache__"}
LEFT_OUT_SUFFIXES = {".po", ".pot", ".md", ".css", ".typed", ".pyi", ".c", ".h", ".wasm"}
LEFT_OUT_FILES = {"alkort/bots/kernel/host.py"}

COMPILE = """
import sys
from pathlib import Path
from tools.runtime.pyodide.bytecode import compile_pyc

for number, name in enumerate(sys.argv[1:]):
    file = Path("/scratch", str(number))
    file.write_bytes(compile_pyc(file.read_bytes(), name))
"""


def package_sources() -> dict[str, bytes]:
    """Every file of the package that the browser needs, by its path from the project's root."""
    paths = (path.relative_to(ROOT) for path in sorted((ROOT / "alkort").rglob("*")) if path.is_file())
    return {
        path.as_posix(): (ROOT / path).read_bytes()
        for path in paths
        if LEFT_OUT_FOLDERS.isdisjoint(path.parts)
        and path.suffix not in LEFT_OUT_SUFFIXES
        and path.as_posix() not in LEFT_OUT_FILES
        and not path.name.startswith(".")
    }


def compiled(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files, with a .pyc in place of each .py. Only those that changed are compiled again."""
    recipe = cache.digest(npm_version("pyodide"), BYTECODE_RECIPE)
    places = {
        name: cache.place("module.pyc", recipe, name, files[name]) for name in files if name.endswith(".py")
    }
    if stale := [name for name, place in places.items() if not place.exists()]:
        with tempfile.TemporaryDirectory() as scratch:
            for number, name in enumerate(stale):
                Path(scratch, str(number)).write_bytes(files[name])
            run_in_pyodide(COMPILE, *stale, scratch=Path(scratch))
            for number, name in enumerate(stale):
                cache.save(places[name], Path(scratch, str(number)).read_bytes())
    data = {name: content for name, content in files.items() if name not in places}
    return data | {name + "c": place.read_bytes() for name, place in places.items()}
