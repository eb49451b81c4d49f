"""Python for the browser: Pyodide, PyScript, the standard library and our package."""

import gzip
import io
import json
import tomllib
from collections.abc import Mapping
from pathlib import PurePosixPath

from tools.cache import cached, digest
from tools.paths import NODE_MODULES, ROOT, STATIC
from tools.site.bundle import bundle
from tools.site.folder import SiteFolder
from tools.site.package import compiled, package_sources, tar
from tools.site.stdlib import trimmed_stdlib

RUNTIME = STATIC / "js" / "runtime"

# Parts of PyScript that pyscript.toml switches off, and of Pyodide that only Node uses.
NEVER_LOADED = [
    "./codemirror*",
    "./deprecations*",
    "./donkey*",
    "./py-*",
    "./pyodide_graph*",
    "./toml*",
    "./zip*",
]
NODE_ONLY = ["node:*", "ws"]


def add_runtime(site: SiteFolder, extra_files: Mapping[str, bytes]) -> dict[str, object]:
    """Add the files, and return what static/js/loader.js needs to know of them."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    scripts = bundle(
        [ROOT / config["interpreter"], RUNTIME / "pyscript.js"],
        format="esm",
        inject=[str(RUNTIME / "replaced-globals.js")],
        external=NEVER_LOADED + NODE_ONLY,
    )
    site.add_bundled(scripts)
    # Named .js because some hosts do not know .mjs for a script.
    site.add_hashed("emscripten.js", (NODE_MODULES / "pyodide/pyodide.asm.mjs").read_bytes())
    site.add_hashed("pyodide.wasm", (NODE_MODULES / "pyodide/pyodide.asm.wasm").read_bytes())
    ours, pyscript = package_sources(), _pyscript_sources()
    site.add_hashed("stdlib.bin", _gzipped(trimmed_stdlib(ours | pyscript)))
    package = tar(compiled(ours) | _as_pycache(compiled(pyscript)) | dict(extra_files))
    site.add_hashed("alkort.bin", _gzipped(package))

    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    names = ["interpreter.js", "pyscript.js", "emscripten.js", "pyodide.wasm", "stdlib.bin", "alkort.bin"]
    return {
        "release": f"{version}+{digest(*site.files, *site.files.values())[:7]}",
        "config": config | {"interpreter": "./" + site.addresses["interpreter.js"]},
        "styles": site.addresses["game.css"],
        "files": {
            name: {"address": site.addresses[name], "size": len(site.files[site.addresses[name]])}
            for name in names
        },
    }


def _pyscript_sources() -> dict[str, bytes]:
    """PyScript's own Python, which it writes out from JavaScript at every start."""
    script = (NODE_MODULES / "@pyscript/core/src/stdlib/pyscript.js").read_text(encoding="utf-8")
    modules = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in modules.items()}


def _as_pycache(bytecode: Mapping[str, bytes]) -> dict[str, bytes]:
    """Where Python looks for bytecode before it compiles a source."""
    python = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"]["python"]
    tag = "cpython-" + "".join(python.split(".")[:2])
    paths = {PurePosixPath(name): content for name, content in bytecode.items()}
    return {f"{path.parent}/__pycache__/{path.stem}.{tag}.pyc": content for path, content in paths.items()}


def _gzipped(archive: bytes) -> bytes:
    """Hosts do not compress archives, so we do. They are named .bin so that no host unpacks them either."""

    def compress() -> bytes:
        # The header that gzip.compress writes depends on the version of Python.
        buffer = io.BytesIO()
        with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as packed:
            packed.write(archive)
        return buffer.getvalue()

    return cached("packed.gz", archive, make=compress).read_bytes()
