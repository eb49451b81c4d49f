"""Reads a bot's file, and sees that the browser has what it imports."""

import ast
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path

from alkort.cli.errors import CommandError
from alkort.table.bot_fault import BotFault, Mishap

BROWSER_MODULES = (
    "__future__ abc alkort array bisect collections contextlib copy dataclasses datetime decimal enum"
    " fractions functools hashlib heapq io itertools json logging math numbers operator os pathlib pprint"
    " random re statistics string struct sys textwrap time traceback types typing warnings"
).split()
"""The site ships only a part of the standard library. Its build sees to it that these are in that part."""


def source_of(file: Path) -> str:
    try:
        return decode_source(file.read_bytes())
    except (SyntaxError, ValueError):
        raise CommandError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from None


def check_imports(file: Path) -> None:
    """Raises `BotFault`."""
    try:
        tree = ast.parse(source_of(file))
    except (SyntaxError, ValueError):
        return  # Running the file tells of that.
    for line, module in _imports(tree):
        if module.partition(".")[0] not in BROWSER_MODULES or module.startswith("alkort.cli"):
            raise BotFault(Mishap.LACKING_IMPORT, str(file), line, module)


def _imports(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Those under `try` or `if` are left out, since the bot may well do without them."""
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.lineno, "." * node.level + (node.module or "")
    elif not isinstance(node, ast.Try | ast.If):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child)
