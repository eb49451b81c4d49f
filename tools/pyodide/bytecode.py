"""Runs in Pyodide, so that the bytecode is the browser's."""

import importlib.util
import marshal

# A .pyc that is never checked against its source, and so holds no time stamp.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_pyc(source: bytes, name: str, *, strip: bool = False) -> bytes:
    """The .pyc of a module. `strip` drops its docstrings and assertions."""
    return HEADER + marshal.dumps(
        compile(source, name, "exec", dont_inherit=True, optimize=2 if strip else 0)
    )
