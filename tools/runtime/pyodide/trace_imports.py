"""Runs in Pyodide: prints the files of the standard library that the modules named in `sys.argv` can need.

That is all they load when imported, and all that those import later inside functions.
"""

import contextlib
import importlib
import marshal
import sys
import warnings
import zipimport
from collections.abc import Iterator
from opcode import opmap
from types import CodeType

# Late imports of the library's own that serve terminals, debuggers, networks and self-tests. A module named
# here is still shipped if our code imports it.
# fmt: off
NOT_FOLLOWED = {
    "_pyrepl", "argparse", "code", "compression", "concurrent.futures", "ctypes", "difflib", "doctest",
    "email", "getopt", "gzip", "http", "importlib.metadata", "importlib.readers", "importlib.resources",
    "multiprocessing", "pdb", "pickle", "py_compile", "pydoc", "pyodide.console", "pyodide.http",
    "rlcompleter", "secrets", "shutil", "statistics", "tarfile", "tempfile", "tracemalloc", "unittest",
    "urllib", "webbrowser", "zipfile",
}
# fmt: on

# What the library's C code imports, where no scan can see it.
IMPORTED_FROM_C = ["_pylong", "_strptime", "copyreg", "encodings.unicode_escape", "linecache", "traceback"]

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))


def imports_in(code: CodeType) -> Iterator[tuple[int, str]]:
    """Each import's operation and name: a module, or what is taken from the module before it."""
    argument = 0
    for operation, low_byte in zip(code.co_code[::2], code.co_code[1::2], strict=True):
        argument |= low_byte
        if operation in (opmap["IMPORT_NAME"], opmap["IMPORT_FROM"]):
            yield operation, code.co_names[argument]
        argument = argument << 8 if operation == opmap["EXTENDED_ARG"] else 0


def late_imports(code: CodeType, package: str) -> Iterator[str]:
    """Every name that an import inside a function could mean, whether absolute or relative."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            modules: list[str] = []
            for operation, name in imports_in(inner):
                if operation == opmap["IMPORT_NAME"]:
                    modules = [name, f"{package}.{name}".rstrip(".")]
                    yield from modules
                else:
                    yield from (f"{module}.{name}" for module in modules)
            yield from late_imports(inner, package)


def is_followed(name: str) -> bool:
    return not any(f"{name}.".startswith(f"{left_out}.") for left_out in NOT_FOLLOWED)


def load(name: str) -> None:
    # Many names are attributes rather than modules, or are for other platforms.
    with contextlib.suppress(ImportError, AttributeError, TypeError, ValueError):
        importlib.import_module(name)


def loaded_files() -> dict[str, str]:
    """The package of each library module loaded so far, by its file."""
    # Asking a deferred module for its file loads it.
    files = {getattr(module, "__file__", ""): module for module in list(sys.modules.values())}
    return {file: module.__package__ or "" for file, module in files.items() if str(file).endswith(".pyc")}


warnings.simplefilter("ignore")
for wanted in sys.argv[1:] + IMPORTED_FROM_C:
    load(wanted)
archive = zipimport.zipimporter(LIBRARY)
seen: set[str] = set()
while fresh := {file: package for file, package in loaded_files().items() if file not in seen}:
    seen.update(fresh)
    for file, package in fresh.items():
        for late in filter(is_followed, late_imports(marshal.loads(archive.get_data(file)[16:]), package)):
            load(late)
print("\n".join(sorted(file.removeprefix(f"{LIBRARY}/") for file in seen)))
