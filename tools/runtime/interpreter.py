"""Pyodide's WebAssembly and its JavaScript, trimmed and split by the scripts beside this file."""

import json
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from tools import cache
from tools.node import npm_version, run_node
from tools.paths import NODE_MODULES, ROOT
from tools.runtime.pyodide import BYTECODE_RECIPE, run_in_pyodide

HERE = Path(__file__).parent
STRIP_FROZEN = ROOT / "tools/runtime/pyodide/strip_frozen.py"


def glue() -> bytes:
    """Emscripten's script, which runs the WebAssembly."""
    return _trimmed()["emscripten.js"].read_bytes()


def edition() -> str:
    """Changes whenever the functions' indices may have."""
    return _trimmed()["pyodide.wasm"].name


def probe() -> bytes:
    """The whole interpreter, made to report each function that runs."""
    return _split(None, "probe.wasm")["probe.wasm"]


def halves(ran: list[int] | None, names: list[str]) -> dict[str, bytes]:
    """The early half has the functions that `ran`, with a margin, or all of them for None."""
    return _split({"ran": ran, "names": names}, "pyodide.wasm", "pyodide-late.wasm")


def _trimmed() -> dict[str, Path]:
    def job() -> dict[str, object]:
        return {
            "pyodide": str(NODE_MODULES / "pyodide"),
            "pyscript": str(next(NODE_MODULES.glob("@pyscript/core/dist/core-*.js"))),
            "frozen": json.loads(run_in_pyodide(STRIP_FROZEN.read_text(encoding="utf-8"))),
        }

    versions = map(npm_version, ["pyodide", "@pyscript/core", "binaryen", "wasmparser", "acorn"])
    inputs = [
        *versions,
        STRIP_FROZEN.read_text("utf-8"),
        BYTECODE_RECIPE.decode(),
        *_scripts("trim", "glue", "data", "wasm"),
    ]
    return _made_by("trim.mjs", job, inputs, "pyodide.wasm", "emscripten.js")


def _split(profile: object, *names: str) -> dict[str, bytes]:
    wasm = _trimmed()["pyodide.wasm"]
    inputs = [wasm.name, str(profile), *_scripts("split", "margin")]
    made = _made_by("split.mjs", lambda: {"wasm": str(wasm), "profile": profile}, inputs, *names)
    return {name: place.read_bytes() for name, place in made.items()}


def _scripts(*names: str) -> list[str]:
    return [(HERE / f"{name}.mjs").read_text("utf-8") for name in names]


def _made_by(
    script: str, job: Callable[[], dict[str, object]], inputs: Sequence[str], *names: str
) -> dict[str, Path]:
    """Where the files that a script writes are cached. It runs only for inputs not seen before."""
    places = {name: cache.place(name, *inputs) for name in names}
    if not all(place.exists() for place in places.values()):
        with tempfile.TemporaryDirectory() as out:
            run_node(HERE / script, job() | {"out": out})
            for name, place in places.items():
                cache.save(place, Path(out, name).read_bytes())
    return places
