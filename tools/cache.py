"""Keeps the results of slow build steps in build/cache, named by what went into them."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from tools.paths import BUILD


def digest(*parts: bytes | str) -> str:
    """A short fingerprint of the parts."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:12]


def place(name: str, *inputs: bytes | str) -> Path:
    """Where the result for these inputs is kept."""
    return BUILD / "cache" / f"{digest(*inputs)}-{name}"


def save(path: Path, content: bytes) -> None:
    """Write all or nothing, since builds may run side by side or be interrupted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


def cached(name: str, *inputs: bytes | str, make: Callable[[], bytes]) -> Path:
    """The file that holds what `make` gives, which is called only for inputs not seen before."""
    path = place(name, *inputs)
    if not path.exists():
        save(path, make())
    return path
