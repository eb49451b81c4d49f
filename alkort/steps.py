"""Long work is a generator, so that a page can run it a slice at a time and drop it at any step."""

import sys
from collections.abc import Generator
from typing import TypeAlias, TypeVar

Answer = TypeVar("Answer")
Steps: TypeAlias = Generator[None, None, Answer]
"""Work that yields between short steps and then returns its answer."""


def finish(steps: Steps[Answer]) -> Answer:
    """Run every remaining step."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        answer: Answer = done.value
        return answer


def loading_modules(package: str, names: str) -> Steps[None]:
    """Import a module a step, so that the page stays responsive. List each after all that it imports."""
    for name in names.split():
        if f"{package}.{name}" not in sys.modules:
            __import__(f"{package}.{name}")
            yield
