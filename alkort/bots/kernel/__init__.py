"""The search's inner loops in C, compiled to WebAssembly. They give the very integers that batch.py does."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TypeAlias

Call: TypeAlias = Callable[[str, bytes], bytes]
"""Runs one of the module's functions on a request, and returns its reply."""

from_page: Call | None = None
"""The page puts its kernel here once that has arrived."""


def available() -> Call | None:
    # By name, since the page has no such module and its build follows every import.
    return from_page if sys.platform == "emscripten" else import_module(f"{__name__}.host").start()
