"""The part of the standard library that our code can reach, found afresh from its imports in every build."""

import ast
import codecs
from collections.abc import Iterator, Mapping
from zipfile import ZipFile

from alkort.cli.bot_source import BROWSER_MODULES
from tools.cache import cached
from tools.runtime.pyodide import HERE, compiled_stdlib, run_in_pyodide
from tools.site.folder import BuildError

# Modules that come with the page rather than with the library.
NOT_IN_LIBRARY = {"alkort", "js", "polyscript", "pyscript", "_pyscript"}


def trimmed_stdlib(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The compiled modules that the Python files among `files` need, or an own bot may, by their paths."""
    ours = {name for path in files if path.endswith(".py") for name in needs(files[path], path)}
    wanted = sorted(ours.union(filter(_is_library, BROWSER_MODULES)))
    tracer = (HERE / "trace_imports.py").read_text(encoding="utf-8")
    whole = compiled_stdlib()

    def trace() -> bytes:
        return run_in_pyodide(tracer, *wanted).encode()

    names = cached("needed.txt", whole.name, tracer, *wanted, make=trace).read_text(encoding="utf-8").split()
    with ZipFile(whole) as library:
        modules = {name: library.read(name) for name in names}
    if codec := next((name for name, code in modules.items() if b"_multibytecodec" in code), None):
        raise BuildError(f"The code needs {codec}, but data.mjs takes the East Asian codecs out of Python.")
    return modules


def needs(source: bytes, path: str) -> Iterator[str]:
    """The library modules that a source may load: those it imports anywhere, and the codecs that it names."""
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=names):
                yield from (alias.name for alias in names if _is_library(alias.name))
            case ast.ImportFrom(module=str(module), names=names, level=0) if _is_library(module):
                yield module
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Constant(value=str(text)) if codec := _codec_named(text):
                yield f"encodings.{codec}"


def _is_library(module: str) -> bool:
    return module.partition(".")[0] not in NOT_IN_LIBRARY


def _codec_named(text: str) -> str | None:
    if not (text.isascii() and text.replace("-", "_").isidentifier()):
        return None
    try:
        return codecs.lookup(text).incrementaldecoder.__module__.removeprefix("encodings.")
    except LookupError:
        return None
