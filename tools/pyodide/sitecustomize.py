"""Goes into Pyodide's standard library and runs first, to spare each start some needless work."""

import gc
import site
import sys
from pathlib import Path
from types import ModuleType

# Next to nothing that the start makes is garbage. alkort.ui.main.start turns the collector on again.
gc.disable()


def defer(name: str) -> None:
    """Let `import name` cost nothing until something in the module is used."""

    def load(attribute: str) -> object:
        del sys.modules[name], vars(placeholder)["__getattr__"]
        vars(placeholder).update(vars(__import__(name)))
        return getattr(placeholder, attribute)

    placeholder = sys.modules[name] = ModuleType(name)
    vars(placeholder)["__getattr__"] = load


# traceback and PyScript import these at once, and seldom use them.
for seldom_used in ("_colorize", "base64", "html"):
    defer(seldom_used)

# A browser has no sockets to encrypt, and asyncio does without ssl where it is missing.
sys.modules["ssl"] = None  # type: ignore[assignment]

# We install no packages. This is all that Pyodide's start asks of its installer, a slow import.
installer = sys.modules["pyodide._package_loader"] = ModuleType("pyodide._package_loader")
vars(installer).update(
    SITE_PACKAGES=Path(site.getsitepackages()[0]), DSO_DIR=Path("/usr/lib"), init_loaded_packages=lambda: None
)
