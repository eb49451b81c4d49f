"""Python for the browser: Pyodide, PyScript and our package. See docs/develop/start.md."""

import json
import tomllib
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath

from tools.cache import digest
from tools.paths import NODE_MODULES, ROOT, STATIC
from tools.runtime import interpreter
from tools.runtime.archives import early_and_late
from tools.runtime.rehearsal import Profile, cached_profile
from tools.runtime.stdlib import trimmed_stdlib
from tools.site.bundle import bundle
from tools.site.folder import SiteFolder
from tools.site.package import compiled, package_sources

SCRIPTS = STATIC / "js" / "runtime"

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


class Runtime:
    """`extra_files` go into our package's archive, by their paths in it."""

    def __init__(self, extra_files: Mapping[str, bytes]) -> None:
        self._config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
        loaders = bundle(
            [ROOT / self._config["interpreter"], SCRIPTS / "pyscript.js"],
            format="esm",
            inject=[str(SCRIPTS / "replaced-globals.js")],
            external=NEVER_LOADED + NODE_ONLY,
        )
        # Named .js because some hosts do not know .mjs for a script.
        self._scripts = {file.name: file.content for file in loaders} | {"emscripten.js": interpreter.glue()}
        ours, pyscript = package_sources(), _pyscript_sources()
        self._archives = {
            "stdlib": trimmed_stdlib(ours | pyscript),
            "alkort": compiled(ours) | _as_pycache(compiled(pyscript)) | dict(extra_files),
        }
        # What the page's scripts do also decides which Python runs.
        scripts = {path.as_posix(): path.read_bytes() for path in sorted(STATIC.glob("js/**/*.js"))}
        self._sources = ours | scripts

    def profile(self, unsplit_site: Callable[[], SiteFolder] | None) -> Profile:
        """What a match needs, or else everything. `unsplit_site` builds the site that is to be rehearsed."""
        paths = [path for archive in self._archives.values() for path in archive]
        return (
            cached_profile(unsplit_site, self._sources, paths) if unsplit_site else Profile(None, paths, [])
        )

    def add_to(self, site: SiteFolder, profile: Profile | None) -> dict[str, object]:
        """Add the files, and return what static/js/loader.js needs to know of them.

        With no profile all is early, and the interpreter is the probe with which one is made.
        """
        files = dict(self._scripts)
        if profile:
            files |= interpreter.halves(profile.functions, profile.names)
        else:
            files["pyodide.wasm"] = interpreter.probe()
        for name, contents in self._archives.items():
            files |= early_and_late(name, contents, profile.files if profile else contents)
        for name, content in files.items():
            site.add_hashed(name, content)

        places = {
            name: {"address": site.addresses[name], "size": len(site.files[site.addresses[name]])}
            for name in [*files, "game.css"]
        }
        version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
        return {
            "release": f"{version}+{digest(*site.files, *site.files.values(), *self._sources.values())[:7]}",
            "config": self._config,
            "early": {name: place for name, place in places.items() if "-late" not in name},
            "late": {name: place for name, place in places.items() if "-late" in name},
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
