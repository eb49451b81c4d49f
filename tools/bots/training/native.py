"""The learner's C, with the game and the network from the kernel, compiled for this machine on first use."""

import ctypes
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from alkort.bots.kernel.host import SOURCES as KERNEL
from tools.cache import cached

SOURCES = sorted(
    [*Path(__file__).parent.glob("*.[ch]"), *KERNEL.glob("*.h"), KERNEL / "game.c", KERNEL / "network.c"]
)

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
    sources = (path.read_bytes() for path in SOURCES)
    file = cached("native.so", macros.stdout, *sources, *flags, make=lambda: _compiled(command, flags))
    return ctypes.CDLL(str(file))


def _compiled(command: str, flags: list[str]) -> bytes:
    with TemporaryDirectory() as folder:
        target = Path(folder, "native.so")
        files = [
            *(str(path) for path in SOURCES if path.suffix == ".c"),
            f"-I{KERNEL}",
            "-o",
            str(target),
            "-lm",
        ]
        done = subprocess.run([command, *flags, *files], capture_output=True, text=True)
        if done.returncode:
            raise CompilerError(f"{command} could not compile the learner:\n{done.stderr}")
        return target.read_bytes()
