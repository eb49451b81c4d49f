"""The site's files, gathered in memory and then written in one go."""

import shutil
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from tools.cache import digest
from tools.site.bundle import Bundled


class BuildError(Exception):
    """Something in the sources or the arguments that the person building can mend."""


class SiteFolder:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.addresses: dict[str, str] = {}

    def add(self, name: str, content: bytes | str) -> str:
        """Add a file whose address stays the same from release to release."""
        return self._add_at(name, name, content.encode() if isinstance(content, str) else content)

    def add_hashed(self, name: str, content: bytes) -> str:
        """Add a file whose address changes with its content, so that it can be cached for ever."""
        path = PurePosixPath(name)
        return self._add_at(name, f"assets/{path.stem}-{digest(content)}{path.suffix}", content)

    def add_bundled(self, files: Iterable[Bundled]) -> None:
        for name, address, content in files:
            if address:
                self._add_at(name, address, content)
            else:
                self.add_hashed(name, content)

    def _add_at(self, name: str, address: str, content: bytes) -> str:
        self.files[address] = content
        self.addresses[name] = address
        return address

    def write(self, out: Path) -> None:
        """Replace an earlier build in `out`, but never anything else."""
        if out.exists():
            if not out.is_dir() or (any(out.iterdir()) and not _is_a_build(out)):
                raise BuildError(f"{out} holds something other than an earlier build.")
            shutil.rmtree(out)
        for address, content in self.files.items():
            (out / address).parent.mkdir(parents=True, exist_ok=True)
            (out / address).write_bytes(content)


def _is_a_build(folder: Path) -> bool:
    return any(folder.glob("assets/pyodide-*.wasm"))
