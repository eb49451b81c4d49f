"""Hatch's build hook: puts the compiled kernel into the wheel, and the built site as alkort/cli/site."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILE_KERNEL = "from alkort.bots.kernel.host import module_file; print(module_file().name)"


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.site = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # It serves the checkout's dist.
        compiling = [sys.executable, "-c", COMPILE_KERNEL]
        kernel = subprocess.check_output(compiling, cwd=self.root, text=True).strip()
        build_data["artifacts"].append(f"alkort/bots/kernel/{kernel}")
        npm = shutil.which("npm")
        if npm is None:
            self.app.display_warning(
                "Node is missing, so this wheel has the engine and the bots but no site."
            )
            return
        # The Makefile leaves the same mark.
        installed, lock = (Path(self.root, name) for name in ("node_modules/.installed", "package-lock.json"))
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            subprocess.run(
                [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=self.root, check=True
            )
            installed.touch()
        subprocess.run(
            [sys.executable, "-m", "tools.site", "--out", self.site.name], cwd=self.root, check=True
        )
        build_data["force_include"][self.site.name] = "alkort/cli/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.site.cleanup()
