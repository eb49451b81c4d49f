"""Play between devices. Each scene of tests/browser/isolated/ runs in a network namespace of its own."""

import os
import subprocess
import sys

import pytest

from tools.paths import ROOT
from tools.testing import isolation


@pytest.mark.parametrize("scene", ["a_match_outlasts_reloads", "the_relay_carries_a_match_without_webrtc"])
def test_between_devices(site_folder, scene):
    if why := isolation.obstacle():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    pytest_there = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--tb=short",
        f"tests/browser/isolated/scenes.py::test_{scene}",
    ]
    done = subprocess.run(
        [sys.executable, "-m", "tools.testing.isolation", *pytest_there],
        cwd=ROOT,
        env=os.environ | {"ALKORT_BUILT_SITE": str(site_folder)},
        capture_output=True,
        text=True,
    )
    if done.returncode or "1 passed" not in done.stdout:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
