"""Plays the built page under Node, to find which functions and files a match needs."""

import ast
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from alkort.bots import LEVELS
from alkort.words import LANGUAGES
from tools.cache import cached
from tools.node import run_node
from tools.runtime import interpreter
from tools.runtime.pyodide import compiled_stdlib
from tools.site.folder import SiteFolder

HERE = Path(__file__).parent


class Profile(NamedTuple):
    functions: list[int] | None
    """The indices of the interpreter's functions that ran. None stands for all."""
    files: list[str]
    """Those that Python opened, by their paths in the archives."""
    names: list[str]
    """Every name in our modules among them."""


def cached_profile(site: Callable[[], SiteFolder], sources: Mapping[str, bytes], paths: list[str]) -> Profile:
    """Rehearses again when the sources change, or a file comes or goes. A failure raises `NodeError`."""
    trees = {f"{path}c": ast.parse(source) for path, source in sources.items() if path.endswith(".py")}

    def make() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            site().write(Path(folder))
            found = rehearse(Path(folder))
        files = {re.sub("^/home/pyodide/|^/lib/python/", "", path) for path in found["files"]}
        names = {name for path in files & trees.keys() for name in _names(trees[path])}
        return json.dumps(Profile(sorted(found["functions"]), sorted(files), sorted(names))).encode()

    scripts = [(HERE / name).read_text("utf-8") for name in ("rehearse.mjs", "player.mjs", "page.mjs")]
    inputs: list[str | bytes] = [
        interpreter.edition(),
        compiled_stdlib().name,
        *scripts,
        *paths,
        *sources.values(),
    ]
    return Profile(*json.loads(cached("profile.json", *inputs, make=make).read_bytes()))


def rehearse(folder: Path, seed: int = 0) -> Any:
    """Play the site in `folder` while its late files never come. rehearse.mjs says what that gives."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(folder, copy, dirs_exist_ok=True)
        Path(copy, "package.json").write_text('{"type": "module"}', encoding="utf-8")
        job = {"folder": copy, "seed": seed, "levels": LEVELS, "languages": list(LANGUAGES)}
        return json.loads(run_node(HERE / "rehearse.mjs", job))


def _names(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name):
                yield name
