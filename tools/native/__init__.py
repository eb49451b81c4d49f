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


class CompilerError(RuntimeError):
    pass


def compiler() -> str | None:
    return shutil.which(os.environ.get("CC", "cc"))


@cache
def library() -> ctypes.CDLL:
    sources = (path.read_bytes() for path in sorted(SOURCES.glob("*.[ch]")))
    return ctypes.CDLL(str(cached("native.so", *sources, *_FLAGS, make=_compiled)))


def _compiled() -> bytes:
    if (command := compiler()) is None:
        raise CompilerError("A C compiler is needed: install GCC or Clang, or name one with CC.")
    with TemporaryDirectory() as folder:
        target = Path(folder, "native.so")
        files = [*map(str, sorted(SOURCES.glob("*.c"))), "-o", str(target), "-lm"]
        for tuning in (["-march=native"], []):
            done = subprocess.run([command, *_FLAGS, *tuning, *files], capture_output=True, text=True)
            if done.returncode == 0:
                return target.read_bytes()
    raise CompilerError(f"{command} could not compile {SOURCES}:\n{done.stderr}")
