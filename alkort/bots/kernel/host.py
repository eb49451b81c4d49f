"""The kernel outside a page: compiled by Zig if need be, and run by wasmtime."""

import atexit
import subprocess
import sys
import warnings
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from alkort.bots.kernel import Call

SOURCES = Path(__file__).parent
_FLAGS = (
    "--target=wasm32-freestanding -nostdlib -O3 -flto -msimd128 -mbulk-memory -s -Wl,--no-entry -Wall -Wextra"
)


def module_file() -> Path:
    """It is named after its sources, so a checkout never runs a stale one. A wheel brings it ready made."""
    recipe = b"".join(path.read_bytes() for path in sorted(SOURCES.glob("*.[ch]"))) + _FLAGS.encode()
    file = SOURCES / f"kernel-{sha256(recipe).hexdigest()[:12]}.wasm"
    if not file.exists():
        if not find_spec("ziglang"):
            raise ModuleNotFoundError("No module named 'ziglang'")
        for stale in set(SOURCES.glob("*.wasm")) - {file}:
            stale.unlink(missing_ok=True)
        with TemporaryDirectory(prefix=".", dir=SOURCES) as folder:  # Others may be compiling it too.
            draft, compiler = Path(folder, file.name), (sys.executable, "-m", "ziglang", "cc")
            subprocess.run(
                [*compiler, *_FLAGS.split(), *sorted(SOURCES.glob("*.c")), "-o", draft], check=True
            )
            draft.replace(file)
    return file


@cache
def start() -> Call | None:
    try:
        import wasmtime

        file = module_file()
    except ImportError as error:
        warnings.warn(f"Alkort will search in Python, which is far slower: {error}", stacklevel=1)
        return None
    config = wasmtime.Config()
    config.parallel_compilation = False  # Its threads would not survive a fork.
    store, lock = wasmtime.Store(wasmtime.Engine(config)), Lock()
    exports = wasmtime.Instance(store, wasmtime.Module.from_file(store.engine, file), []).exports(store)
    memory = exports["memory"]
    functions = {name: each for name, each in exports.items() if isinstance(each, wasmtime.Func)}
    assert isinstance(memory, wasmtime.Memory)
    mailbox = memoryview(memory.get_buffer_ptr(store)).cast("B")[functions["mailbox"](store) :]

    def call(name: str, request: bytes) -> bytes:
        with lock:
            mailbox[: len(request)] = request
            return bytes(mailbox[: functions[name](store)])

    @atexit.register
    def close() -> None:
        """Left to the interpreter's very end, wasmtime can fail at this and print a traceback."""
        with lock:
            mailbox.release()
            store.close()
            store.engine.close()

    return call
