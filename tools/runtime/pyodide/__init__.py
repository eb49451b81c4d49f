"""Runs Python in the browser's own interpreter, under Node, with `alkort` and `tools` importable."""

import tempfile
from pathlib import Path

from tools.cache import cached
from tools.node import npm_version, run_node
from tools.paths import ROOT

HERE = Path(__file__).parent
BYTECODE_RECIPE = (HERE / "bytecode.py").read_bytes() + (HERE / "run.mjs").read_bytes()


def run_in_pyodide(source: str, *args: str, scratch: Path | None = None, stdlib: Path | None = None) -> str:
    """What the source prints, given `args` in `sys.argv[1:]` and the folder `scratch` at /scratch.

    `stdlib` is a zip to use in place of the whole standard library.
    An exception in the source raises `tools.node.NodeError` with the traceback.
    """
    with tempfile.TemporaryDirectory() as spare:
        return _run(source, args, scratch or Path(spare), stdlib or compiled_stdlib())


def compiled_stdlib() -> Path:
    """Pyodide's whole standard library as bytecode, with which it starts in a third of the time."""
    source = (HERE / "compile_stdlib.py").read_text(encoding="utf-8")

    def make() -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            _run(source, (), Path(scratch), stdlib=None)
            return Path(scratch, "stdlib.zip").read_bytes()

    customisation = (HERE / "sitecustomize.py").read_bytes()
    return cached("stdlib.zip", npm_version("pyodide"), source, customisation, BYTECODE_RECIPE, make=make)


def _run(source: str, args: tuple[str, ...], scratch: Path, stdlib: Path | None) -> str:
    job = {
        "source": source,
        "args": args,
        "stdlib": stdlib and str(stdlib),
        "project": str(ROOT),
        "scratch": str(scratch.resolve()),
    }
    return run_node(HERE / "run.mjs", job).decode()
