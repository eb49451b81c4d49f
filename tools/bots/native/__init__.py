"""The C half of the bots' tools, compiled on first use: the learner, and twins of the two top levels."""

import ctypes
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.cache import cached

SOURCES = Path(__file__).parent

# Not -ffast-math, which would change how the whole Python process rounds tiny numbers.
_FLAGS = (
    "-O3 -Wall -Wextra -shared -fPIC -fno-semantic-interposition"
    " -fno-math-errno -ffinite-math-only -fno-signed-zeros -fno-trapping-math"
).split()
_TUNING = "-march=native"


class CompilerError(RuntimeError):
    pass


def compiler() -> str | None:
    return shutil.which(os.environ.get("CC", "cc"))


@cache
def library() -> ctypes.CDLL:
    if (command := compiler()) is None:
        raise CompilerError("A C compiler is needed: install GCC or Clang, or name one with CC.")
    # The compiler's macros list this processor's instructions. Code tuned for another would crash here.
    macros = subprocess.run([command, _TUNING, "-dM", "-E", "-"], input=b"", capture_output=True)
    flags = [*_FLAGS, _TUNING] if macros.returncode == 0 else _FLAGS
    sources = (path.read_bytes() for path in sorted(SOURCES.glob("*.[ch]")))
    file = cached("native.so", macros.stdout, *sources, *flags, make=lambda: _compiled(command, flags))
    return ctypes.CDLL(str(file))


def _compiled(command: str, flags: list[str]) -> bytes:
    with TemporaryDirectory() as folder:
        target = Path(folder, "native.so")
        files = [*map(str, sorted(SOURCES.glob("*.c"))), "-o", str(target), "-lm"]
        done = subprocess.run([command, *flags, *files], capture_output=True, text=True)
        if done.returncode:
            raise CompilerError(f"{command} could not compile {SOURCES}:\n{done.stderr}")
        return target.read_bytes()
