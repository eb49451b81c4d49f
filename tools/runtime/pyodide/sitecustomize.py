"""Goes into Pyodide's standard library and runs first, to spare each start some needless work."""

import gc
import site
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

# Next to nothing that the start makes is garbage. alkort.ui.main.start turns the collector on again.
gc.disable()


def replace(name: str, **attributes: object) -> None:
    """Have `import name` give a module with only these attributes."""
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(attributes)


def defer(name: str, then: Callable[[], None] = lambda: None, **at_hand: object) -> None:
    """Let `import name` cost nothing until more than what is `at_hand` is used. `then` follows the import."""

    def load(attribute: str) -> object:
        placeholder = sys.modules.pop(name)
        del vars(placeholder)["__getattr__"]
        module = __import__(name)
        then()
        vars(placeholder).update(vars(module))
        return getattr(module, attribute)

    replace(name, __getattr__=load, **at_hand)


def start_event_loop() -> None:
    del sys.modules["pyodide.webloop"]
    from pyodide.webloop import _initialize_event_loop

    _initialize_event_loop()


def from_event_loop(attribute: str) -> object:
    from asyncio import Future  # noqa: F401

    return getattr(sys.modules["pyodide.webloop"], attribute)


# traceback and PyScript import these at once, and seldom use them.
for seldom_used in ("_colorize", "base64", "html"):
    defer(seldom_used)

# Pyodide makes this the hook for uncaught exceptions.
defer("traceback", print_exception=sys.__excepthook__)

# Pyodide starts its event loop at once, though only a Promise or an `await` needs one.
defer("asyncio", then=start_event_loop)
replace("pyodide.webloop", _initialize_event_loop=lambda: None, __path__=[], __getattr__=from_event_loop)

# It works out a signature for each of its C functions, which only help() would show.
replace("_pyodide.docstring", get_cmeth_docstring=lambda function: "")

# A browser has no sockets to encrypt, and asyncio does without ssl where it is missing.
sys.modules["ssl"] = None  # type: ignore[assignment]

# We install no packages. This is all that Pyodide's start asks of its installer, a slow import.
replace(
    "pyodide._package_loader",
    SITE_PACKAGES=Path(site.getsitepackages()[0]),
    DSO_DIR=Path("/usr/lib"),
    init_loaded_packages=lambda: None,
)
