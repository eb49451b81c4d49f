"""Python's files, packed for the browser. static/js/runtime/archives.js unpacks them.

An archive is a WebAssembly module with no code. Every host that compresses the interpreter compresses that
too, and the browser can read one without waiting, as it can't a zip.
"""

import json
import re
from collections.abc import Collection, Mapping


def early_and_late(name: str, files: Mapping[str, bytes], early: Collection[str]) -> dict[str, bytes]:
    """Two archives, by their file names: of the files in `early`, and of the rest."""
    late_name = f"{name}-late.wasm"
    late = {path: files[path] for path in sorted(files) if path not in early}
    first = {path: files[path] for path in sorted(files) if path in early}
    return {
        f"{name}.wasm": _archive(first, twin={"name": late_name, "paths": list(late)}),
        late_name: _archive(late),
    }


def _archive(files: Mapping[str, bytes], **notes: object) -> bytes:
    index = json.dumps({"sizes": {path: len(content) for path, content in files.items()}, **notes})
    # A third of bytecode is runs of zeros, and some hosts compress nothing. A run becomes two and a count.
    contents = re.sub(rb"\0{2,257}", lambda run: bytes([0, 0, len(run[0]) - 2]), b"".join(files.values()))
    return b"\0asm\1\0\0\0" + _section(b"index", index.encode()) + _section(b"contents", contents)


def _section(name: bytes, content: bytes) -> bytes:
    return b"\0" + _with_length(_with_length(name) + content)


def _with_length(content: bytes) -> bytes:
    """The length is in five groups of seven bits, the lowest first."""
    groups = [len(content) >> shift & 0x7F for shift in range(0, 35, 7)]
    return bytes([*(group | 0x80 for group in groups[:-1]), groups[-1]]) + content
