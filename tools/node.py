"""Runs the few steps that need Node."""

import json
import subprocess
from pathlib import Path

from tools.paths import NODE_MODULES, ROOT


class NodeError(RuntimeError):
    """A script failed. The message is what it wrote to stderr."""


def run_node(script: Path, job: object) -> bytes:
    """Give a script its job as JSON on stdin, and return its stdout."""
    done = subprocess.run(["node", script], input=json.dumps(job).encode(), capture_output=True, cwd=ROOT)
    if done.returncode:
        raise NodeError(done.stderr.decode(errors="replace").strip())
    return done.stdout


def npm_version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])
